// The rival's field, under a tag that says how far the run has got and how the player stands against it.
// On a phone, neither field has room for those figures.

import "../../versus/versus.css";
import "./race.css";
import { Field } from "#spec/game.ts";
import type { CoreGame } from "../../../engine/game.ts";
import type { GameState } from "../../../engine/game-state.ts";
import { t } from "../../../language/t.ts";
import { linesOfGoal } from "../../../play/tally.ts";
import type { Track } from "../../../replay/track.ts";
import { formatSplit } from "../../field/best-figures.ts";
import { FieldView } from "../../field/field-view.ts";
import type { Companion } from "../../solo/plan.ts";
import { h } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";

const ENDED = -1;

export class RivalView implements Companion {
  readonly field: FieldView = new FieldView(t("Your rival's board"));
  private readonly standing: HTMLElement = h("span", { className: "race-standing" });
  private readonly gap: HTMLElement = h("span", { className: "race-gap" });
  private readonly state: GameState;
  /** What the two texts were last written for. */
  private shownStanding: number | undefined = undefined;
  private shownGap: number | undefined = undefined;

  /** `splits` are the run's `lineTimes` in a race against the clock. A game for points has none. */
  constructor(
    private readonly track: Track<CoreGame>,
    private readonly splits: readonly number[] | undefined,
  ) {
    this.state = track.game.state;
    const { element, frame } = this.field;
    const tag = h("p", { className: "player-tag race-tag" }, h("b", {}, t("Rival")), this.standing, this.gap);
    element.classList.add("versus", "rival");
    frame.append(tag);
  }

  startBeside({ element, state }: FieldView): void {
    const own = state as GameState;
    element.classList.add("versus", "own");
    this.field.stopListening();
    if (own.time > 0) this.track.seek(own.time);
    else this.track.seekLock(0);
    this.field.show(this.track.game);
    this.showTag(own);
  }

  keepUpWith(own: GameState): void {
    this.track.playTo(own.time);
    this.showTag(own);
  }

  private showTag(own: GameState): void {
    if (this.splits) {
      this.showLinesLeft();
      this.showSplit(own, this.splits);
    } else {
      this.showScores(own);
    }
  }

  private showLinesLeft(): void {
    const { state, track } = this;
    const left = track.time < track.duration ? state.field(Field.GoalAmount) - linesOfGoal(state) : ENDED;
    if (left === this.shownStanding) return;
    this.shownStanding = left;
    const end =
      track.result.status === "won"
        ? t("Finished | of a rival in a race")
        : t("Out | of a player who has lost");
    this.standing.textContent =
      left === ENDED ? end : t("{lines} left | lines still to clear", { lines: formatCount(left) });
  }

  /** A game that was resumed between clears does not know when its last line came, so it waits for the next. */
  private showSplit(own: GameState, splits: readonly number[]): void {
    const lines = linesOfGoal(own);
    if (lines === this.shownGap) return;
    this.shownGap = lines;
    const isKnown = lines > 0 && lines <= splits.length && own.field(Field.LockLines) > 0;
    const behind = own.field(Field.LockTime) - splits[lines - 1];
    this.showGap(isKnown ? formatSplit(behind) : undefined, behind > 0);
  }

  private showScores(own: GameState): void {
    const score = this.state.field(Field.Score);
    const lead = own.field(Field.Score) - score;
    if (score === this.shownStanding && lead === this.shownGap) return;
    this.shownStanding = score;
    this.shownGap = lead;
    this.standing.textContent = formatCount(score);
    this.showGap((lead < 0 ? "−" : "+") + formatCount(Math.abs(lead)), lead < 0);
  }

  private showGap(text: string | undefined, isBehind: boolean): void {
    this.gap.textContent = text ? t("You {gap} | ahead or behind, as in You +1.5", { gap: text }) : "";
    this.gap.classList.toggle("behind", isBehind);
  }
}
