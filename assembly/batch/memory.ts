// Where a batch keeps its options, its games and its arrays.

import { PAGE_BYTES } from "../spec/abi";
import {
  BATCH_ARRAY_COUNT,
  BATCH_FIELD_COUNT,
  BATCH_MAX_GAMES,
  BATCH_MOVES_A_GAME,
  BATCH_OPTIONS,
  BatchArray,
  BatchField,
  entryBytes,
} from "../spec/batch";
import { GAME_BYTES } from "../spec/game";
import { MAX_PLACEMENTS } from "../spec/search";

export const SETUP_BYTES = BATCH_OPTIONS + 4 * (BATCH_FIELD_COUNT + 1);
/** The caller writes here. */
export const SETUP = i32(memory.data(SETUP_BYTES, 16));
/** The copy that was checked, from which every game starts. */
export const CHECKED = i32(memory.data(SETUP_BYTES, 16));

/** Two words follow each game: the garbage that it is owed, and the stream that sizes its attacks. */
export const OWED = GAME_BYTES >> 2;
export const SIZE_RANDOM = OWED + 1;
/** An odd number of cache lines, so that the same field of each game does not fall in the same set. */
export const GAME_STRIDE = GAME_BYTES + 64;
export const MOST_MOVES = 2 * MAX_PLACEMENTS;

const CHOSEN = (i32(__heap_base) + 63) & ~63;
const FIRST_GAME = CHOSEN + 4 * BATCH_MAX_GAMES;
const ADDRESSES = i32(memory.data(4 * BATCH_ARRAY_COUNT, 4));

/** @inline */
export function option(field: i32): i32 {
  return load<i32>(CHECKED + BATCH_OPTIONS + 4 * field);
}

/** @inline */
export function gameAt(index: i32): i32 {
  return FIRST_GAME + index * GAME_STRIDE;
}

/** The word that holds the move which a game is about to play. @inline */
export function chosenAt(index: i32): i32 {
  return CHOSEN + 4 * index;
}

/** The address of an array's entry. @inline */
export function entryAt(array: i32, index: i32): i32 {
  return load<i32>(ADDRESSES + 4 * array) + index * inline.always(entryBytes(array));
}

/** A small batch has room for the most moves that its games could ever have. */
export function moveCapacity(games: i32): i32 {
  return max(games * BATCH_MOVES_A_GAME, min(games, 64) * MOST_MOVES) + MOST_MOVES;
}

function lengthOf(array: i32, options: i32): i32 {
  const games = load<i32>(options + 4 * BatchField.Games);
  if (array === BatchArray.MoveFeatures && load<i32>(options + 4 * BatchField.WithFeatures) === 0) return 0;
  if (array === BatchArray.MoveRows && load<i32>(options + 4 * BatchField.WithRows) === 0) return 0;
  return array < BatchArray.Moves ? games : moveCapacity(games);
}

function bytesOf(array: i32, options: i32): i32 {
  // A vector that is written at the last entry may pass its end.
  return (lengthOf(array, options) * entryBytes(array) + 127) & ~63;
}

/** Makes room for the batch that the setup block describes. Returns false if there is none. */
export function layOut(): bool {
  const options = SETUP + BATCH_OPTIONS;
  const start = gameAt(load<i32>(options + 4 * BatchField.Games));
  let end = start;
  for (let array = 0; array < BATCH_ARRAY_COUNT; array++) end += bytesOf(array, options);
  const missing = end / PAGE_BYTES + 1 - memory.size();
  if (missing > 0 && memory.grow(missing) < 0) return false;
  for (let array = 0, at = start; array < BATCH_ARRAY_COUNT; at += bytesOf(array++, options)) {
    store<i32>(ADDRESSES + 4 * array, at);
  }
  return true;
}
