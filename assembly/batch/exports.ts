// The raw exports of the batch. Each returns a negative `Failure` without changing a game if it is asked for
// something bad.

import { clearBytes, copyBytes } from "../memory/slots";
import { read, write } from "../modern/fields";
import { writeDefaults } from "../modern/setup";
import { checkSetup } from "../modern/validate";
import { stackHeight } from "../search/board";
import { Failure } from "../spec/abi";
import {
  BATCH_ARRAY_COUNT,
  BATCH_FIELD_COUNT,
  BATCH_OPTIONS,
  BatchArray,
  BatchField,
  batchFieldMax,
  batchFieldMin,
} from "../spec/batch";
import { Field, ROWS } from "../spec/game";
import { PRESET_COUNT } from "../spec/rule-table";
import { DIG_ROWS, Goal, SPAWN_Y } from "../spec/rules";
import { CHECKED, entryAt, layOut, MOST_MOVES, moveCapacity, option, SETUP, SETUP_BYTES } from "./memory";
import { observe } from "./observe";
import { choose, play, start } from "./play";

/** 0 while there is no batch to step. */
let games = 0;

function checkOptions(): i32 {
  for (let field = 0; field < BATCH_FIELD_COUNT; field++) {
    const value = read(SETUP + BATCH_OPTIONS, field);
    if (value < batchFieldMin(field) || value > batchFieldMax(field)) return Failure.BadField;
  }
  const failure = checkSetup(SETUP);
  if (failure !== 0) return failure;
  // Every game must start with a piece in play.
  const dug = read(SETUP, Field.Goal) === Goal.Dig ? DIG_ROWS : 0;
  return stackHeight(SETUP + ROWS) + dug > SPAWN_Y ? Failure.BadBoard : 0;
}

/** Returns how many moves there are in all. Each game is observed straight after its move, while it is in the cache. */
function observeAll(plays: bool): i32 {
  const room = moveCapacity(games) - MOST_MOVES;
  let moves = 0;
  for (let index = 0; index < games; index++) {
    if (moves > room) {
      games = 0;
      return Failure.NoSlot;
    }
    if (plays) play(index);
    moves = observe(index, moves);
  }
  return moves;
}

/** Fills the setup block with a `Preset`'s rules, no gravity and one game, and returns its address. */
export function batchSetup(preset: i32): i32 {
  if (u32(preset) >= u32(PRESET_COUNT)) return Failure.BadArgument;
  clearBytes(SETUP, SETUP_BYTES);
  writeDefaults(SETUP, preset);
  write(SETUP, Field.Gravity, 0);
  write(SETUP + BATCH_OPTIONS, BatchField.Games, 1);
  return SETUP;
}

/**
 * Starts the batch that the setup block describes, in place of any other, and returns how many moves it has. Game i
 * has the seed `Seed` + i, and each restart adds `Games` to that. This is the only call in which memory may grow.
 */
export function batchCreate(): i32 {
  const failure = checkOptions();
  if (failure !== 0) return failure;
  if (!layOut()) return Failure.NoSlot;
  copyBytes(CHECKED, SETUP, SETUP_BYTES);
  games = option(BatchField.Games);
  clearBytes(entryAt(BatchArray.Actions, 0), entryAt(BatchArray.Moves, 0) - entryAt(BatchArray.Actions, 0));
  for (let index = 0; index < games; index++) start(index, read(SETUP, Field.Seed) + index);
  return observeAll(false);
}

/** Returns the address of a `BatchArray`, which stays the same until the next `batchCreate`. */
export function batchArray(array: i32): i32 {
  if (games === 0) return Failure.BadHandle;
  return u32(array) < u32(BATCH_ARRAY_COUNT) ? entryAt(array, 0) : Failure.BadArgument;
}

/** Returns how many entries the arrays of moves have room for. */
export function batchCapacity(): i32 {
  return games === 0 ? Failure.BadHandle : moveCapacity(games);
}

/**
 * Plays each game's action, starts again those that end, and returns how many moves there are now. If they do not
 * fit their arrays, it returns `NoSlot` and the batch is over.
 */
export function batchStep(): i32 {
  if (games === 0) return Failure.BadHandle;
  for (let index = 0; index < games; index++) if (!choose(index)) return Failure.BadArgument;
  return observeAll(true);
}
