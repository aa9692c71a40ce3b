// Everything that follows from a lock, in the order of the rules.

import { AS_USUAL, GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { Rule, RuleSwitch } from "#spec/rule-table.ts";
import { Goal, Status, VISIBLE_HEIGHT } from "#spec/rules.ts";
import { popcnt } from "../board/bits.ts";
import { words } from "../memory/views.ts";
import { takeNext } from "./bag.ts";
import { countDug, topUpDig } from "./dig.ts";
import { count } from "./fields.ts";
import { cancelIncoming, raiseIncoming } from "./garbage.ts";
import { gameRule } from "./rules.ts";
import { scoreLock } from "./scoring.ts";
import { endGame, spawn, startAfresh } from "./spawn.ts";
import { judgeSpin } from "./spins.ts";
import { fullRowsAtPiece, holdsGarbage, isStackEmpty, removeRowsAtPiece, stampPiece } from "./stack.ts";

function recordLock(game: number, cleared: number, attack: number, sent: number): void {
  words[game + Field.LockTime] = words[game + Field.Time];
  words[game + Field.LockPiece] = words[game + Field.Piece];
  words[game + Field.LockRotation] = words[game + Field.Rotation];
  words[game + Field.LockX] = words[game + Field.X];
  words[game + Field.LockY] = words[game + Field.Y];
  words[game + Field.LockRows] = (cleared << words[game + Field.Y]) | (cleared >>> -words[game + Field.Y]);
  words[game + Field.LockAttack] = attack;
  words[game + Field.LockSent] = sent;
  words[game + Field.LockRisen] = 0;
  count(game, Field.Pieces, 1);
  count(game, Field.Attack, attack);
  count(game, Field.Sent, sent);
}

function reachedGoal(game: number): boolean {
  const goal = words[game + Field.Goal];
  if (goal !== Goal.Lines && goal !== Goal.Dig) return false;
  return words[game + (goal === Goal.Lines ? Field.Lines : Field.Dug)] >= words[game + Field.GoalAmount];
}

function playOn(game: number, cleared: number): number {
  if (reachedGoal(game)) return endGame(game, Status.Won);
  const survived = cleared === 0 ? raiseIncoming(game) : topUpDig(game);
  if (!survived && !startAfresh(game)) return endGame(game, Status.Lost);
  words[game + Field.HoldUsed] = 0;
  return spawn(game, takeNext(game));
}

/** Adds the piece in play to the stack, and returns the rows that cleared. `givenAttack` may be `AS_USUAL`. */
export function joinStack(game: number, spin: number, mayClear: boolean, givenAttack: number): number {
  stampPiece(game);
  const cleared = mayClear ? fullRowsAtPiece(game) : 0;
  const clearsGarbage = cleared !== 0 && holdsGarbage(game, cleared);
  if (cleared !== 0) {
    countDug(game, cleared);
    removeRowsAtPiece(game, cleared);
  }
  const perfect = cleared !== 0 && isStackEmpty(game);
  const earned = scoreLock(game, popcnt(cleared), spin, perfect, clearsGarbage);
  const attack = givenAttack === AS_USUAL ? earned : givenAttack;
  recordLock(game, cleared, attack, attack === 0 ? 0 : cancelIncoming(game, attack));
  return cleared;
}

/** Locks the piece in play where it is, and brings in the next. */
export function lock(game: number, spin: number): number {
  const lockedOut = words[game + Field.Y] >= VISIBLE_HEIGHT && gameRule(game, RuleSwitch.LockOut) !== 0;
  const cleared = joinStack(game, spin, !lockedOut, AS_USUAL);
  const lost = lockedOut && !startAfresh(game);
  return GameEvent.Lock | (lost ? endGame(game, Status.Lost) : playOn(game, cleared));
}

/** Locks the piece in play where it is, with the spin that it has earned. */
export function lockInPlace(game: number): number {
  return lock(game, judgeSpin(game, gameRule(game, Rule.Spins)));
}
