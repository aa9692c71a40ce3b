// Everything that follows from a lock, in the order of the rules.

import { AS_USUAL, GameEvent } from "../spec/abi";
import { Field } from "../spec/game";
import { Rule, RuleSwitch } from "../spec/rule-table";
import { Goal, Status, VISIBLE_HEIGHT } from "../spec/rules";
import { takeNext } from "./bag";
import { countDug, topUpDig } from "./dig";
import { count, read, write } from "./fields";
import { cancelIncoming, raiseIncoming } from "./garbage";
import { gameRule } from "./rules";
import { scoreLock } from "./scoring";
import { endGame, spawn, startAfresh } from "./spawn";
import { judgeSpin } from "./spins";
import { fullRowsAtPiece, holdsGarbage, isStackEmpty, removeRowsAtPiece, stampPiece } from "./stack";

function recordLock(game: i32, cleared: i32, attack: i32, sent: i32): void {
  write(game, Field.LockTime, read(game, Field.Time));
  write(game, Field.LockPiece, read(game, Field.Piece));
  write(game, Field.LockRotation, read(game, Field.Rotation));
  write(game, Field.LockX, read(game, Field.X));
  write(game, Field.LockY, read(game, Field.Y));
  write(game, Field.LockRows, rotl(cleared, read(game, Field.Y)));
  write(game, Field.LockAttack, attack);
  write(game, Field.LockSent, sent);
  write(game, Field.LockRisen, 0);
  count(game, Field.Pieces, 1);
  count(game, Field.Attack, attack);
  count(game, Field.Sent, sent);
}

function reachedGoal(game: i32): bool {
  const goal = read(game, Field.Goal);
  if (goal !== Goal.Lines && goal !== Goal.Dig) return false;
  return read(game, goal === Goal.Lines ? Field.Lines : Field.Dug) >= read(game, Field.GoalAmount);
}

function playOn(game: i32, cleared: i32): i32 {
  if (reachedGoal(game)) return endGame(game, Status.Won);
  const survived = cleared === 0 ? raiseIncoming(game) : topUpDig(game);
  if (!survived && !startAfresh(game)) return endGame(game, Status.Lost);
  write(game, Field.HoldUsed, 0);
  return spawn(game, takeNext(game));
}

/** Adds the piece in play to the stack, and returns the rows that cleared. `givenAttack` may be `AS_USUAL`. */
export function joinStack(game: i32, spin: i32, mayClear: bool, givenAttack: i32): i32 {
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
export function lock(game: i32, spin: i32): i32 {
  const lockedOut = read(game, Field.Y) >= VISIBLE_HEIGHT && gameRule(game, RuleSwitch.LockOut) !== 0;
  const cleared = joinStack(game, spin, !lockedOut, AS_USUAL);
  const lost = lockedOut && !startAfresh(game);
  return GameEvent.Lock | (lost ? endGame(game, Status.Lost) : playOn(game, cleared));
}

/** The same, at a position where the piece fits and rests. */
export function lockAt(game: i32, rotation: i32, x: i32, y: i32, spin: i32): i32 {
  write(game, Field.Rotation, rotation);
  write(game, Field.X, x);
  write(game, Field.Y, y);
  return lock(game, spin);
}

/** Locks the piece in play where it is, with the spin that it has earned. */
export function lockInPlace(game: i32): i32 {
  return lock(game, judgeSpin(game, gameRule(game, Rule.Spins)));
}
