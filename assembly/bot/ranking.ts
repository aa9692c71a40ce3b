// The first moves, in order of how far and then how well the best line after each one went.

import { BOT_MAX_MOVES } from "../spec/bot";
import { moveAt } from "./block";

const RESULTS = i32(memory.data(8 * BOT_MAX_MOVES, 8));

function resultOf(move: i32): i64 {
  return load<i64>(RESULTS + 8 * move);
}

/** What a move counts for if it loses the game at once. */
export function startResult(move: i32, score: i32): void {
  store<i64>(RESULTS + 8 * move, score);
}

export function noteResult(move: i32, depth: i32, score: i32): void {
  store<i64>(RESULTS + 8 * move, max(resultOf(move), (i64(depth) << 32) + score));
}

function swap(first: i32, second: i32): void {
  const bytes = load<u64>(first);
  store<u64>(first, load<u64>(second));
  store<u64>(second, bytes);
}

/** Sorts the moves in the block, the best first. */
export function rankMoves(count: i32): void {
  for (let rank = 0; rank < count; rank++) {
    let best = rank;
    for (let move = rank + 1; move < count; move++) if (resultOf(move) > resultOf(best)) best = move;
    swap(moveAt(rank), moveAt(best));
    swap(RESULTS + 8 * rank, RESULTS + 8 * best);
  }
}
