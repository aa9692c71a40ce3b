// Incoming attacks: they wait in line, and are cancelled or rise.

import { copyBytes } from "../memory/slots";
import { ATTACK_BYTES, ATTACK_HOLE, ATTACK_LINES, ATTACKS, Field } from "../spec/game";
import { GARBAGE_DELAY, GARBAGE_PER_LOCK, MAX_ATTACK_LINES, MAX_WAITING_ATTACKS, WIDTH } from "../spec/rules";
import { count, read, write } from "./fields";
import { randomBelow } from "./random";
import { raiseStack } from "./stack";

/** The address of a waiting attack, which the functions below take. */
export function attackAt(game: i32, index: i32): i32 {
  return game + ATTACKS + index * ATTACK_BYTES;
}

export function linesOf(attack: i32): i32 {
  return load<u16>(attack, ATTACK_LINES);
}

export function holeOf(attack: i32): i32 {
  return load<u16>(attack, ATTACK_HOLE);
}

function isReady(game: i32, attack: i32): bool {
  return read(game, Field.Time) - GARBAGE_DELAY >= load<i32>(attack);
}

export function receiveAttack(game: i32, lines: i32): void {
  const waiting = read(game, Field.WaitingAttacks);
  if (waiting === MAX_WAITING_ATTACKS) {
    const last = attackAt(game, waiting - 1);
    store<u16>(last, min(linesOf(last) + lines, MAX_ATTACK_LINES), ATTACK_LINES);
    return;
  }
  const attack = attackAt(game, waiting);
  store<i32>(attack, read(game, Field.Time));
  store<u16>(attack, lines, ATTACK_LINES);
  store<u16>(attack, randomBelow(game, Field.GarbageRandom, WIDTH), ATTACK_HOLE);
  write(game, Field.WaitingAttacks, waiting + 1);
}

export function incomingLines(game: i32, readyOnly: bool): i32 {
  let lines = 0;
  for (let index = 0; index < read(game, Field.WaitingAttacks); index++) {
    const attack = attackAt(game, index);
    if (!readyOnly || isReady(game, attack)) lines += linesOf(attack);
  }
  return lines;
}

/** Takes up to `limit` lines from the oldest attack, and returns how many it took. */
function takeFromOldest(game: i32, limit: i32): i32 {
  const oldest = attackAt(game, 0);
  const lines = linesOf(oldest);
  if (lines > limit) {
    store<u16>(oldest, lines - limit, ATTACK_LINES);
    return limit;
  }
  const waiting = read(game, Field.WaitingAttacks) - 1;
  copyBytes(oldest, oldest + ATTACK_BYTES, waiting * ATTACK_BYTES);
  store<u64>(attackAt(game, waiting), 0);
  write(game, Field.WaitingAttacks, waiting);
  return lines;
}

/** Spends an attack on the incoming lines, and returns what is left to send. */
export function cancelIncoming(game: i32, attack: i32): i32 {
  let left = attack;
  while (left > 0 && read(game, Field.WaitingAttacks) > 0) left -= takeFromOldest(game, left);
  return left;
}

/** Raises the lines that have waited long enough. Returns false if they pushed a cell off the top. */
export function raiseIncoming(game: i32): bool {
  const oldest = attackAt(game, 0);
  let room = GARBAGE_PER_LOCK;
  while (room > 0 && read(game, Field.WaitingAttacks) > 0 && isReady(game, oldest)) {
    const hole = holeOf(oldest);
    const rows = takeFromOldest(game, room);
    room -= rows;
    count(game, Field.LockRisen, rows);
    if (!raiseStack(game, rows, hole, 0)) return false;
  }
  return true;
}
