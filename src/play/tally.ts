// What a game's end does not tell: its quads and spins, and in a race its splits.

import { Field } from "#spec/game.ts";
import { Goal, QUAD, Spin } from "#spec/rules.ts";
import type { GameState } from "../engine/game-state.ts";

export class ClearTally {
  quads = 0;
  /** Spins that cleared a line. */
  spins = 0;
  /** Item `n - 1` is the millisecond at which `n` lines of the goal were reached. In Dig, only garbage counts. */
  readonly lineTimes: number[] = [];

  /** Counts the piece that has just locked. */
  addLock(state: GameState): void {
    const lines = state.field(Field.LockLines);
    if (lines === 0) return;
    if (lines === QUAD) this.quads++;
    if (state.field(Field.LockSpin) !== Spin.None) this.spins++;
    while (this.lineTimes.length < linesOfGoal(state)) this.lineTimes.push(state.time);
  }
}

export function linesOfGoal(state: GameState): number {
  const goal = state.field(Field.Goal);
  if (goal !== Goal.Lines && goal !== Goal.Dig) return 0;
  return Math.min(state.field(goal === Goal.Dig ? Field.Dug : Field.Lines), state.field(Field.GoalAmount));
}
