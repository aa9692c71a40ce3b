// The raw exports of the search. They work on one board, which the caller writes at `searchBoard()`.
// Each checks its own arguments, and returns a negative `Failure` without changing anything if one is bad.

import { Failure } from "../spec/abi";
import { LastMove } from "../spec/game";
import { PIECE_COUNT, ROTATION_COUNT } from "../spec/pieces";
import { Kicks, Spin, SpinRule } from "../spec/rules";
import { MAX_PERFT_QUEUE, MAX_PLACEMENTS, PLACEMENT_BYTES, packPlacement } from "../spec/search";
import { BOARD_BYTES, checkResting, isValidBoard, playPlacement, stackHeight } from "./board";
import { perft } from "./perft";
import { listPlacements } from "./placements";
import { spinAt } from "./spins";

const BOARD = i32(memory.data(BOARD_BYTES, 16));
const QUEUE = i32(memory.data(MAX_PERFT_QUEUE));
const RESULTS = i32(memory.data(MAX_PLACEMENTS * PLACEMENT_BYTES, 16));

function isPiece(piece: i32): bool {
  return u32(piece) < u32(PIECE_COUNT);
}

function checkPosition(piece: i32, rotation: i32, x: i32, y: i32): i32 {
  if (!isPiece(piece) || u32(rotation) >= u32(ROTATION_COUNT)) return Failure.BadArgument;
  return isValidBoard(BOARD) ? checkResting(BOARD, piece, rotation, x, y) : Failure.BadBoard;
}

/** Returns the address of the board: 40 rows of 16 bits from the floor up, none full, with bit x for column x. */
export function searchBoard(): i32 {
  return BOARD;
}

/** Returns the address of the queue that `searchPerft` reads: a byte a piece. */
export function searchQueue(): i32 {
  return QUEUE;
}

/** Returns the address of the list that `searchPlacements` writes: a byte each for rotation, x, y and spin. */
export function searchResults(): i32 {
  return RESULTS;
}

/** Lists every placement of a piece on the board, each with its best spin, and returns how many there are. */
export function searchPlacements(piece: i32, kicks: i32, spinRule: i32): i32 {
  if (!isPiece(piece) || u32(kicks) > u32(Kicks.SrsPlus)) return Failure.BadArgument;
  if (u32(spinRule) > u32(SpinRule.All)) return Failure.BadArgument;
  return isValidBoard(BOARD) ? listPlacements(BOARD, piece, kicks, spinRule, RESULTS) : Failure.BadBoard;
}

/** Returns, as a double, how many sequences of placements the first `length` pieces of the queue have. */
export function searchPerft(length: i32, kicks: i32): f64 {
  if (u32(length) > u32(MAX_PERFT_QUEUE) || u32(kicks) > u32(Kicks.SrsPlus)) return Failure.BadArgument;
  for (let index = 0; index < length; index++) {
    if (!isPiece(load<u8>(QUEUE + index))) return Failure.BadArgument;
  }
  if (!isValidBoard(BOARD)) return Failure.BadBoard;
  return length === 0 ? 1 : f64(perft(BOARD, stackHeight(BOARD), QUEUE, length, kicks));
}

/** Locks a resting piece on the board, by no route, and returns how many rows cleared. */
export function searchPlay(piece: i32, rotation: i32, x: i32, y: i32): i32 {
  const failure = checkPosition(piece, rotation, x, y);
  return failure !== 0 ? failure : playPlacement(BOARD, piece, packPlacement(rotation, x, y, Spin.None));
}

/** Returns the spin that a resting piece would score on the board, had it got there by this `LastMove`. */
export function searchSpin(piece: i32, rotation: i32, x: i32, y: i32, spinRule: i32, lastMove: i32): i32 {
  if (u32(spinRule) > u32(SpinRule.All) || u32(lastMove) > u32(LastMove.FifthTestTurn)) {
    return Failure.BadArgument;
  }
  const failure = checkPosition(piece, rotation, x, y);
  if (failure !== 0) return failure;
  return spinAt(BOARD, piece, packPlacement(rotation, x, y, Spin.None), spinRule, lastMove);
}
