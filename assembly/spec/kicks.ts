import { Piece } from "./pieces";
import { Kicks } from "./rules";

/** Clockwise quarter turns to add to the rotation state. */
export enum Turn {
  Clockwise = 1,
  Half = 2,
  Anticlockwise = 3,
}

/** A quarter turn tries (0,0) and then four kicks. */
export const QUARTER_TESTS = 5;
const HALF_TESTS = 6;
const HALF_TESTS_I = 2;

// biome-ignore format: one turn a line, as x,y pairs
const QUARTER: StaticArray<i32> = [
  -1,0, -1, 1, 0,-2, -1,-2, // 0→R
   1,0,  1, 1, 0,-2,  1,-2, // 0→L
   1,0,  1,-1, 0, 2,  1, 2, // R→2
   1,0,  1,-1, 0, 2,  1, 2, // R→0
   1,0,  1, 1, 0,-2,  1,-2, // 2→L
  -1,0, -1, 1, 0,-2, -1,-2, // 2→R
  -1,0, -1,-1, 0, 2, -1, 2, // L→0
  -1,0, -1,-1, 0, 2, -1, 2, // L→2
];

// biome-ignore format: one turn a line, as x,y pairs
const QUARTER_I: StaticArray<i32> = [
  -2,0,  1,0, -2,-1,  1, 2, // 0→R
  -1,0,  2,0, -1, 2,  2,-1, // 0→L
  -1,0,  2,0, -1, 2,  2,-1, // R→2
   2,0, -1,0,  2, 1, -1,-2, // R→0
   2,0, -1,0,  2, 1, -1,-2, // 2→L
   1,0, -2,0,  1,-2, -2, 1, // 2→R
   1,0, -2,0,  1,-2, -2, 1, // L→0
  -2,0,  1,0, -2,-1,  1, 2, // L→2
];

// biome-ignore format: one turn a line, as x,y pairs
const QUARTER_I_PLUS: StaticArray<i32> = [
   1,0, -2,0, -2,-1,  1, 2, // 0→R
  -1,0,  2,0,  2,-1, -1, 2, // 0→L
  -1,0,  2,0, -1, 2,  2,-1, // R→2
  -1,0,  2,0, -1,-2,  2, 1, // R→0
   2,0, -1,0,  2, 1, -1,-2, // 2→L
  -2,0,  1,0, -2, 1,  1,-2, // 2→R
   1,0, -2,0,  1,-2, -2, 1, // L→0
   1,0, -2,0,  1, 2, -2,-1, // L→2
];

// The I piece tries only the first kick of each line.
// biome-ignore format: one turn a line, as x,y pairs
const HALF: StaticArray<i32> = [
   0, 1,  1, 1, -1, 1,  1,0, -1,0, // 0→2
   1, 0,  1, 2,  1, 1,  0,2,  0,1, // R→L
   0,-1, -1,-1,  1,-1, -1,0,  1,0, // 2→0
  -1, 0, -1, 2, -1, 1,  0,2,  0,1, // L→R
];

/** How many positions a turn tries, counting (0,0). */
export function testCount(piece: i32, turn: i32): i32 {
  if (piece === Piece.O) return 1;
  if (turn !== Turn.Half) return QUARTER_TESTS;
  return piece === Piece.I ? HALF_TESTS_I : HALF_TESTS;
}

function kick(kicks: i32, piece: i32, from: i32, turn: i32, test: i32, axis: i32): i32 {
  if (test === 0) return 0;
  if (turn === Turn.Half) return HALF[(from * (HALF_TESTS - 1) + test - 1) * 2 + axis];
  const line = from * 2 + (turn >> 1);
  const at = (line * (QUARTER_TESTS - 1) + test - 1) * 2 + axis;
  if (piece !== Piece.I) return QUARTER[at];
  return kicks === Kicks.Srs ? QUARTER_I[at] : QUARTER_I_PLUS[at];
}

/** How far a turn's test moves the turning box to the right. Test 0 is (0,0). */
export function kickX(kicks: i32, piece: i32, from: i32, turn: i32, test: i32): i32 {
  return kick(kicks, piece, from, turn, test, 0);
}

/** How far a turn's test moves the turning box up. */
export function kickY(kicks: i32, piece: i32, from: i32, turn: i32, test: i32): i32 {
  return kick(kicks, piece, from, turn, test, 1);
}
