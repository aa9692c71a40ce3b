// How a piece comes into play, from the previews or from hold, and how a game ends.

import { GameEvent } from "../spec/abi";
import { Field, LastMove, ROWS, RULES } from "../spec/game";
import { NO_PIECE, spawnX } from "../spec/pieces";
import { Rule, RuleSwitch } from "../spec/rule-table";
import { Status } from "../spec/rules";
import { takeNext } from "./bag";
import { read, write } from "./fields";
import { BLOCKED, spawnY } from "./fit";
import { settle } from "./gravity";
import { pauseShifting } from "./handling";
import { hasResets, notePosition, renewResets } from "./lock-delay";
import { gameRule } from "./rules";
import { emptyStack } from "./stack";

export function isPlaying(game: i32): bool {
  return read(game, Field.Status) === Status.Playing;
}

export function endGame(game: i32, status: i32): i32 {
  write(game, Field.Status, status);
  return GameEvent.End;
}

/** The stack has reached the top. Empties it if the rules say so, and tells whether play goes on. */
export function startAfresh(game: i32): bool {
  if (gameRule(game, RuleSwitch.FreshStart) === 0) return false;
  emptyStack(game);
  write(game, Field.DigRows, 0);
  return true;
}

export function spawn(game: i32, piece: i32): i32 {
  const y = spawnY(game + ROWS, game + RULES, piece, read(game, Field.Combo) > 0);
  write(game, Field.Piece, piece);
  write(game, Field.Rotation, 0);
  write(game, Field.X, spawnX(piece));
  write(game, Field.Y, y === BLOCKED ? gameRule(game, Rule.SpawnRow) : y);
  write(game, Field.LastMove, LastMove.Other);
  write(game, Field.FallProgress, 0);
  if (y === BLOCKED) return startAfresh(game) ? spawn(game, piece) : endGame(game, Status.Lost);
  renewResets(game);
  notePosition(game);
  pauseShifting(game);
  const events = settle(game, 0);
  // It may have slid its resets away already. No call locks two pieces, so it locks in the next millisecond.
  if (!hasResets(game)) write(game, Field.LockWait, 0);
  return events;
}

export function canHold(game: i32): bool {
  return read(game, Field.HoldUsed) === 0 && gameRule(game, RuleSwitch.Hold) !== 0;
}

/** Puts the piece in play into the hold, and returns the one that takes its place. */
export function swapHold(game: i32): i32 {
  const held = read(game, Field.Hold);
  write(game, Field.Hold, read(game, Field.Piece));
  write(game, Field.HoldUsed, 1);
  return held === NO_PIECE ? takeNext(game) : held;
}

export function hold(game: i32): i32 {
  return canHold(game) ? GameEvent.Hold | spawn(game, swapHold(game)) : 0;
}
