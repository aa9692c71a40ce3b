// Incoming attacks: they wait in line, and are cancelled or rise.

import { copyBytes } from "../memory/slots";
import { AS_USUAL } from "../spec/abi";
import { ATTACK_BYTES, ATTACK_HOLE, ATTACK_LINES, ATTACKS, Field, RULES } from "../spec/game";
import { Rule } from "../spec/rule-table";
import { MAX_ATTACK_LINES, MAX_COUNT, MAX_WAITING_ATTACKS, WIDTH } from "../spec/rules";
import { cancellingPower } from "./attack";
import { count, randomBelow, read, write } from "./fields";
import { gameRule } from "./rules";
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
  return read(game, Field.Time) - gameRule(game, Rule.GarbageDelay) >= load<i32>(attack);
}

/** `hole` and `delay` may be `AS_USUAL`. */
export function receiveAttack(game: i32, lines: i32, hole: i32, delay: i32): void {
  const waiting = read(game, Field.WaitingAttacks);
  if (waiting === MAX_WAITING_ATTACKS) {
    const last = attackAt(game, waiting - 1);
    store<u16>(last, min(linesOf(last) + lines, MAX_ATTACK_LINES), ATTACK_LINES);
    return;
  }
  const attack = attackAt(game, waiting);
  // An attack with a delay of its own counts as having arrived that much sooner or later.
  const later = delay === AS_USUAL ? 0 : delay - gameRule(game, Rule.GarbageDelay);
  const arrival = min(read(game, Field.Time), MAX_COUNT - max(later, 0)) + later;
  store<i32>(attack, arrival);
  store<u16>(attack, lines, ATTACK_LINES);
  store<u16>(attack, hole === AS_USUAL ? randomBelow(game, Field.GarbageRandom, WIDTH) : hole, ATTACK_HOLE);
  write(game, Field.WaitingAttacks, waiting + 1);
}

export function incomingLines(game: i32, readyOnly: bool): i32 {
  let lines = 0;
  for (let index = 0; index < read(game, Field.WaitingAttacks); index++) {
    const attack = attackAt(game, index);
    if (readyOnly && !isReady(game, attack)) break;
    lines += linesOf(attack);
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

/** New lines come as one attack, and the oldest lines are the first to go. */
export function setIncoming(game: i32, lines: i32): void {
  let extra = incomingLines(game, false) - max(lines, 0);
  if (extra < 0) receiveAttack(game, -extra, AS_USUAL, AS_USUAL);
  while (extra > 0) extra -= takeFromOldest(game, extra);
}

/** Spends an attack on the incoming lines, and returns what is left to send. */
export function cancelIncoming(game: i32, attack: i32): i32 {
  if (read(game, Field.WaitingAttacks) === 0) return attack;
  const incoming = incomingLines(game, false);
  let power = cancellingPower(
    game + RULES,
    attack,
    incoming,
    read(game, Field.Pieces),
    read(game, Field.Sent),
  );
  while (power > 0 && read(game, Field.WaitingAttacks) > 0) power -= takeFromOldest(game, power);
  return max(attack - incoming, 0);
}

/** Perhaps gives the rest of an attack a hole in another column. */
function moveHole(game: i32, attack: i32): void {
  if (randomBelow(game, Field.GarbageRandom, 100) >= gameRule(game, Rule.HoleChange)) return;
  const hole = (holeOf(attack) + 1 + randomBelow(game, Field.GarbageRandom, WIDTH - 1)) % WIDTH;
  store<u16>(attack, hole, ATTACK_HOLE);
}

/** Raises the lines that have waited long enough. Returns false if they pushed a cell off the top. */
export function raiseIncoming(game: i32): bool {
  const oldest = attackAt(game, 0);
  let room = gameRule(game, Rule.GarbageCap);
  while (room > 0 && read(game, Field.WaitingAttacks) > 0 && isReady(game, oldest)) {
    const hole = holeOf(oldest);
    const wanders = gameRule(game, Rule.HoleChange) !== 0;
    if (wanders) moveHole(game, oldest);
    const rows = takeFromOldest(game, wanders ? 1 : room);
    room -= rows;
    count(game, Field.LockRisen, rows);
    if (!raiseStack(game, rows, hole, 0)) return false;
  }
  return true;
}
