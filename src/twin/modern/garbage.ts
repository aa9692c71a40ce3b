// Incoming attacks: they wait in line, and are cancelled or rise.

import { ATTACK_BYTES, ATTACK_HOLE, ATTACK_LINES, ATTACKS, Field } from "../../../assembly/spec/game.ts";
import {
  GARBAGE_DELAY,
  GARBAGE_PER_LOCK,
  MAX_ATTACK_LINES,
  MAX_WAITING_ATTACKS,
  WIDTH,
} from "../../../assembly/spec/rules.ts";
import { halves, words } from "../memory/views.ts";
import { count } from "./fields.ts";
import { randomBelow } from "./random.ts";
import { raiseStack } from "./stack.ts";

/** The address of a waiting attack, which the functions below take. */
export function attackAt(game: number, index: number): number {
  return (game << 2) + ATTACKS + index * ATTACK_BYTES;
}

export function linesOf(attack: number): number {
  return halves[(attack + ATTACK_LINES) >> 1];
}

export function holeOf(attack: number): number {
  return halves[(attack + ATTACK_HOLE) >> 1];
}

function isReady(game: number, attack: number): boolean {
  return words[game + Field.Time] - GARBAGE_DELAY >= words[attack >> 2];
}

export function receiveAttack(game: number, lines: number): void {
  const waiting = words[game + Field.WaitingAttacks];
  if (waiting === MAX_WAITING_ATTACKS) {
    const last = attackAt(game, waiting - 1);
    halves[(last + ATTACK_LINES) >> 1] = Math.min(linesOf(last) + lines, MAX_ATTACK_LINES);
    return;
  }
  const attack = attackAt(game, waiting);
  words[attack >> 2] = words[game + Field.Time];
  halves[(attack + ATTACK_LINES) >> 1] = lines;
  halves[(attack + ATTACK_HOLE) >> 1] = randomBelow(game, Field.GarbageRandom, WIDTH);
  words[game + Field.WaitingAttacks] = waiting + 1;
}

export function incomingLines(game: number, readyOnly: boolean): number {
  let lines = 0;
  for (let index = 0; index < words[game + Field.WaitingAttacks]; index++) {
    const attack = attackAt(game, index);
    if (!readyOnly || isReady(game, attack)) lines += linesOf(attack);
  }
  return lines;
}

/** Takes up to `limit` lines from the oldest attack, and returns how many it took. */
function takeFromOldest(game: number, limit: number): number {
  const oldest = attackAt(game, 0);
  const lines = linesOf(oldest);
  if (lines > limit) {
    halves[(oldest + ATTACK_LINES) >> 1] = lines - limit;
    return limit;
  }
  const waiting = words[game + Field.WaitingAttacks] - 1;
  const last = attackAt(game, waiting) >> 2;
  for (let at = oldest >> 2; at < last; at++) words[at] = words[at + (ATTACK_BYTES >> 2)];
  words[last] = 0;
  words[last + 1] = 0;
  words[game + Field.WaitingAttacks] = waiting;
  return lines;
}

/** Spends an attack on the incoming lines, and returns what is left to send. */
export function cancelIncoming(game: number, attack: number): number {
  let left = attack;
  while (left > 0 && words[game + Field.WaitingAttacks] > 0) left -= takeFromOldest(game, left);
  return left;
}

/** Raises the lines that have waited long enough. Returns false if they pushed a cell off the top. */
export function raiseIncoming(game: number): boolean {
  const oldest = attackAt(game, 0);
  let room = GARBAGE_PER_LOCK;
  while (room > 0 && words[game + Field.WaitingAttacks] > 0 && isReady(game, oldest)) {
    const hole = holeOf(oldest);
    const rows = takeFromOldest(game, room);
    room -= rows;
    count(game, Field.LockRisen, rows);
    if (!raiseStack(game, rows, hole, 0)) return false;
  }
  return true;
}
