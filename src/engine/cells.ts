// A piece as four cells, and as the core keeps it: a rotation, a leftmost column and a lowest row.

import { CELLS_PER_PIECE, PIECE_COUNT, ROTATION_COUNT, shapeOf } from "#spec/pieces.ts";
import { HEIGHT, WIDTH } from "#spec/rules.ts";
import { placementRotation, placementSpin, placementX, placementY } from "#spec/search.ts";
import { refuse, wholeNumber } from "./arguments.ts";
import { PIECES, SPINS } from "./names.ts";
import type { Cell, Move } from "./types.ts";

export interface PieceLocation {
  rotation: number;
  x: number;
  y: number;
}

/** A piece at rest and its spin, in the core's numbers. */
export interface PiecePlacement extends PieceLocation {
  piece: number;
  spin: number;
}

const SHAPE_SIDE = 4;
const SHAPES = Uint16Array.from({ length: PIECE_COUNT * ROTATION_COUNT }, (_, index) =>
  shapeOf(Math.floor(index / ROTATION_COUNT), index % ROTATION_COUNT),
);

/** Bit `4 * y + x` is set for each cell, counted from the lowest row and the leftmost column. */
export function shapeBits(piece: number, rotation: number): number {
  return SHAPES[piece * ROTATION_COUNT + rotation];
}

/** Lowest row first, then left to right. */
export function cellsAt(piece: number, rotation: number, x: number, y: number): Cell[] {
  const cells: Cell[] = [];
  for (let rest = shapeBits(piece, rotation); rest !== 0; rest &= rest - 1) {
    const bit = 31 - Math.clz32(rest & -rest);
    cells.push([x + (bit & 3), y + (bit >> 2)]);
  }
  return cells;
}

/** Finds the first rotation of the piece that covers these cells, given in any order. */
export function locationOf(piece: number, cells: unknown): PieceLocation {
  if (!Array.isArray(cells) || cells.length !== CELLS_PER_PIECE) refuse("cells", "four [x, y] pairs", cells);
  let x = WIDTH;
  let y = HEIGHT;
  for (const cell of cells) {
    if (!Array.isArray(cell) || cell.length !== 2) refuse("each of cells", "an [x, y] pair", cell);
    x = Math.min(x, wholeNumber("each x in cells", cell[0], 0, WIDTH - 1));
    y = Math.min(y, wholeNumber("each y in cells", cell[1], 0, HEIGHT - 1));
  }
  let shape = 0;
  for (const cell of cells as Cell[]) {
    const across = cell[0] - x;
    const up = cell[1] - y;
    if (across < SHAPE_SIDE && up < SHAPE_SIDE) shape |= 1 << (SHAPE_SIDE * up + across);
  }
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    if (shapeBits(piece, rotation) === shape) return { rotation, x, y };
  }
  throw new RangeError(
    `cells must have the shape of the piece, ${PIECES[piece]}; got ${JSON.stringify(cells)}`,
  );
}

export function cellsOf({ piece, rotation, x, y }: PieceLocation & { piece: number }): Cell[] {
  return cellsAt(piece, rotation, x, y);
}

/** From the four bytes in which the modules list a placement. */
export function unpackPlacement(piece: number, packed: number): PiecePlacement {
  const rotation = placementRotation(packed);
  return { piece, rotation, x: placementX(packed), y: placementY(packed), spin: placementSpin(packed) };
}

/** A move as text. Any piece but the one `inPlay` comes by a hold. */
export function moveOf(placement: PiecePlacement, inPlay: number): Move {
  const { piece, spin } = placement;
  return { piece: PIECES[piece], hold: piece !== inPlay, cells: cellsOf(placement), spin: SPINS[spin] };
}

/** A move in the core's numbers. */
export function placementOf({ piece: letter, cells, spin }: Omit<Move, "hold">): PiecePlacement {
  const piece = PIECES.indexOf(letter);
  const { rotation, x, y } = locationOf(piece, cells);
  return { piece, rotation, x, y, spin: SPINS.indexOf(spin) };
}

/** The same for placements that cover the same cells with the same spin. */
export function placementKey({ piece, rotation, x, y, spin }: PiecePlacement): number {
  return (shapeBits(piece, rotation) << 12) | (x << 8) | (y << 2) | spin;
}
