// How a piece comes into play, from the previews or from hold, and how a game ends.

import { GameEvent } from "#spec/abi.ts";
import { Field, LastMove } from "#spec/game.ts";
import { NO_PIECE, spawnX } from "#spec/pieces.ts";
import { Rule, RuleSwitch } from "#spec/rule-table.ts";
import { Status } from "#spec/rules.ts";
import { words } from "../memory/views.ts";
import { takeNext } from "./bag.ts";
import { BLOCKED, spawnY } from "./fit.ts";
import { settle } from "./gravity.ts";
import { pauseShifting } from "./handling.ts";
import { hasResets, notePosition, renewResets } from "./lock-delay.ts";
import { gameRule } from "./rules.ts";
import { emptyStack } from "./stack.ts";

export function isPlaying(game: number): boolean {
  return words[game + Field.Status] === Status.Playing;
}

export function endGame(game: number, status: number): number {
  words[game + Field.Status] = status;
  return GameEvent.End;
}

/** The stack has reached the top. Empties it if the rules say so, and tells whether play goes on. */
export function startAfresh(game: number): boolean {
  if (gameRule(game, RuleSwitch.FreshStart) === 0) return false;
  emptyStack(game);
  words[game + Field.DigRows] = 0;
  return true;
}

export function spawn(game: number, piece: number): number {
  const y = spawnY(game, piece, words[game + Field.Combo] > 0);
  words[game + Field.Piece] = piece;
  words[game + Field.Rotation] = 0;
  words[game + Field.X] = spawnX(piece);
  words[game + Field.Y] = y === BLOCKED ? gameRule(game, Rule.SpawnRow) : y;
  words[game + Field.LastMove] = LastMove.Other;
  words[game + Field.FallProgress] = 0;
  if (y === BLOCKED) return startAfresh(game) ? spawn(game, piece) : endGame(game, Status.Lost);
  renewResets(game);
  notePosition(game);
  pauseShifting(game);
  const events = settle(game, 0);
  // It may have slid its resets away already. No call locks two pieces, so it locks in the next millisecond.
  if (!hasResets(game)) words[game + Field.LockWait] = 0;
  return events;
}

export function canHold(game: number): boolean {
  return words[game + Field.HoldUsed] === 0 && gameRule(game, RuleSwitch.Hold) !== 0;
}

/** Puts the piece in play into the hold, and returns the one that takes its place. */
export function swapHold(game: number): number {
  const held = words[game + Field.Hold];
  words[game + Field.Hold] = words[game + Field.Piece];
  words[game + Field.HoldUsed] = 1;
  return held === NO_PIECE ? takeNext(game) : held;
}

export function hold(game: number): number {
  return canHold(game) ? GameEvent.Hold | spawn(game, swapHold(game)) : 0;
}
