// The core's own kernels, one case a call and all cases in a call. It is built with the core's settings.
// Only the benchmark calls these, so they trust their input.

import { scanFullRows } from "../board/full-rows";
import { gameAdvanceTo, gameCreate, gameDispose, gamePress, gameRelease, gameSetup } from "../modern/exports";
import { read, write } from "../modern/fields";
import { fits } from "../modern/fit";
import { shapeEntry } from "../modern/shapes";
import { judgeSpin } from "../modern/spins";
import { coloursAt, removeRows, rowAt } from "../modern/stack";
import { GameEvent, PAGE_BYTES } from "../spec/abi";
import {
  BOARD_COUNT,
  BOARD_STRIDE,
  BUTTON_MASK,
  CASE_COUNT,
  CASES,
  columnOf,
  mix,
  pieceOf,
  RecordedStep,
  rotationOf,
  rowOf,
  STEP_BITS,
  STEP_MASK,
} from "../spec/bench";
import { COLOURS, Field, ROWS } from "../spec/game";
import { FULL_ROW, HEIGHT, SpinRule } from "../spec/rules";

const INPUT = PAGE_BYTES;

/** @inline */
function boardAt(index: i32): i32 {
  return INPUT + (index & (BOARD_COUNT - 1)) * BOARD_STRIDE;
}

function caseAt(index: i32): i32 {
  return load<i32>(index << 2, INPUT + CASES);
}

export function benchInput(): i32 {
  return INPUT;
}

/** @inline */
export function scanOne(index: i32): i32 {
  return scanFullRows(boardAt(index) + ROWS, FULL_ROW);
}

/** Puts a row back on top, so that a board never runs out. @inline */
export function clearOne(index: i32): i32 {
  const game = boardAt(index);
  const lowest = rowAt(game, 0) ^ coloursAt(game, 0);
  removeRows(game, caseAt(index));
  store<u16>(game, index & FULL_ROW, ROWS + 2 * (HEIGHT - 1));
  store<i32>(game, index, COLOURS + 4 * (HEIGHT - 1));
  return lowest;
}

/** @inline */
export function collideOne(index: i32): i32 {
  const at = caseAt(index);
  return i32(fits(boardAt(index), shapeEntry(pieceOf(at), rotationOf(at)), columnOf(at), rowOf(at)));
}

/** @inline */
export function spinOne(index: i32): i32 {
  const game = boardAt(index);
  const at = caseAt(index);
  write(game, Field.Rotation, rotationOf(at));
  write(game, Field.X, columnOf(at));
  write(game, Field.Y, rowOf(at));
  return judgeSpin(game, (index & 1) === 0 ? SpinRule.Corner : SpinRule.Immobile);
}

export function scanAll(): i32 {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = inline.always(mix(checksum, scanOne(index)));
  return checksum;
}

export function clearAll(): i32 {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = inline.always(mix(checksum, clearOne(index)));
  return checksum;
}

export function collideAll(): i32 {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = inline.always(mix(checksum, collideOne(index)));
  return checksum;
}

export function spinAll(): i32 {
  let checksum = 0;
  for (let index = 0; index < CASE_COUNT; index++) checksum = inline.always(mix(checksum, spinOne(index)));
  return checksum;
}

/** Plays the first `count` cases as steps, and returns a checksum of the games' scores. */
export function playAll(count: i32): i32 {
  let checksum = 0;
  let game = 0;
  for (let index = 0; index < count; index++) {
    const word = caseAt(index);
    const step = word & STEP_MASK;
    if (step === RecordedStep.Start) {
      write(gameSetup(), Field.Seed, word >> STEP_BITS);
      game = gameCreate();
    } else if (step === RecordedStep.Finish) {
      checksum = inline.always(mix(checksum, read(game, Field.Score)));
      gameDispose(game);
    } else {
      while (gameAdvanceTo(game, word >> STEP_BITS) & GameEvent.Lock);
      if (step === RecordedStep.Press) gamePress(game, word & BUTTON_MASK);
      else gameRelease(game, word & BUTTON_MASK);
    }
  }
  return checksum;
}
