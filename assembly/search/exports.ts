// The raw exports of the search. They work on one board, which the caller writes at `searchBoard()`.
// Each checks its own arguments, and returns a negative `Failure` without changing anything if one is bad.

import { clearBytes } from "../memory/slots";
import { areValidRules, copyRules, isValidRule, presetRules, rule } from "../modern/rules";
import { AS_USUAL, Failure } from "../spec/abi";
import { LastMove } from "../spec/game";
import { PIECE_COUNT, ROTATION_COUNT } from "../spec/pieces";
import { PRESET_COUNT, Preset, Rule, RuleSwitch } from "../spec/rule-table";
import { Kicks, Spin, SpinRule } from "../spec/rules";
import {
  AT_SPAWN,
  MAX_PERFT_QUEUE,
  MAX_PLACEMENTS,
  movementOf,
  NO_START,
  PLACEMENT_BYTES,
  packPlacement,
  SEARCH_OPTIONS_BYTES,
  SEARCH_RULES,
  SearchField,
} from "../spec/search";
import { BOARD_BYTES, checkResting, checkStart, isValidBoard, playPlacement, stackHeight } from "./board";
import { perft } from "./perft";
import { listPlacements, spawnPosition, spawnStart } from "./placements";
import { findRoute } from "./route";
import { spinAt } from "./spins";

const BOARD = i32(memory.data(BOARD_BYTES, 16));
const OPTIONS = i32(memory.data(SEARCH_OPTIONS_BYTES, 16));
const RULES = OPTIONS + SEARCH_RULES;
const QUEUE = i32(memory.data(MAX_PERFT_QUEUE));
const RESULTS = i32(memory.data(MAX_PLACEMENTS * PLACEMENT_BYTES, 16));

function isPiece(piece: i32): bool {
  return u32(piece) < u32(PIECE_COUNT);
}

function checkPosition(piece: i32, rotation: i32, x: i32, y: i32): i32 {
  if (!isPiece(piece) || u32(rotation) >= u32(ROTATION_COUNT)) return Failure.BadArgument;
  return isValidBoard(BOARD) ? checkResting(BOARD, piece, rotation, x, y) : Failure.BadBoard;
}

function option(field: i32): i32 {
  return load<i32>(OPTIONS + 4 * field);
}

/** Checks the board and the options, for a search that begins with this piece. */
function checkSearch(piece: i32): i32 {
  if (!isValidBoard(BOARD)) return Failure.BadBoard;
  const spawns = isValidRule(RULES, Rule.SpawnRow) && isValidRule(RULES, RuleSwitch.SpawnDrop);
  return spawns ? checkStart(BOARD, piece, option(SearchField.Start)) : Failure.BadField;
}

function movementWith(kicks: i32): i32 {
  return movementOf(kicks, option(SearchField.HalfTurns), option(SearchField.HardDropsOnly));
}

function startOf(piece: i32, height: i32): i32 {
  const start = option(SearchField.Start);
  return start === AT_SPAWN
    ? spawnStart(BOARD, height, RULES, piece, option(SearchField.AfterClear) !== 0)
    : start;
}

/**
 * Sets the options that `searchPlacements`, `searchRoute` and `searchPerft` read to a `Preset`'s rules, with every `SearchField`
 * off, and returns their address. They are those of the standard rules until then.
 */
export function searchSetup(preset: i32): i32 {
  if (u32(preset) >= u32(PRESET_COUNT)) return Failure.BadArgument;
  clearBytes(OPTIONS, SEARCH_RULES);
  store<i32>(OPTIONS + 4 * SearchField.Start, AT_SPAWN);
  copyRules(RULES, presetRules(preset));
  return OPTIONS;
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
  const failure = checkSearch(piece);
  if (failure !== 0) return failure;
  const height = stackHeight(BOARD);
  return listPlacements(BOARD, height, piece, movementWith(kicks), spinRule, startOf(piece, height), RESULTS);
}

/** Whether some last move would give a resting piece this spin. If none would, there is no need to try every route. */
function couldScore(piece: i32, goal: i32, spin: i32): bool {
  for (let lastMove: i32 = LastMove.Other; lastMove <= LastMove.FifthTestTurn; lastMove++)
    if (spinAt(BOARD, piece, goal, rule(RULES, Rule.Spins), lastMove) === spin) return true;
  return spin === AS_USUAL;
}

/**
 * Writes at `searchResults` the fewest buttons that lock a piece there, under the options' rules, and returns how many
 * steps they are: 0 if no route exists. `spin` may be `AS_USUAL`, for any.
 */
export function searchRoute(piece: i32, rotation: i32, x: i32, y: i32, spin: i32): i32 {
  if (!isPiece(piece) || u32(rotation) >= u32(ROTATION_COUNT)) return Failure.BadArgument;
  if (spin < AS_USUAL || spin > Spin.Full) return Failure.BadArgument;
  const failure = areValidRules(RULES) ? checkSearch(piece) : Failure.BadField;
  if (failure !== 0) return failure;
  const goal = packPlacement(rotation, x, y, Spin.None);
  if (checkResting(BOARD, piece, rotation, x, y) !== 0 || !couldScore(piece, goal, spin)) return 0;
  let start = option(SearchField.Start);
  if (start === AT_SPAWN) start = spawnPosition(BOARD, RULES, piece, option(SearchField.AfterClear) !== 0);
  if (start === NO_START) return 0;
  const movement = movementWith(rule(RULES, Rule.Kicks));
  return findRoute(BOARD, stackHeight(BOARD), RULES, piece, movement, start, goal, spin, RESULTS);
}

/** Returns, as a double, how many sequences of placements the first `length` pieces of the queue have. */
export function searchPerft(length: i32, kicks: i32): f64 {
  if (u32(length) > u32(MAX_PERFT_QUEUE) || u32(kicks) > u32(Kicks.SrsPlus)) return Failure.BadArgument;
  for (let index = 0; index < length; index++) {
    if (!isPiece(load<u8>(QUEUE + index))) return Failure.BadArgument;
  }
  if (length === 0) return isValidBoard(BOARD) ? 1 : Failure.BadBoard;
  const piece = i32(load<u8>(QUEUE));
  const failure = checkSearch(piece);
  if (failure !== 0) return failure;
  const height = stackHeight(BOARD);
  return f64(perft(BOARD, height, QUEUE, length, movementWith(kicks), RULES, startOf(piece, height)));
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

searchSetup(Preset.Standard);
