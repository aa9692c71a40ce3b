// Where quarter turns arrive. A test arrives at a position if its source is reached and each earlier test
// from that source is blocked.

import { Kicks, kickX, kickY, QUARTER_TESTS, Turn } from "../../../assembly/spec/kicks.ts";
import { boxBottom, boxLeft, PIECE_COUNT, ROTATION_COUNT } from "../../../assembly/spec/pieces.ts";
import { FITS, REACHED } from "./level.ts";

// A test is a number: how far its source lies from the spot, times 8, plus its move to the right and `BIAS`.
const BIAS = 3;
const TESTS = new Int32Array((Kicks.SrsPlus + 1) * PIECE_COUNT * ROTATION_COUNT * 2 * QUARTER_TESTS);

/** Where a piece's tests start. Each rotation has those of the clockwise turn into it, then the others. */
export function turnsOf(kicks: number, piece: number): number {
  return Math.imul(kicks * PIECE_COUNT + piece, ROTATION_COUNT * 2 * QUARTER_TESTS);
}

/** Those of `wanted` that a test's sources lead to, before asking whether an earlier test fits. */
function sourced(spot: number, test: number, wanted: number): number {
  return ((REACHED[spot + (test >> 3)] << (test & 7)) >> BIAS) & wanted;
}

/** Those of `wanted` at which test number `index` of the turn that starts at `turn` arrives. */
function byTest(spot: number, turn: number, index: number, wanted: number): number {
  const test = TESTS[turn + index];
  let found = sourced(spot, test, wanted);
  for (let earlier = 0; earlier < index && found !== 0; earlier++) {
    const tried = TESTS[turn + earlier];
    found &= ~((FITS[spot + (test >> 3) - (tried >> 3)] << (BIAS + (test & 7) - (tried & 7))) >> BIAS);
  }
  return found;
}

function byTurn(spot: number, turn: number, wanted: number): number {
  const candidates =
    sourced(spot, TESTS[turn], wanted) |
    sourced(spot, TESTS[turn + 1], wanted) |
    sourced(spot, TESTS[turn + 2], wanted) |
    sourced(spot, TESTS[turn + 3], wanted) |
    sourced(spot, TESTS[turn + 4], wanted);
  let missed = candidates;
  for (let index = 0; index < QUARTER_TESTS && missed !== 0; index++)
    missed ^= byTest(spot, turn, index, missed);
  return candidates ^ missed;
}

function clockwiseInto(spot: number, turns: number): number {
  return turns + (spot & 3) * 2 * QUARTER_TESTS;
}

/** Those of the `wanted` positions of a spot at which either turn arrives. They must fit. */
export function arrivals(spot: number, turns: number, wanted: number): number {
  const turn = clockwiseInto(spot, turns);
  const found = byTurn(spot, turn, wanted);
  return found === wanted ? found : found | byTurn(spot, turn + QUARTER_TESTS, wanted ^ found);
}

export function fifthTestArrivals(spot: number, turns: number, wanted: number): number {
  const turn = clockwiseInto(spot, turns);
  return (
    byTest(spot, turn, QUARTER_TESTS - 1, wanted) |
    byTest(spot, turn + QUARTER_TESTS, QUARTER_TESTS - 1, wanted)
  );
}

let written = 0;
for (const kicks of [Kicks.Srs, Kicks.SrsPlus]) {
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    for (let to = 0; to < ROTATION_COUNT; to++) {
      for (const turn of [Turn.Clockwise, Turn.Anticlockwise]) {
        const from = (to - turn) & 3;
        for (let test = 0; test < QUARTER_TESTS; test++) {
          const dx = boxLeft(piece, to) - boxLeft(piece, from) + kickX(kicks, piece, from, turn, test);
          const dy = boxBottom(piece, to) - boxBottom(piece, from) + kickY(kicks, piece, from, turn, test);
          TESTS[written++] = (from - to - dy * ROTATION_COUNT) * 8 + dx + BIAS;
        }
      }
    }
  }
}
