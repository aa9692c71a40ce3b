// Whom an attack goes to among more than two players. It uses only what a replay holds, so a replay can check it.

import { HEIGHT } from "#spec/rules.ts";
import type { GameState } from "../engine/game-state.ts";
import { scatter, seededRandom } from "../engine/random.ts";
import { countWhile } from "./edge-tools.ts";

/** Anyone, whoever last attacked me, or whoever is nearest to losing. Replays store the index. */
export const AIMS = ["random", "attacker", "weakest"] as const;
export type Aim = (typeof AIMS)[number];

/** It holds for the locks after `time`. */
export interface AimChange {
  time: number;
  aim: Aim;
}

/** A target is chosen from the round as it stood this long before, so no attack waits for a game that lags less. */
export const HINDSIGHT = 1000;
/** A knockout goes to the last attacker, if the attack was no longer ago than this. */
const KNOCKOUT_WITHIN = 15_000;

export function stackHeight(state: GameState): number {
  let height = HEIGHT;
  while (height > 0 && state.row(height - 1) === 0) height--;
  return height;
}

/** The last of a list in order of time that came before `time`. */
function lastBefore<Entry extends { time: number }>(entries: Entry[], time: number): Entry | undefined {
  return entries[countWhile(entries.length, (index) => entries[index].time < time) - 1];
}

/** A height is kept in one number with its time, as a replay can have millions. */
const HEIGHTS = HEIGHT + 1;

/** Each player's aims and heights must be added in order of time. */
export class Targets {
  readonly aims: AimChange[][];
  private readonly heights: number[][];
  private readonly hits: { time: number; attacker: number }[][];

  constructor(
    private readonly seed: number,
    players: number,
  ) {
    const lists = <Entry>(): Entry[][] => Array.from({ length: players }, () => []);
    this.aims = lists();
    this.heights = lists();
    this.hits = lists();
  }

  noteHeight(player: number, time: number, height: number): void {
    this.heights[player].push(time * HEIGHTS + height);
  }

  /** Drops the heights that no attack from `time` on can ask for. */
  forgetBefore(time: number): void {
    for (const [player, heights] of this.heights.entries())
      heights.splice(0, Math.max(this.heightsBefore(player, time - HINDSIGHT) - 1, 0));
  }

  /** Picks one of the rivals for an attack at `time`: at random, among those who suit the attacker's aim. */
  choose(attacker: number, time: number, rivals: number[]): number {
    const suited = this.suited(attacker, time, rivals);
    let mixed = this.seed;
    for (const part of [attacker, time]) mixed = scatter(mixed ^ (mixed >>> 15) ^ part);
    const target = suited[Math.floor(seededRandom(scatter(mixed ^ (mixed >>> 15)))() * suited.length)];
    // A server learns of attacks out of order, and must answer as a replay does.
    const hits = this.hits[target];
    const isEarlier = (at: number): boolean => (hits[at].time - time || hits[at].attacker - attacker) <= 0;
    hits.splice(countWhile(hits.length, isEarlier), 0, { time, attacker });
    return target;
  }

  /** Who knocked out a player that lost at `time`. */
  creditFor(player: number, time: number): number | null {
    const hit = lastBefore(this.hits[player], time);
    return hit && time - hit.time <= KNOCKOUT_WITHIN ? hit.attacker : null;
  }

  private heightsBefore(player: number, time: number): number {
    const heights = this.heights[player];
    return countWhile(heights.length, (index) => heights[index] < time * HEIGHTS);
  }

  private suited(attacker: number, time: number, rivals: number[]): number[] {
    const aim = lastBefore(this.aims[attacker], time)?.aim;
    if (aim === "attacker") {
      const last = lastBefore(this.hits[attacker], time - HINDSIGHT)?.attacker;
      return last !== undefined && rivals.includes(last) ? [last] : rivals;
    }
    if (aim !== "weakest") return rivals;
    const heights = rivals.map(
      (rival) => (this.heights[rival][this.heightsBefore(rival, time - HINDSIGHT) - 1] ?? 0) % HEIGHTS,
    );
    const highest = Math.max(...heights);
    return rivals.filter((_, index) => heights[index] === highest);
  }
}
