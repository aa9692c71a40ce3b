// The steps of a scripted game. Each leaves a game that a snapshot can hold.

import { Failure, GameEvent } from "#spec/abi.ts";
import { Field, LastMove, QUEUE } from "#spec/game.ts";
import { PIECE_COUNT, Piece, spawnX } from "#spec/pieces.ts";
import { Rule } from "#spec/rule-table.ts";
import { HEIGHT, MAX_ATTACK_LINES, MAX_QUEUE, Spin, Status, WIDTH } from "#spec/rules.ts";
import { SCRIPT_X_BIAS, SCRIPT_Y_BIAS, Script } from "#spec/script.ts";
import { bytes, words } from "../memory/views.ts";
import { takeNext } from "./bag.ts";
import { BLOCKED, canMove, fits, ghostY, spawnY } from "./fit.ts";
import { incomingLines, setIncoming } from "./garbage.ts";
import { joinStack } from "./lock.ts";
import { notePosition, renewResets } from "./lock-delay.ts";
import { gameRule } from "./rules.ts";
import { shapeEntry } from "./shapes.ts";
import { canHold, endGame, swapHold } from "./spawn.ts";
import { raiseStack } from "./stack.ts";

function put(game: number, rotation: number, x: number, y: number, lastMove: number): void {
  words[game + Field.Rotation] = rotation;
  words[game + Field.X] = x;
  words[game + Field.Y] = y;
  words[game + Field.LastMove] = lastMove;
}

function move(game: number, value: number): number {
  const turn = value & 3;
  const dx = ((value >> 2) & 31) - SCRIPT_X_BIAS;
  const rotation = (words[game + Field.Rotation] + turn) & 3;
  const x = words[game + Field.X] + dx;
  const y = words[game + Field.Y] + (value >> 7) - SCRIPT_Y_BIAS;
  if (!fits(game, shapeEntry(words[game + Field.Piece], rotation), x, y)) return Failure.DoesNotFit;
  put(game, rotation, x, y, turn !== 0 ? LastMove.Turn : LastMove.Other);
  notePosition(game);
  return turn !== 0 ? GameEvent.Turn : dx !== 0 ? GameEvent.Shift : GameEvent.Fall;
}

/** Only the script knows whether a blocked spawn loses, so the piece comes in above what blocks it. */
function enter(game: number, piece: number): number {
  const y = spawnY(game, piece, false);
  words[game + Field.Piece] = piece;
  put(game, 0, spawnX(piece), y === BLOCKED ? gameRule(game, Rule.SpawnRow) : y, LastMove.Other);
  while (!canMove(game, 0, 0)) {
    if (words[game + Field.Y] === HEIGHT - 1) return endGame(game, Status.Lost);
    words[game + Field.Y]++;
  }
  renewResets(game);
  notePosition(game);
  return 0;
}

/** Once rows are rising with it, the piece has landed, and must not fall into their holes. */
function land(game: number): void {
  if (words[game + Field.Rising] === 0) words[game + Field.Y] = ghostY(game);
}

function lock(game: number, value: number): number {
  const spin = value & 3;
  if (spin > (words[game + Field.Piece] === Piece.T ? Spin.Full : Spin.Mini)) return Failure.BadArgument;
  land(game);
  joinStack(game, spin, true, value >> 3);
  const risen = words[game + Field.Rising];
  words[game + Field.LockY] = Math.max(words[game + Field.LockY] - risen, 0);
  words[game + Field.LockRisen] = risen;
  words[game + Field.Rising] = 0;
  // The other game counted these in its own way.
  words[game + Field.Score] = 0;
  words[game + Field.Level] = words[game + Field.StartLevel];
  words[game + Field.HoldUsed] = 0;
  return GameEvent.Lock | ((value & 4) !== 0 ? GameEvent.HardDrop : 0) | enter(game, takeNext(game));
}

function rise(game: number, hole: number, atLock: boolean): number {
  if (atLock) {
    land(game);
    words[game + Field.Rising] = Math.min(words[game + Field.Rising] + 1, HEIGHT - 1);
    setIncoming(game, incomingLines(game, false) - 1);
  }
  raiseStack(game, 1, hole, 0);
  if (canMove(game, 0, 1)) words[game + Field.Y]++;
  return canMove(game, 0, 0) ? 0 : endGame(game, Status.Lost);
}

/** The pieces that have been dealt make room. */
function deal(game: number, piece: number): number {
  const used = Math.min(words[game + Field.QueueUsed], words[game + Field.QueueLength]);
  const left = words[game + Field.QueueLength] - used;
  if (left === MAX_QUEUE) return Failure.BadArgument;
  const queue = (game << 2) + QUEUE;
  bytes.copyWithin(queue, queue + used, queue + used + left);
  bytes[queue + left] = piece;
  words[game + Field.QueueUsed] = 0;
  words[game + Field.QueueLength] = left + 1;
  return 0;
}

/** Returns the events, or a failure if the step or its value is bad. */
export function playStep(game: number, step: number, value: number): number {
  if (value < 0) return Failure.BadArgument;
  if (step === Script.Move) return move(game, value);
  if (step === Script.Hold && value === 0)
    return canHold(game) ? GameEvent.Hold | enter(game, swapHold(game)) : 0;
  if (step === Script.Lock && value >> 3 <= MAX_ATTACK_LINES) return lock(game, value);
  if ((step === Script.Rise || step === Script.LockRise) && value < WIDTH)
    return rise(game, value, step === Script.LockRise);
  if (step === Script.Deal && value < PIECE_COUNT) return deal(game, value);
  if (step === Script.End && value <= 1) return endGame(game, value === 1 ? Status.Won : Status.Lost);
  if (step !== Script.Incoming || value > MAX_ATTACK_LINES) return Failure.BadArgument;
  setIncoming(game, value);
  return 0;
}

/** Lights a button or puts it out, and does no more. */
export function showButton(game: number, button: number, down: number): number {
  words[game + Field.Buttons] = (words[game + Field.Buttons] & ~(1 << button)) | (down << button);
  return 0;
}
