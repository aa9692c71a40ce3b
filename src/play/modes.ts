// The solo modes: what each asks of the player, and which result is the better.

import type { GameOptions } from "../engine/options.ts";
import type { Goal, View } from "../engine/types.ts";

export interface Mode {
  /** Names the mode in links, records and replays, so it never changes. */
  id: string;
  goal?: Goal;
  /** A race is won by the least time; any other mode by the most points. */
  race: boolean;
  /** A mode with no end of its own: the player ends it, and it has no best. */
  relaxed?: boolean;
  /** How else its games differ from the standard one. */
  options?: GameOptions;
}

export const MODES: readonly Mode[] = [
  { id: "marathon", goal: { lines: 150 }, race: false },
  { id: "endless", race: false },
  { id: "sprint", goal: { lines: 40 }, race: true },
  { id: "ultra", goal: { ms: 120_000 }, race: false },
  ...[10, 18, 100].map((dig) => ({ id: `dig-${dig}`, goal: { dig }, race: true })),
  ...[20, 100].map((lines) => ({ id: `sprint-${lines}`, goal: { lines }, race: true })),
  {
    id: "zen",
    race: false,
    relaxed: true,
    options: { gravity: 0.5, rules: { lockDelay: 2000, freshStart: true } },
  },
];

/** What a player chooses for every mode. */
export type PlayerOptions = Pick<GameOptions, "handling" | "rules" | "kicks" | "spins">;

export function findMode(id: string): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

/** The daily game has another goal each day, so it is not among the modes that keep records. */
export function dailyMode(goal: Goal): Mode {
  return { id: "daily", goal, race: !("ms" in goal) };
}

/** A race keeps one speed throughout, so that only the player's own pace counts. */
export function optionsFor(mode: Mode, player: PlayerOptions): GameOptions {
  return {
    ...player,
    ...(mode.goal && { goal: mode.goal }),
    ...(mode.race && { gravity: 1 }),
    ...mode.options,
  };
}

/** The figure by which an ended game ranks. A race that was lost has none, nor has a relaxed game. */
export function rankingOf(mode: Mode, end: Pick<View, "status" | "time" | "score">): number | undefined {
  if (!mode.race) return end.score > 0 && !mode.relaxed ? end.score : undefined;
  return end.status === "won" ? end.time : undefined;
}

export function beats(mode: Pick<Mode, "race">, ranking: number, best: number | undefined): boolean {
  return best === undefined || (mode.race ? ranking < best : ranking > best);
}
