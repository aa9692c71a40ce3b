// The first moves, in order of how far and then how well the best line after each one went.

import { BOT_MOVES, BOT_SCORES } from "../spec/bot";
import { moveAt } from "./block";

const DEPTH = 4;

function scoreAt(move: i32): i32 {
  return moveAt(move) + (BOT_SCORES - BOT_MOVES);
}

export function resultScore(move: i32): i32 {
  return load<i32>(scoreAt(move));
}

export function resultDepth(move: i32): i32 {
  return load<i32>(scoreAt(move), DEPTH);
}

function meritOf(move: i32): i64 {
  return (i64(resultDepth(move)) << 32) + resultScore(move);
}

/** With `depth` 0, what a move counts for if it loses the game at once. */
export function setResult(move: i32, depth: i32, score: i32): void {
  store<i32>(scoreAt(move), score);
  store<i32>(scoreAt(move), depth, DEPTH);
}

export function noteResult(move: i32, depth: i32, score: i32): void {
  if ((i64(depth) << 32) + score > meritOf(move)) setResult(move, depth, score);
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
    for (let move = rank + 1; move < count; move++) if (meritOf(move) > meritOf(best)) best = move;
    swap(moveAt(rank), moveAt(best));
    swap(scoreAt(rank), scoreAt(best));
  }
}
