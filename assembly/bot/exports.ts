// The raw exports of the bot. They work on one block, which assembly/spec/bot.ts lays out.

import { overlaps } from "../board/collision";
import { clearBytes } from "../memory/slots";
import { heightOf, maskOf, shapeEntry } from "../modern/shapes";
import { isValidBoard } from "../search/board";
import { Failure } from "../spec/abi";
import {
  BOT_DEFAULT_NODES,
  BOT_MAX_WEIGHT,
  BOT_MOVES,
  BOT_ROWS,
  BOT_WEIGHTS,
  BotField,
  botFieldMax,
  botFieldMin,
} from "../spec/bot";
import { TUNED_WEIGHTS, WEIGHT_COUNT } from "../spec/bot-weights";
import { NO_PIECE, PIECE_COUNT, Piece, ROTATION_COUNT } from "../spec/pieces";
import { HEIGHT, Spin, WIDTH } from "../spec/rules";
import { placementRotation, placementSpin, placementX, placementY } from "../spec/search";
import { BLOCK, movePiece, movePlacement, queued, readField, weight, writeField } from "./block";
import { FULL_ROWS } from "./node";
import { pieceByHold, think } from "./think";

function areFieldsSound(): bool {
  for (let field = 0; field <= BotField.GivenMoves; field++) {
    if (readField(field) < botFieldMin(field) || readField(field) > botFieldMax(field)) return false;
  }
  for (let index = 0; index < readField(BotField.QueueLength); index++) {
    if (queued(index) >= PIECE_COUNT) return false;
  }
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    if (weight(index) < -BOT_MAX_WEIGHT || weight(index) > BOT_MAX_WEIGHT) return false;
  }
  return true;
}

function checkMove(piece: i32, placement: i32): i32 {
  if (piece === NO_PIECE || (piece !== queued(0) && piece !== pieceByHold())) return Failure.BadArgument;
  if (u32(placementSpin(placement)) > u32(piece === Piece.T ? Spin.Full : Spin.Mini))
    return Failure.BadArgument;
  if (placementRotation(placement) >= ROTATION_COUNT) return Failure.BadArgument;
  const shape = shapeEntry(piece, placementRotation(placement));
  const y = placementY(placement);
  if (placementX(placement) >= WIDTH || y > HEIGHT - heightOf(shape)) return Failure.DoesNotFit;
  const mask = maskOf(shape) << placementX(placement);
  return (mask & ~FULL_ROWS) !== 0 || overlaps(BLOCK + BOT_ROWS, y, mask) ? Failure.DoesNotFit : 0;
}

/** Fills the bot's block with the default fields and weights, an empty board and no queue. Returns its address. */
export function botSetup(): i32 {
  clearBytes(BLOCK, BOT_MOVES);
  writeField(BotField.Hold, NO_PIECE);
  writeField(BotField.Nodes, BOT_DEFAULT_NODES);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    store<i32>(BLOCK + BOT_WEIGHTS + 4 * index, TUNED_WEIGHTS[index]);
  }
  return BLOCK;
}

/** Ranks the moves of the position in the bot's block, writes them there best first, and returns how many. */
export function botThink(): i32 {
  if (!areFieldsSound()) return Failure.BadField;
  if (!isValidBoard(BLOCK + BOT_ROWS)) return Failure.BadBoard;
  for (let move = 0; move < readField(BotField.GivenMoves); move++) {
    const failure = checkMove(movePiece(move), movePlacement(move));
    if (failure !== 0) return failure;
  }
  return think();
}
