// Where a rotation fits, for a whole band of positions at once.

import { CELLS_PER_PIECE, PIECE_COUNT, ROTATION_COUNT, shapeOf } from "../spec/pieces";
import { FULL_ROW } from "../spec/rules";
import { shapeCount } from "../spec/search";
import { or } from "./band";
import { planeOf, ROW_BYTES } from "./planes";
import { aligned, moved, TERM_BYTES, writeTerm } from "./terms";

// A stencil is a term for each of a rotation's cells, then these.
const COLUMNS = CELLS_PER_PIECE * TERM_BYTES;
const ALIAS = COLUMNS + 16;
export const STENCIL_BYTES = 64;
const STENCILS = i32(memory.data(PIECE_COUNT * ROTATION_COUNT * STENCIL_BYTES, 64));

export function stencilOf(piece: i32, rotation: i32): i32 {
  return STENCILS + (piece * ROTATION_COUNT + rotation) * STENCIL_BYTES;
}

/** The positions between the walls. */
export function columnsOf<B>(stencil: i32): B {
  return load<B>(stencil, COLUMNS);
}

/** The plane of the opposite rotation if that has the same cells, or else this rotation's own. */
export function aliasOf(stencil: i32): i32 {
  return load<i32>(stencil, ALIAS);
}

/** The positions that overlap the stack, in the band that starts at the address `rows`. */
export function blockedAt<B>(rows: i32, stencil: i32): B {
  const first = or(moved<B>(rows, stencil, 0), moved<B>(rows, stencil, 1));
  return aligned(or(first, or(moved<B>(rows, stencil, 2), moved<B>(rows, stencil, 3))));
}

function writeStencil(piece: i32, rotation: i32): void {
  const stencil = stencilOf(piece, rotation);
  let columns = FULL_ROW;
  for (let cells = shapeOf(piece, rotation), term = stencil; cells !== 0; cells &= cells - 1) {
    const x = ctz(cells) & 3;
    writeTerm(term, 0, -x, -(ctz(cells) >> 2));
    term += TERM_BYTES;
    columns &= FULL_ROW >> x;
  }
  for (let at = COLUMNS; at < ALIAS; at += ROW_BYTES) store<u16>(stencil + at, columns);
  store<i32>(stencil, planeOf(shapeCount(piece) === 2 ? rotation ^ 2 : rotation), ALIAS);
}

for (let piece = 0; piece < PIECE_COUNT; piece++) {
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) writeStencil(piece, rotation);
}
