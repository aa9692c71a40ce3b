// The raw exports of the bot. They work on one block, which assembly/spec/bot.ts lays out.

import { clearBytes } from "../memory/slots";
import { areValidRules, copyRules, presetRules } from "../modern/rules";
import { hasNetwork, NETWORK } from "../network/value";
import { checkStart, fitsOn, isValidBoard } from "../search/board";
import { Failure } from "../spec/abi";
import {
  BOT_DEFAULT_NODES,
  BOT_MAX_QUEUE,
  BOT_MAX_WEIGHT,
  BOT_MOVES,
  BOT_ROWS,
  BOT_WEIGHTS,
  BotField,
  botFieldMax,
  botFieldMin,
} from "../spec/bot";
import { tunedWeight, WEIGHT_COUNT } from "../spec/bot-weights";
import { NO_PIECE, PIECE_COUNT, Piece, ROTATION_COUNT } from "../spec/pieces";
import { PRESET_COUNT, Preset } from "../spec/rule-table";
import { MAX_COUNT, Spin } from "../spec/rules";
import { AT_SPAWN, placementRotation, placementSpin, placementX, placementY } from "../spec/search";
import { BLOCK, movePiece, movePlacement, queued, RULES, readField, weight, writeField } from "./block";
import { otherPiece, think } from "./think";

function areInRange(first: i32, last: i32): bool {
  for (let field = first; field <= last; field++) {
    if (readField(field) < botFieldMin(field) || readField(field) > botFieldMax(field)) return false;
  }
  return true;
}

function areFieldsValid(): bool {
  if (!areInRange(0, BotField.GivenMoves) || !areInRange(BotField.Chain, BotField.IncomingReady))
    return false;
  if (!areValidRules(RULES)) return false;
  for (let index = 0; index < readField(BotField.QueueLength); index++) {
    if (queued(index) >= PIECE_COUNT) return false;
  }
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    if (weight(index) < -BOT_MAX_WEIGHT || weight(index) > BOT_MAX_WEIGHT) return false;
  }
  return true;
}

function checkMove(piece: i32, placement: i32): i32 {
  if (piece === NO_PIECE || (piece !== queued(0) && piece !== otherPiece())) return Failure.BadArgument;
  if (u32(placementSpin(placement)) > u32(piece === Piece.T ? Spin.Full : Spin.Mini))
    return Failure.BadArgument;
  if (placementRotation(placement) >= ROTATION_COUNT) return Failure.BadArgument;
  const fits = fitsOn(
    BLOCK + BOT_ROWS,
    piece,
    placementRotation(placement),
    placementX(placement),
    placementY(placement),
  );
  return fits ? 0 : Failure.DoesNotFit;
}

/** Fills the bot's block with the default fields and weights, an empty board and no queue. Returns its address. */
export function botSetup(): i32 {
  return botSetupRules(Preset.Standard);
}

/** Does the same with the rules and the weights of a `Preset`. */
export function botSetupRules(preset: i32): i32 {
  if (u32(preset) >= u32(PRESET_COUNT)) return Failure.BadArgument;
  clearBytes(BLOCK, BOT_MOVES);
  writeField(BotField.Hold, NO_PIECE);
  writeField(BotField.Nodes, BOT_DEFAULT_NODES);
  writeField(BotField.Start, AT_SPAWN);
  writeField(BotField.IncomingReady, MAX_COUNT);
  copyRules(RULES, presetRules(preset));
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    store<i32>(BLOCK + BOT_WEIGHTS + 4 * index, tunedWeight(preset, index));
  }
  return BLOCK;
}

/** Returns the address to which to copy the `NETWORK_BYTES` of network.bin, once. */
export function botNetwork(): i32 {
  return NETWORK;
}

/** Ranks the moves of the position in the bot's block, writes them there best first, and returns how many. */
export function botThink(): i32 {
  if (!areFieldsValid()) return Failure.BadField;
  if (readField(BotField.Learned) !== 0 && !hasNetwork()) return Failure.BadFormat;
  if (!isValidBoard(BLOCK + BOT_ROWS)) return Failure.BadBoard;
  const misplaced = checkStart(BLOCK + BOT_ROWS, queued(0), readField(BotField.Start));
  if (misplaced !== 0) return misplaced;
  for (let move = 0; move < readField(BotField.GivenMoves); move++) {
    const failure = checkMove(movePiece(move), movePlacement(move));
    if (failure !== 0) return failure;
  }
  return think(BOT_MAX_QUEUE);
}
