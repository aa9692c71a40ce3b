// The ways in which a replay can be other than it claims: in its result, its options or its garbage.

import { differingRules, rulesIn } from "../engine/rules.ts";
import { attackIn, type IncomingAttack, type TimedEdges } from "../play/edges.ts";
import type { GameRecording, Result } from "../play/recording.ts";
import { type Attack, roundOptions } from "../play/round.ts";
import type { Track } from "./track.ts";

/** A room lets an attack be about a second late. Much more than that, and it was dodged. */
const LONGEST_TRAVEL = 2000;

/** In a battle, it says in which `round` it is, and whose it is if one `player` has it. */
export type Mismatch = { round?: number; player?: number } & (
  | { code: "falseResult"; key: keyof Result; claimed: unknown; played: unknown }
  | { code: "lateInput" | "playsAbsent" | "unmarkedScript" }
  | { code: "unequalOption" | "extraOption"; option: string }
  | { code: "wrongOption"; option: string; given: unknown; wanted: unknown }
  | { code: "unsentAttack" | "shapedAttack" | "dodgedAttack"; attack: Attack }
);

export function falseClaims({ result, walk: { recording }, edgeCount }: Track): Mismatch[] {
  const found = (Object.keys(result) as (keyof Result)[])
    .filter((key) => result[key] !== recording.result[key])
    .map(
      (key): Mismatch => ({ code: "falseResult", key, claimed: recording.result[key], played: result[key] }),
    );
  return edgeCount < recording.edges.length ? [...found, { code: "lateInput" }] : found;
}

/** Each option by which the players did not begin alike, and as a round does. */
export function unfairOptions(games: readonly GameRecording[]): Mismatch[] {
  const first = games[0].options;
  const found: Mismatch[] = [];
  for (const { options } of games) {
    const { seed, handling, rules, kicks, spins } = options;
    const different: string[] = differingRules(rulesIn(first), rulesIn(options));
    for (const option of different.includes("preset") ? ["rules"] : different)
      found.push({ code: "unequalOption", option });
    if (seed !== first.seed) found.push({ code: "unequalOption", option: "seed" });
    const standard: Record<string, unknown> = { ...roundOptions(seed, { handling, rules, kicks, spins }) };
    const own: Record<string, unknown> = { ...options };
    for (const option of Object.keys({ ...standard, ...own })) {
      const [given, wanted] = [own[option], standard[option]];
      if (given === wanted) continue;
      if (wanted === undefined) found.push({ code: "extraOption", option });
      else found.push({ code: "wrongOption", option, given, wanted });
    }
  }
  return [...new Map(found.map((mismatch) => [JSON.stringify(mismatch), mismatch])).values()];
}

type Received = Attack & IncomingAttack;

export function receivedIn({ times, edges }: TimedEdges): Received[] {
  const attacks: Received[] = [];
  edges.forEach((edge, index) => {
    const attack = attackIn(edge);
    if (attack) attacks.push({ time: times[index], ...attack });
  });
  return attacks;
}

/** What the receiver, whose game ran until `end`, did wrong first, if anything. */
export function attackMismatch(sent: Attack[], received: Received[], end: number): Mismatch[] {
  for (let index = 0; index < Math.max(sent.length, received.length); index++) {
    const out: Attack | undefined = sent[index];
    const got: Received | undefined = received[index];
    if (got && (!out || got.lines !== out.lines || got.time < out.time))
      return [{ code: "unsentAttack", attack: got }];
    if (got && (got.hole ?? got.delay) !== undefined) return [{ code: "shapedAttack", attack: got }];
    if ((got?.time ?? end) > out.time + LONGEST_TRAVEL) return [{ code: "dodgedAttack", attack: out }];
  }
  return [];
}

/** The same for attacks from several players, which land in the order in which a server learnt of them. */
export function unorderedMismatch(sent: Attack[], received: Received[], end: number): Mismatch[] {
  const sizes = new Map<number, { out: Attack[]; got: Received[] }>();
  for (const { lines } of [...sent, ...received])
    if (!sizes.has(lines)) sizes.set(lines, { out: [], got: [] });
  for (const attack of sent) sizes.get(attack.lines)?.out.push(attack);
  for (const attack of received) sizes.get(attack.lines)?.got.push(attack);
  return [...sizes.values()].flatMap(({ out, got }) => attackMismatch(out, got, end)).slice(0, 1);
}
