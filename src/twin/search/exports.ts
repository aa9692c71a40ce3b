// The raw exports of the search, as assembly/search/exports.ts describes them.

import { Failure } from "../../../assembly/spec/abi.ts";
import { LastMove } from "../../../assembly/spec/game.ts";
import { PIECE_COUNT, ROTATION_COUNT } from "../../../assembly/spec/pieces.ts";
import { Kicks, Spin, SpinRule } from "../../../assembly/spec/rules.ts";
import { MAX_PERFT_QUEUE, packPlacement } from "../../../assembly/spec/search.ts";
import {
  BOARD_BYTES,
  bytes,
  checkResting,
  isValidBoard,
  playPlacement,
  QUEUE,
  stackHeight,
} from "./board.ts";
import { perft } from "./perft.ts";
import { listPlacements } from "./placements.ts";
import { spinAt } from "./spins.ts";

const BOARD = 0;
const RESULTS = BOARD_BYTES;

function checkPosition(piece: number, rotation: number, x: number, y: number): number {
  if (piece >>> 0 >= PIECE_COUNT || rotation >>> 0 >= ROTATION_COUNT) return Failure.BadArgument;
  return isValidBoard(BOARD) ? checkResting(BOARD, piece, rotation, x, y) : Failure.BadBoard;
}

export function searchBoard(): number {
  return BOARD;
}

export function searchQueue(): number {
  return QUEUE;
}

export function searchResults(): number {
  return RESULTS;
}

export function searchPlacements(piece: number, kicks: number, spinRule: number): number {
  if (piece >>> 0 >= PIECE_COUNT || kicks >>> 0 > Kicks.SrsPlus || spinRule >>> 0 > SpinRule.All)
    return Failure.BadArgument;
  return isValidBoard(BOARD) ? listPlacements(BOARD, piece, kicks, spinRule, RESULTS >> 2) : Failure.BadBoard;
}

export function searchPerft(length: number, kicks: number): number {
  if (length >>> 0 > MAX_PERFT_QUEUE || kicks >>> 0 > Kicks.SrsPlus) return Failure.BadArgument;
  for (let index = 0; index < length; index++)
    if (bytes[QUEUE + index] >= PIECE_COUNT) return Failure.BadArgument;
  if (!isValidBoard(BOARD)) return Failure.BadBoard;
  return length === 0 ? 1 : perft(BOARD, stackHeight(BOARD), QUEUE, length, kicks);
}

export function searchPlay(piece: number, rotation: number, x: number, y: number): number {
  const failure = checkPosition(piece, rotation, x, y);
  return failure !== 0 ? failure : playPlacement(BOARD, piece, packPlacement(rotation, x, y, Spin.None));
}

export function searchSpin(
  piece: number,
  rotation: number,
  x: number,
  y: number,
  spinRule: number,
  lastMove: number,
): number {
  if (spinRule >>> 0 > SpinRule.All || lastMove >>> 0 > LastMove.FifthTestTurn) return Failure.BadArgument;
  const failure = checkPosition(piece, rotation, x, y);
  return failure !== 0
    ? failure
    : spinAt(BOARD, piece, packPlacement(rotation, x, y, Spin.None), spinRule, lastMove);
}
