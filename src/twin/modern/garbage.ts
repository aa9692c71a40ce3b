// Incoming attacks: they wait in line, and are cancelled or rise.

import { AS_USUAL } from "#spec/abi.ts";
import { ATTACK_BYTES, ATTACK_HOLE, ATTACK_LINES, ATTACKS, Field } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import { MAX_ATTACK_LINES, MAX_COUNT, MAX_WAITING_ATTACKS, WIDTH } from "#spec/rules.ts";
import { halves, words } from "../memory/views.ts";
import { cancellingPower } from "./attack.ts";
import { count, randomBelow } from "./fields.ts";
import { gameRule, rulesOf, wideRule } from "./rules.ts";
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
  return words[game + Field.Time] - wideRule(rulesOf(game), Rule.GarbageDelay) >= words[attack >> 2];
}

/** `hole` and `delay` may be `AS_USUAL`. */
export function receiveAttack(game: number, lines: number, hole: number, delay: number): void {
  const waiting = words[game + Field.WaitingAttacks];
  if (waiting === MAX_WAITING_ATTACKS) {
    const last = attackAt(game, waiting - 1);
    halves[(last + ATTACK_LINES) >> 1] = Math.min(linesOf(last) + lines, MAX_ATTACK_LINES);
    return;
  }
  const attack = attackAt(game, waiting);
  // An attack with a delay of its own counts as having arrived that much sooner or later.
  const later = delay === AS_USUAL ? 0 : delay - wideRule(rulesOf(game), Rule.GarbageDelay);
  const arrival = Math.min(words[game + Field.Time], MAX_COUNT - Math.max(later, 0)) + later;
  words[attack >> 2] = arrival;
  halves[(attack + ATTACK_LINES) >> 1] = lines;
  halves[(attack + ATTACK_HOLE) >> 1] =
    hole === AS_USUAL ? randomBelow(game, Field.GarbageRandom, WIDTH) : hole;
  words[game + Field.WaitingAttacks] = waiting + 1;
}

export function incomingLines(game: number, readyOnly: boolean): number {
  let lines = 0;
  for (let index = 0; index < words[game + Field.WaitingAttacks]; index++) {
    const attack = attackAt(game, index);
    if (readyOnly && !isReady(game, attack)) break;
    lines += linesOf(attack);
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

/** New lines come as one attack, and the oldest lines are the first to go. */
export function setIncoming(game: number, lines: number): void {
  let extra = incomingLines(game, false) - Math.max(lines, 0);
  if (extra < 0) receiveAttack(game, -extra, AS_USUAL, AS_USUAL);
  while (extra > 0) extra -= takeFromOldest(game, extra);
}

/** Spends an attack on the incoming lines, and returns what is left to send. */
export function cancelIncoming(game: number, attack: number): number {
  if (words[game + Field.WaitingAttacks] === 0) return attack;
  const incoming = incomingLines(game, false);
  let power = cancellingPower(
    rulesOf(game),
    attack,
    incoming,
    words[game + Field.Pieces],
    words[game + Field.Sent],
  );
  while (power > 0 && words[game + Field.WaitingAttacks] > 0) power -= takeFromOldest(game, power);
  return Math.max(attack - incoming, 0);
}

/** Perhaps gives the rest of an attack a hole in another column. */
function moveHole(game: number, attack: number): void {
  if (randomBelow(game, Field.GarbageRandom, 100) >= gameRule(game, Rule.HoleChange)) return;
  const hole = (holeOf(attack) + 1 + randomBelow(game, Field.GarbageRandom, WIDTH - 1)) % WIDTH;
  halves[(attack + ATTACK_HOLE) >> 1] = hole;
}

/** Raises the lines that have waited long enough. Returns false if they pushed a cell off the top. */
export function raiseIncoming(game: number): boolean {
  const oldest = attackAt(game, 0);
  let room = gameRule(game, Rule.GarbageCap);
  while (room > 0 && words[game + Field.WaitingAttacks] > 0 && isReady(game, oldest)) {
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
