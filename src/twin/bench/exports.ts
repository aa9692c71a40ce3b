// The twin of bench.wasm.

import { GameEvent } from "#spec/abi.ts";
import * as spec from "#spec/bench.ts";
import {
  BOARD_COUNT,
  BOARD_STRIDE,
  BUTTON_MASK,
  CASE_COUNT,
  CASES,
  RecordedStep,
  STEP_BITS,
  STEP_MASK,
} from "#spec/bench.ts";
import { Field, ROWS } from "#spec/game.ts";
import { FULL_ROW, HEIGHT, SpinRule } from "#spec/rules.ts";
import { scanFullRows } from "../board/full-rows.ts";
import { BENCH_ADDRESS, words } from "../memory/views.ts";
import {
  gameAdvanceTo,
  gameCreate,
  gameDispose,
  gamePress,
  gameRelease,
  gameSetup,
} from "../modern/exports.ts";
import { fits } from "../modern/fit.ts";
import { shapeEntry } from "../modern/shapes.ts";
import { judgeSpin } from "../modern/spins.ts";
import { coloursAt, removeRows, rowAt, setRow } from "../modern/stack.ts";

export { memory } from "../memory/views.ts";

const INPUT = BENCH_ADDRESS >> 2;
const FIRST_CASE = (BENCH_ADDRESS + CASES) >> 2;
// The JIT folds this module's constants, but not those that the bundler leaves in another chunk.
const { columnOf, mix, pieceOf, rotationOf, rowOf } = spec;

function boardAt(index: number): number {
  return INPUT + Math.imul(index & (BOARD_COUNT - 1), BOARD_STRIDE >> 2);
}

function caseAt(index: number): number {
  return words[FIRST_CASE + index];
}

export function benchInput(): number {
  return BENCH_ADDRESS;
}

export function scanOne(index: number): number {
  return scanFullRows((boardAt(index) << 2) + ROWS, FULL_ROW);
}

/** Puts a row back on top, so that a board never runs out. */
export function clearOne(index: number): number {
  const game = boardAt(index);
  const lowest = rowAt(game, 0) ^ coloursAt(game, 0);
  removeRows(game, caseAt(index));
  setRow(game, HEIGHT - 1, index & FULL_ROW, index);
  return lowest;
}

export function collideOne(index: number): number {
  const at = caseAt(index);
  return +fits(boardAt(index), shapeEntry(pieceOf(at), rotationOf(at)), columnOf(at), rowOf(at));
}

export function spinOne(index: number): number {
  const game = boardAt(index);
  const at = caseAt(index);
  words[game + Field.Rotation] = rotationOf(at);
  words[game + Field.X] = columnOf(at);
  words[game + Field.Y] = rowOf(at);
  return judgeSpin(game, (index & 1) === 0 ? SpinRule.Corner : SpinRule.Immobile);
}

export function scanAll(): number {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, scanOne(index));
  return checksum;
}

export function clearAll(): number {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, clearOne(index));
  return checksum;
}

export function collideAll(): number {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, collideOne(index));
  return checksum;
}

export function spinAll(): number {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = mix(checksum, spinOne(index));
  return checksum;
}

/** Plays the first `count` cases as steps, and returns a checksum of the games' scores. */
export function playAll(count: number): number {
  let checksum = 0;
  let game = 0;
  for (let index = 0; index < count; index++) {
    const word = caseAt(index);
    const step = word & STEP_MASK;
    if (step === RecordedStep.Start) {
      words[(gameSetup() >> 2) + Field.Seed] = word >> STEP_BITS;
      game = gameCreate();
    } else if (step === RecordedStep.Finish) {
      checksum = mix(checksum, words[(game >> 2) + Field.Score]);
      gameDispose(game);
    } else {
      while (gameAdvanceTo(game, word >> STEP_BITS) & GameEvent.Lock);
      if (step === RecordedStep.Press) gamePress(game, word & BUTTON_MASK);
      else gameRelease(game, word & BUTTON_MASK);
    }
  }
  return checksum;
}
