// The raw exports of the search, as assembly/search/exports.ts describes them.

import { AS_USUAL, Failure } from "#spec/abi.ts";
import { LastMove } from "#spec/game.ts";
import { PIECE_COUNT, ROTATION_COUNT } from "#spec/pieces.ts";
import { PRESET_COUNT, Preset, Rule, RuleSwitch } from "#spec/rule-table.ts";
import { Kicks, Spin, SpinRule } from "#spec/rules.ts";
import {
  AT_SPAWN,
  MAX_PERFT_QUEUE,
  movementOf,
  NO_START,
  packPlacement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
  SEARCH_RULES,
  SearchField,
} from "#spec/search.ts";
import {
  areValidRules,
  GREATEST_RULES,
  gameRule,
  LEAST_RULES,
  PRESET_RULES,
  rulesOf,
} from "../modern/rules.ts";
import {
  BOARD_BYTES,
  bytes,
  checkResting,
  fitsOnBoard,
  isValidBoard,
  OPTIONS,
  playPlacement,
  QUEUE,
  stackHeight,
  words,
} from "./board.ts";
import { perft } from "./perft.ts";
import { listPlacements, spawnPosition, spawnStart } from "./placements.ts";
import { findRoute } from "./route.ts";
import { GAME, lendPosition, spinAt } from "./spins.ts";

const BOARD = 0;
const RESULTS = BOARD_BYTES;

function checkPosition(piece: number, rotation: number, x: number, y: number): number {
  if (piece >>> 0 >= PIECE_COUNT || rotation >>> 0 >= ROTATION_COUNT) return Failure.BadArgument;
  return isValidBoard(BOARD) ? checkResting(BOARD, piece, rotation, x, y) : Failure.BadBoard;
}

function option(field: number): number {
  return words[(OPTIONS >> 2) + field];
}

function isValidRule(at: number): boolean {
  const value = bytes[OPTIONS + SEARCH_RULES + at];
  return value >= LEAST_RULES[at] && value <= GREATEST_RULES[at];
}

function checkSearch(piece: number): number {
  if (!isValidBoard(BOARD)) return Failure.BadBoard;
  if (!isValidRule(Rule.SpawnRow) || !isValidRule(RuleSwitch.SpawnDrop)) return Failure.BadField;
  const start = option(SearchField.Start);
  if (start === AT_SPAWN) return 0;
  const rotation = placementRotation(start);
  if (rotation >= ROTATION_COUNT || placementSpin(start) >>> 0 > LastMove.FifthTestTurn)
    return Failure.BadField;
  return fitsOnBoard(BOARD, piece, rotation, placementX(start), placementY(start)) ? 0 : Failure.DoesNotFit;
}

function movementWith(kicks: number): number {
  return movementOf(kicks, option(SearchField.HalfTurns), option(SearchField.HardDropsOnly));
}

function startOf(piece: number, height: number): number {
  const start = option(SearchField.Start);
  return start === AT_SPAWN ? spawnStart(BOARD, height, piece, option(SearchField.AfterClear) !== 0) : start;
}

export function searchSetup(preset: number): number {
  if (preset >>> 0 >= PRESET_COUNT) return Failure.BadArgument;
  bytes.fill(0, OPTIONS, OPTIONS + SEARCH_RULES).set(PRESET_RULES[preset], OPTIONS + SEARCH_RULES);
  words[(OPTIONS >> 2) + SearchField.Start] = AT_SPAWN;
  return OPTIONS;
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
  const failure = checkSearch(piece);
  if (failure !== 0) return failure;
  const height = stackHeight(BOARD);
  return listPlacements(
    BOARD,
    height,
    piece,
    movementWith(kicks),
    spinRule,
    startOf(piece, height),
    RESULTS >> 2,
  );
}

function couldScore(piece: number, goal: number, spin: number): boolean {
  for (let lastMove: number = LastMove.Other; lastMove <= LastMove.FifthTestTurn; lastMove++)
    if (spinAt(BOARD, piece, goal, gameRule(GAME, Rule.Spins), lastMove) === spin) return true;
  return spin === AS_USUAL;
}

export function searchRoute(piece: number, rotation: number, x: number, y: number, spin: number): number {
  if (piece >>> 0 >= PIECE_COUNT || rotation >>> 0 >= ROTATION_COUNT) return Failure.BadArgument;
  if (spin < AS_USUAL || spin > Spin.Full) return Failure.BadArgument;
  lendPosition(BOARD);
  const failure = areValidRules(rulesOf(GAME)) ? checkSearch(piece) : Failure.BadField;
  if (failure !== 0) return failure;
  const goal = packPlacement(rotation, x, y, Spin.None);
  if (checkResting(BOARD, piece, rotation, x, y) !== 0 || !couldScore(piece, goal, spin)) return 0;
  let start = option(SearchField.Start);
  if (start === AT_SPAWN) start = spawnPosition(BOARD, piece, option(SearchField.AfterClear) !== 0);
  if (start === NO_START) return 0;
  const movement = movementWith(gameRule(GAME, Rule.Kicks));
  return findRoute(stackHeight(BOARD), piece, movement, start, goal, spin, RESULTS);
}

export function searchPerft(length: number, kicks: number): number {
  if (length >>> 0 > MAX_PERFT_QUEUE || kicks >>> 0 > Kicks.SrsPlus) return Failure.BadArgument;
  for (let index = 0; index < length; index++)
    if (bytes[QUEUE + index] >= PIECE_COUNT) return Failure.BadArgument;
  if (length === 0) return isValidBoard(BOARD) ? 1 : Failure.BadBoard;
  const failure = checkSearch(bytes[QUEUE]);
  if (failure !== 0) return failure;
  const height = stackHeight(BOARD);
  return perft(BOARD, height, QUEUE, length, movementWith(kicks), startOf(bytes[QUEUE], height));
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

searchSetup(Preset.Standard);
