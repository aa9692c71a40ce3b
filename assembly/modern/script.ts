// The steps of a scripted game. Each leaves a game that a snapshot can hold.

import { Failure, GameEvent } from "../spec/abi";
import { Field, LastMove, QUEUE, ROWS, RULES } from "../spec/game";
import { PIECE_COUNT, Piece, spawnX } from "../spec/pieces";
import { Rule } from "../spec/rule-table";
import { HEIGHT, MAX_ATTACK_LINES, MAX_QUEUE, Spin, Status, WIDTH } from "../spec/rules";
import { SCRIPT_X_BIAS, SCRIPT_Y_BIAS, Script } from "../spec/script";
import { takeNext } from "./bag";
import { read, write } from "./fields";
import { BLOCKED, canMove, fits, ghostY, spawnY } from "./fit";
import { incomingLines, setIncoming } from "./garbage";
import { joinStack } from "./lock";
import { notePosition, renewResets } from "./lock-delay";
import { gameRule } from "./rules";
import { shapeEntry } from "./shapes";
import { canHold, endGame, swapHold } from "./spawn";
import { raiseStack } from "./stack";

function put(game: i32, rotation: i32, x: i32, y: i32, lastMove: i32): void {
  write(game, Field.Rotation, rotation);
  write(game, Field.X, x);
  write(game, Field.Y, y);
  write(game, Field.LastMove, lastMove);
}

function move(game: i32, value: i32): i32 {
  const turn = value & 3;
  const dx = ((value >> 2) & 31) - SCRIPT_X_BIAS;
  const rotation = (read(game, Field.Rotation) + turn) & 3;
  const x = read(game, Field.X) + dx;
  const y = read(game, Field.Y) + (value >> 7) - SCRIPT_Y_BIAS;
  if (!fits(game, shapeEntry(read(game, Field.Piece), rotation), x, y)) return Failure.DoesNotFit;
  put(game, rotation, x, y, turn !== 0 ? LastMove.Turn : LastMove.Other);
  notePosition(game);
  return turn !== 0 ? GameEvent.Turn : dx !== 0 ? GameEvent.Shift : GameEvent.Fall;
}

/** Only the script knows whether a blocked spawn loses, so the piece comes in above what blocks it. */
function enter(game: i32, piece: i32): i32 {
  const y = spawnY(game + ROWS, game + RULES, piece, false);
  write(game, Field.Piece, piece);
  put(game, 0, spawnX(piece), y === BLOCKED ? gameRule(game, Rule.SpawnRow) : y, LastMove.Other);
  while (!canMove(game, 0, 0)) {
    if (read(game, Field.Y) === HEIGHT - 1) return endGame(game, Status.Lost);
    write(game, Field.Y, read(game, Field.Y) + 1);
  }
  renewResets(game);
  notePosition(game);
  return 0;
}

/** Once rows are rising with it, the piece has landed, and must not fall into their holes. */
function land(game: i32): void {
  if (read(game, Field.Rising) === 0) write(game, Field.Y, ghostY(game));
}

function lock(game: i32, value: i32): i32 {
  const spin = value & 3;
  if (spin > (read(game, Field.Piece) === Piece.T ? Spin.Full : Spin.Mini)) return Failure.BadArgument;
  land(game);
  joinStack(game, spin, true, value >> 3);
  const risen = read(game, Field.Rising);
  write(game, Field.LockY, max(read(game, Field.LockY) - risen, 0));
  write(game, Field.LockRisen, risen);
  write(game, Field.Rising, 0);
  // The other game counted these in its own way.
  write(game, Field.Score, 0);
  write(game, Field.Level, read(game, Field.StartLevel));
  write(game, Field.HoldUsed, 0);
  return GameEvent.Lock | ((value & 4) !== 0 ? GameEvent.HardDrop : 0) | enter(game, takeNext(game));
}

function rise(game: i32, hole: i32, atLock: bool): i32 {
  if (atLock) {
    land(game);
    write(game, Field.Rising, min(read(game, Field.Rising) + 1, HEIGHT - 1));
    setIncoming(game, incomingLines(game, false) - 1);
  }
  raiseStack(game, 1, hole, 0);
  if (canMove(game, 0, 1)) write(game, Field.Y, read(game, Field.Y) + 1);
  return canMove(game, 0, 0) ? 0 : endGame(game, Status.Lost);
}

/** The pieces that have been dealt make room. */
function deal(game: i32, piece: i32): i32 {
  const used = min(read(game, Field.QueueUsed), read(game, Field.QueueLength));
  const left = read(game, Field.QueueLength) - used;
  if (left === MAX_QUEUE) return Failure.BadArgument;
  for (let at = game + QUEUE; at < game + QUEUE + left; at++) store<u8>(at, load<u8>(at + used));
  store<u8>(game + QUEUE + left, piece);
  write(game, Field.QueueUsed, 0);
  write(game, Field.QueueLength, left + 1);
  return 0;
}

/** Returns the events, or a failure if the step or its value is bad. */
export function playStep(game: i32, step: i32, value: i32): i32 {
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
export function showButton(game: i32, button: i32, down: i32): i32 {
  write(game, Field.Buttons, (read(game, Field.Buttons) & ~(1 << button)) | (down << button));
  return 0;
}
