// What a game is played for.

import { Field } from "#spec/game.ts";
import { Goal, GRAVITY_BY_LEVEL } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";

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
