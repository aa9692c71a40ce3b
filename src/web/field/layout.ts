// Where the parts of a field lie, in whole device pixels so that every edge is sharp.

import { VISIBLE_HEIGHT, WIDTH } from "../../../assembly/spec/rules.ts";

/** The rows above the well in which a piece can be seen as it comes in. */
const SKY_ROWS = 2;
export const SHOWN_ROWS = VISIBLE_HEIGHT + SKY_ROWS;

// In cells.
const SIDE = 3.2;
const GAP = 0.5;
const RIM = 0.1;
const PREVIEW_CELL = 0.66;
/** Below this many CSS pixels a cell, the hold, previews and figures are left out. */
const SMALLEST_FULL_CELL = 9;

export interface Layout {
  cell: number;
  previewCell: number;
  /** The width of the hold and preview columns; 0 if there is no room for them. */
  side: number;
  gap: number;
  rim: number;
  wellX: number;
  /** The top of the well, below the sky rows. */
  wellY: number;
  width: number;
  height: number;
}

export function fitLayout(cssWidth: number, cssHeight: number, ratio: number): Layout {
  const cellFor = (side: number): number =>
    Math.max(
      2,
      Math.floor(ratio * Math.min(cssWidth / (WIDTH + 2 * (side + GAP)), cssHeight / (SHOWN_ROWS + 2 * RIM))),
    );
  const sideCells = cellFor(SIDE) >= SMALLEST_FULL_CELL * ratio ? SIDE : 0;
  const cell = cellFor(sideCells);
  const side = Math.floor(cell * sideCells);
  const gap = Math.floor(cell * GAP);
  const rim = Math.max(1, Math.round(cell * RIM));
  return {
    cell,
    previewCell: Math.max(1, Math.floor(cell * PREVIEW_CELL)),
    side,
    gap,
    rim,
    wellX: side + gap,
    wellY: SKY_ROWS * cell,
    width: 2 * (side + gap) + WIDTH * cell,
    height: SHOWN_ROWS * cell + rim,
  };
}
