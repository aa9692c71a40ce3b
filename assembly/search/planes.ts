// The search's working memory. A plane is a set of positions of one rotation, laid out like a board:
// bit x of row y stands for the piece with its leftmost column at x and its lowest row at y.

import { ROTATION_COUNT } from "../spec/pieces";

export const ROW_BYTES = 2;
/** A plane has room for a band above the field, and its last rows are the next one's empty underside. */
export const PLANE_BYTES = 128;
const PLANES = i32(memory.data((2 * ROTATION_COUNT + 1) * PLANE_BYTES, 64)) + PLANE_BYTES;

/** Where the piece overlaps nothing. */
export const FITS = PLANES;
/** Where it can get to. */
export const REACHED = FITS + ROTATION_COUNT * PLANE_BYTES;

/** The offset of a rotation's plane from `FITS` or `REACHED`. */
export function planeOf(rotation: i32): i32 {
  return rotation * PLANE_BYTES;
}
