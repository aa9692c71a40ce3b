// What every caller of search.wasm relies on: its limits, and how a placement is packed.

import { Piece, ROTATION_COUNT } from "./pieces";
import { HEIGHT, SpinRule, WIDTH } from "./rules";

/** No piece rests on two rows running in one column and rotation. */
export const MAX_PLACEMENTS = ROTATION_COUNT * WIDTH * (HEIGHT >> 1);

/** Ten pieces take about a day, and a few more would pass the whole numbers that a double holds. */
export const MAX_PERFT_QUEUE = 10;

/** On a stack no higher than this, a new piece can turn and shift to every position above it. */
export const OPEN_SKY_HEIGHT = 17;

/** A placement is four bytes, in the order in which `gamePlace` takes them: rotation, x, y and spin. */
export const PLACEMENT_BYTES = 4;

export function packPlacement(rotation: i32, x: i32, y: i32, spin: i32): i32 {
  return rotation | (x << 8) | (y << 16) | (spin << 24);
}

export function placementRotation(placement: i32): i32 {
  return placement & 0xff;
}

export function placementX(placement: i32): i32 {
  return (placement >> 8) & 0xff;
}

export function placementY(placement: i32): i32 {
  return (placement >> 16) & 0xff;
}

export function placementSpin(placement: i32): i32 {
  return placement >> 24;
}

/** How many rotations of a piece look different. Placements name only those, counting from 0. */
export function shapeCount(piece: i32): i32 {
  if (piece === Piece.O) return 1;
  return piece === Piece.I || piece === Piece.S || piece === Piece.Z ? 2 : ROTATION_COUNT;
}

/** How many placements an empty field has: 9 for one shape, 17 for two and 34 for four. */
export function skyPlacements(shapes: i32): i32 {
  return (17 * shapes + 1) >> 1;
}

export function canSpin(piece: i32, spinRule: i32): boolean {
  return piece === Piece.T || (spinRule === SpinRule.All && piece !== Piece.O);
}
