// How a game stands against the result to beat, under a field's large figures.

import { Field } from "#spec/game.ts";
import type { GameState } from "../../engine/game-state.ts";
import { formatDecimal } from "../../formats/figures.ts";
import { t } from "../../language/t.ts";
import { linesOfGoal } from "../../play/tally.ts";
import { formatRanking } from "../widgets/format.ts";
import type { LeadFigure, ResultToBeat } from "./lead.ts";
import { Figure, type Readouts } from "./readouts.ts";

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

export class BestFigures {
  private readonly split: Figure = new Figure(
    "split",
    t("Split | seconds ahead of or behind the best, at most 10 letters"),
    formatSplit,
  );
  private readonly best: Figure = new Figure("best", t("Best | the best result"), (best) =>
    formatRanking(this.lead === "race", best),
  );
  /** What they were last written for. */
  private lead: LeadFigure | undefined = undefined;
  private against: ResultToBeat | undefined = undefined;
  private progress = -1;

  constructor(private readonly readouts: Readouts) {}

  show(state: GameState, best: ResultToBeat | undefined): void {
    const { lead, score } = this.readouts;
    if (lead !== this.lead || best !== this.against) this.arrange(best);
    const progress = lead === "race" ? linesOfGoal(state) : state.field(Field.Score);
    if (!best || progress === this.progress) return;
    this.progress = progress;
    if (lead === "race") this.showSplit(state, progress, best);
    else score.element.classList.toggle("ahead", progress > best.ranking);
  }

  private arrange(best: ResultToBeat | undefined): void {
    const { lead, large, score } = this.readouts;
    Object.assign(this, { lead, against: best, progress: -1 });
    for (const { element } of [this.split, this.best]) element.remove();
    score.element.classList.remove("ahead");
    if (!best || lead === "none") return;
    if (lead === "race") large.append(this.split.element);
    large.append(this.best.element);
    if (best.name) this.best.name.textContent = best.name;
    this.best.forget();
    this.best.show(best.ranking);
  }

  /** A game that was resumed between clears does not know when its last line came, so it waits for the next. */
  private showSplit(state: GameState, lines: number, best: ResultToBeat): void {
    const { element } = this.split;
    element.hidden = lines === 0 || state.field(Field.LockLines) === 0;
    const split = splitAgainst(best, lines, state.field(Field.GoalAmount), state.field(Field.LockTime));
    this.split.show(split);
    element.className = split > 0 ? "behind" : "ahead";
  }
}
