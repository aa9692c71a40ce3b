// Where quarter turns arrive. A test arrives at a position if the piece had reached the place that the
// test starts from, and every earlier test from that place is blocked.

import { Kicks, kickX, kickY, QUARTER_TESTS, Turn } from "../spec/kicks";
import { boxBottom, boxLeft, PIECE_COUNT, ROTATION_COUNT } from "../spec/pieces";
import { or, without } from "./band";
import { FITS, planeOf, REACHED } from "./planes";
import { aligned, moved, TERM_BYTES, writeTerm } from "./terms";

// Each test has a term for where it starts, then one for each earlier test: 1 + 2 + 3 + 4 + 5 in all.
const TURN_BYTES = 15 * TERM_BYTES;
const TURN_COUNT = (Kicks.SrsPlus + 1) * PIECE_COUNT * ROTATION_COUNT * 2;
const TURNS = i32(memory.data(TURN_COUNT * TURN_BYTES, 16));

/** The address of the clockwise turn into a rotation. The anticlockwise one follows it. */
export function turnsInto(kicks: i32, piece: i32, rotation: i32): i32 {
  return TURNS + ((kicks * PIECE_COUNT + piece) * ROTATION_COUNT + rotation) * 2 * TURN_BYTES;
}

function byFifthTest<B>(at: i32, turn: i32): B {
  const firstTwo = or(moved<B>(at, turn, 11), moved<B>(at, turn, 12));
  return without(moved<B>(at, turn, 10), or(firstTwo, or(moved<B>(at, turn, 13), moved<B>(at, turn, 14))));
}

function byAnyTest<B>(at: i32, turn: i32): B {
  const first = moved<B>(at, turn, 0);
  const second = without(moved<B>(at, turn, 1), moved<B>(at, turn, 2));
  const third = without(moved<B>(at, turn, 3), or(moved<B>(at, turn, 4), moved<B>(at, turn, 5)));
  const beforeFourth = or(or(moved<B>(at, turn, 7), moved<B>(at, turn, 8)), moved<B>(at, turn, 9));
  const fourth = without(moved<B>(at, turn, 6), beforeFourth);
  return or(or(or(first, second), or(third, fourth)), byFifthTest<B>(at, turn));
}

/** Where either turn would arrive, if the piece fits there, in the band `at` bytes up the plane. */
export function arrivals<B>(at: i32, turns: i32): B {
  return aligned(or(byAnyTest<B>(at, turns), byAnyTest<B>(at, turns + TURN_BYTES)));
}

export function fifthTestArrivals<B>(at: i32, turns: i32): B {
  return aligned(or(byFifthTest<B>(at, turns), byFifthTest<B>(at, turns + TURN_BYTES)));
}

function writeTurn(table: i32, kicks: i32, piece: i32, to: i32, turn: i32): void {
  const from = (to - turn) & 3;
  const boxX = boxLeft(piece, to) - boxLeft(piece, from);
  const boxY = boxBottom(piece, to) - boxBottom(piece, from);
  let term = table;
  for (let test = 0; test < QUARTER_TESTS; test++) {
    const x = kickX(kicks, piece, from, turn, test);
    const y = kickY(kicks, piece, from, turn, test);
    writeTerm(term, REACHED + planeOf(from), boxX + x, boxY + y);
    term += TERM_BYTES;
    for (let earlier = 0; earlier < test; earlier++, term += TERM_BYTES) {
      const dx = x - kickX(kicks, piece, from, turn, earlier);
      writeTerm(term, FITS + planeOf(to), dx, y - kickY(kicks, piece, from, turn, earlier));
    }
  }
}

for (let kicks = 0; kicks <= Kicks.SrsPlus; kicks++) {
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    for (let to = 0; to < ROTATION_COUNT; to++) {
      const table = turnsInto(kicks, piece, to);
      writeTurn(table, kicks, piece, to, Turn.Clockwise);
      writeTurn(table + TURN_BYTES, kicks, piece, to, Turn.Anticlockwise);
    }
  }
}
