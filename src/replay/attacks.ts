// Whether the garbage that a player received is what the others sent them.

import { formatTime } from "../formats/figures.ts";
import { attackIn, type IncomingAttack, type TimedEdges } from "../play/edges.ts";
import { ABSENT, type Attack, type Contestant } from "../play/round.ts";
import type { BattleGame } from "./types.ts";

/** A room lets an attack be about a second late. Much more than that, and it was dodged. */
const LONGEST_TRAVEL = 2000;

type Received = Attack & IncomingAttack;

/** How a round sees a recorded game. */
export function contestantOf({ result, exit }: Pick<BattleGame, "result" | "exit">): Contestant {
  return exit === "absent" ? ABSENT : { playing: result.status !== "lost" && !exit, time: result.time };
}

export function receivedIn({ times, edges }: TimedEdges): Received[] {
  const attacks: Received[] = [];
  edges.forEach((edge, index) => {
    const attack = attackIn(edge);
    if (attack) attacks.push({ time: times[index], ...attack });
  });
  return attacks;
}

function named({ time, lines }: Attack): string {
  return `an attack of ${lines} at ${formatTime(time)}`;
}

/** What the receiver, whose game ran until `end`, did wrong first. */
export function attackMismatch(sent: Attack[], received: Received[], end: number): string | undefined {
  for (let index = 0; index < Math.max(sent.length, received.length); index++) {
    const out: Attack | undefined = sent[index];
    const got: Received | undefined = received[index];
    if (got && (!out || got.lines !== out.lines || got.time < out.time))
      return `received ${named(got)} that was never sent`;
    if (got && (got.hole ?? got.delay) !== undefined) return `chose the hole or the delay of ${named(got)}`;
    if ((got?.time ?? end) > out.time + LONGEST_TRAVEL)
      return `was sent ${named(out)} but did not receive it in time`;
  }
  return undefined;
}

/** The same for attacks from several players, which land in the order in which a server learnt of them. */
export function unorderedMismatch(sent: Attack[], received: Received[], end: number): string | undefined {
  const sizes = new Map<number, { out: Attack[]; got: Received[] }>();
  for (const { lines } of [...sent, ...received])
    if (!sizes.has(lines)) sizes.set(lines, { out: [], got: [] });
  for (const attack of sent) sizes.get(attack.lines)?.out.push(attack);
  for (const attack of received) sizes.get(attack.lines)?.got.push(attack);
  for (const { out, got } of sizes.values()) {
    const fault = attackMismatch(out, got, end);
    if (fault) return fault;
  }
  return undefined;
}
