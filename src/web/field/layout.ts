// Where the parts of a field lie, in whole device pixels so that every edge is sharp.

import { Field } from "#spec/game.ts";
import { Rule, RuleSwitch } from "#spec/rule-table.ts";
import { HEIGHT, PREVIEWS, SPAWN_Y, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { LeadFigure } from "./lead.ts";

/** In rows. */
const NEW_PIECE_HEIGHT = 2;

// In cells.
const SIDE = 3.2;
const GAP = 0.5;
const RIM = 0.1;
const PREVIEW_CELL = 0.66;

// In CSS pixels. Text does not shrink with the cells, so the figures need this much room at any size.
const FIGURES_WIDTH = 64;
const FIGURES_HEIGHT = 32;
/** The large figures want this much room beside the well. An upright field that lacks it gives them a strip above. */
const LEAD_WIDTH = 100;
const LEAD_HEIGHT = 36;
/** With cells smaller than these, the large figures would not fit, or their strip would cost too much of the well. */
const SMALLEST_CELL_WITH_LEAD = 12;
const SMALLEST_CELL_UNDER_LEAD = 14;
/** With cells smaller than this, the figures are left out, and then the hold and previews. */
const SMALLEST_FULL_CELL = 9;

/** What a game's rules ask a field to show. */
export class FieldShape {
  /** Those of the well, and of the "sky" above it, where a piece is seen as it comes in. */
  rows: number = SPAWN_Y + NEW_PIECE_HEIGHT;
  previews: number = PREVIEWS;
  hasHold = true;
  /** A screen may cut the well short, if it brings each piece in at its top, and may do without the lines-sent bar. */
  wellRows: number = VISIBLE_HEIGHT;
  showsSent = true;
  /** The row of the last piece that was wholly above the sky, as one that spawns over a high stack can be. */
  private raisedRow = 0;

  /** Like `update`, for another game. */
  reset(state: GameState): boolean {
    this.raisedRow = 0;
    return this.update(state);
  }

  /** Tells whether the shape has changed. A sky that has grown stays so, or the field would jump about. */
  update(state: GameState): boolean {
    if (state.playing && state.field(Field.Y) >= this.rows) this.raisedRow = state.field(Field.Y);
    const top = this.wellRows < VISIBLE_HEIGHT ? this.wellRows : state.rule(Rule.SpawnRow);
    const rows = Math.min(Math.max(top, this.raisedRow) + NEW_PIECE_HEIGHT, HEIGHT);
    const previews = state.rule(Rule.Previews);
    const hasHold = state.rule(RuleSwitch.Hold) !== 0;
    if (rows === this.rows && previews === this.previews && hasHold === this.hasHold) return false;
    Object.assign(this, { rows, previews, hasHold });
    return true;
  }
}

export interface Layout {
  rows: number;
  wellRows: number;
  cell: number;
  previewCell: number;
  /** The width of the hold and preview columns; 0 if there is no room for them. */
  side: number;
  figures: "beside" | "below" | "none";
  /** The lead that there is room for, and whether it stands in a strip above the canvas. */
  lead: LeadFigure;
  leadAbove: boolean;
  gap: number;
  rim: number;
  wellX: number;
  /** The top of the well, below the sky rows. */
  wellY: number;
  width: number;
  height: number;
  /** The canvas's place in the box that it was fitted to. */
  left: number;
  top: number;
}

export function fitLayout(
  cssWidth: number,
  cssHeight: number,
  ratio: number,
  rows: number,
  lead: LeadFigure,
  wellRows: number = VISIBLE_HEIGHT,
): Layout {
  const cellFor = (side: number, width: number, height: number): number =>
    Math.floor(ratio * Math.min(width / (WIDTH + 2 * (side + GAP)), height / (rows + 2 * RIM)));
  const smallest = SMALLEST_FULL_CELL * ratio;
  const alone = cellFor(SIDE, cssWidth, cssHeight);
  const beside = Math.min(alone, cellFor(0, cssWidth - 2 * FIGURES_WIDTH, cssHeight));
  const below = cellFor(SIDE, cssWidth, cssHeight - FIGURES_HEIGHT);
  const wantsLead = lead !== "sent" && lead !== "none";
  // The large figures are worth a slightly smaller well.
  const isBelow = beside < below && !(wantsLead && beside >= SMALLEST_CELL_UNDER_LEAD * ratio);
  const figures = Math.max(beside, below) < smallest ? "none" : isBelow ? "below" : "beside";
  const sideCells = alone < smallest ? 0 : SIDE;
  const hasLead = figures === "beside" && beside >= SMALLEST_CELL_WITH_LEAD * ratio && wantsLead;
  const underLead = Math.min(beside, cellFor(SIDE, cssWidth, cssHeight - LEAD_HEIGHT));
  const leadAbove =
    hasLead &&
    cssHeight > cssWidth &&
    cssWidth - ((WIDTH + 2 * GAP) * beside) / ratio < 2 * LEAD_WIDTH &&
    underLead >= SMALLEST_CELL_UNDER_LEAD * ratio;
  const cell = leadAbove
    ? underLead
    : Math.max(2, { beside, below, none: cellFor(sideCells, cssWidth, cssHeight) }[figures]);
  const shift = leadAbove ? LEAD_HEIGHT : figures === "below" ? -FIGURES_HEIGHT : 0;
  const side = Math.floor(cell * sideCells);
  const gap = Math.floor(cell * GAP);
  const rim = Math.max(1, Math.round(cell * RIM));
  const width = 2 * (side + gap) + WIDTH * cell;
  const height = rows * cell + rim;
  return {
    rows,
    wellRows,
    cell,
    previewCell: Math.max(1, Math.floor(cell * PREVIEW_CELL)),
    side,
    figures,
    lead: hasLead || lead === "sent" ? lead : "none",
    leadAbove,
    gap,
    rim,
    wellX: side + gap,
    wellY: (rows - wellRows) * cell,
    width,
    height,
    left: (cssWidth * ratio - width) >> 1,
    top: ((cssHeight + shift) * ratio - height) >> 1,
  };
}
