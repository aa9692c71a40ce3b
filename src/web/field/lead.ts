// What a game is played for, and how it stands against the best so far.

import { Field } from "#spec/game.ts";
import { Goal, GRAVITY_BY_LEVEL } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { formatDecimal } from "../../formats/figures.ts";

/** Which figures are large: the score, that and the time left, the lines left, those cleared, those sent, or none. */
export type LeadFigure = "score" | "timed" | "race" | "lines" | "sent" | "none";

/** A result to beat. */
export interface ResultToBeat {
  /** In place of "Best". */
  name?: string;
  /** The time of a race in ms, or else the score. */
  ranking: number;
  /** In a race: `splits[n - 1]` is the time at which `n` lines were reached. */
  splits?: readonly number[] | undefined;
}

/** Read from the game itself, so that a replay or an embedded game needs no mode. A race keeps one speed. */
export function leadOf(state: GameState): LeadFigure {
  const goal = state.field(Field.Goal);
  if (goal === Goal.Time) return "timed";
  if (goal !== Goal.Dig && state.field(Field.Gravity) === GRAVITY_BY_LEVEL) return "score";
  return goal === Goal.Endless ? "lines" : "race";
}

/** How many ms later than `best` a race reached `lines` of its `goal`. A best with no splits kept an even pace. */
export function splitAgainst(best: ResultToBeat, lines: number, goal: number, time: number): number {
  const reached = Math.min(lines, goal);
  return time - (best.splits?.[reached - 1] ?? Math.round((best.ranking * reached) / goal));
}

/** In seconds, with fewer decimals as it grows: −0.25, +12.5, +125. */
export function formatSplit(ms: number): string {
  const size = Math.abs(ms);
  return (ms > 0 ? "+" : "−") + formatDecimal(size / 1000, size < 10_000 ? 2 : size < 100_000 ? 1 : 0);
}
