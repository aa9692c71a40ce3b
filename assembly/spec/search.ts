// What every caller of search.wasm relies on: its limits, and how a placement is packed.

import { Piece, ROTATION_COUNT } from "./pieces";
import { RULES_BYTES } from "./rule-table";
import { HEIGHT, SpinRule, WIDTH } from "./rules";

/** No piece rests on two rows running in one column and rotation. Real lists are far shorter, which leaves the generator room to write past their end. */
export const MAX_PLACEMENTS = ROTATION_COUNT * WIDTH * (HEIGHT >> 1);

/** Ten pieces take about a day, and a few more would pass the whole numbers that a double holds. */
export const MAX_PERFT_QUEUE = 10;

/** On a stack no higher than this, a new piece can turn and shift to every position above it. */
export const OPEN_SKY_HEIGHT = 17;

/** A placement is four bytes, in the order in which `gamePlace` takes them: rotation, x, y and spin. */
export const PLACEMENT_BYTES = 4;

/** A route is a byte for each step, a `Button`. `SoftDrop` stands for `gameStepDown`. */
export const MAX_ROUTE_STEPS = MAX_PLACEMENTS * PLACEMENT_BYTES;
/** Several times the places that a piece can get to on any board. */
export const ROUTE_STOPS = 16384;
/** From more rows than this above the stack, no turn reaches it, so a route gains nothing by stopping there. */
export const ROUTE_SKY_ROWS = 3;

/** The signed 32-bit words that open the search's options. */
export enum SearchField {
  /** Not 0 if a piece may also make half turns. */
  HalfTurns,
  /** Not 0 if a piece may only be steered where it starts, and then dropped. */
  HardDropsOnly,
  /** Not 0 if the last lock cleared a row, which some rules let a spawn depend on. */
  AfterClear,
  /** Where the first piece is now: a placement with a `LastMove` in place of its spin, or `AT_SPAWN`. */
  Start,
}
export const AT_SPAWN = -1;
/** The byte at which the options hold a block of rules, which say how pieces spawn, and how a route may go. */
export const SEARCH_RULES = 16;
export const SEARCH_OPTIONS_BYTES = SEARCH_RULES + RULES_BYTES;

/** The bits that say how a piece may move, inside the search. */
export enum Movement {
  /** The bit that holds its `Kicks`. */
  Kicks = 1,
  HalfTurns = 2,
  HardDropsOnly = 4,
}
/** Inside the search, a piece may also start above a low stack in every position at once, or not at all. */
export const FROM_SKY = -2;
export const NO_START = -3;

export function movementOf(kicks: i32, halfTurns: i32, hardDropsOnly: i32): i32 {
  return (
    kicks | (halfTurns !== 0 ? Movement.HalfTurns : 0) | (hardDropsOnly !== 0 ? Movement.HardDropsOnly : 0)
  );
}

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
