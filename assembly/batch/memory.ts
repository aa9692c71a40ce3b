// Where a batch keeps its options, its games and its arrays. A tree takes its place in the same memory.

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
import { TREE_FIELD_COUNT } from "../spec/tree";

/** Room for the words of a batch or of a tree. */
export const SETUP_BYTES = BATCH_OPTIONS + 8 * ((BATCH_FIELD_COUNT + TREE_FIELD_COUNT) >> 1);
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

export const HEAP = (i32(__heap_base) + 63) & ~63;
const CHOSEN = HEAP;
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

/** A vector that is written at an array's last entry may pass its end. */
export function paddedBytes(bytes: i32): i32 {
  return (bytes + 127) & ~63;
}

function bytesOf(array: i32, options: i32): i32 {
  return paddedBytes(lengthOf(array, options) * entryBytes(array));
}

/** Returns false if memory cannot reach this address. */
export function growTo(end: i32): bool {
  const missing = end / PAGE_BYTES + 1 - memory.size();
  return missing <= 0 || memory.grow(missing) >= 0;
}

/** Makes room for the batch that the setup block describes. Returns false if there is none. */
export function layOut(): bool {
  const options = SETUP + BATCH_OPTIONS;
  const start = gameAt(load<i32>(options + 4 * BatchField.Games));
  let end = start;
  for (let array = 0; array < BATCH_ARRAY_COUNT; array++) end += bytesOf(array, options);
  if (!growTo(end)) return false;
  for (let array = 0, at = start; array < BATCH_ARRAY_COUNT; at += bytesOf(array++, options)) {
    store<i32>(ADDRESSES + 4 * array, at);
  }
  return true;
}
