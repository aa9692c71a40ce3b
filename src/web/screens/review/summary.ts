// A review at a glance: its counts, the moments that cost most, and the habit behind the loss.

import "./summary.css";
import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import type { GradeGoal } from "../../../search/types.ts";
import { accuracyOf, countGrades } from "../../../study/review/summary.ts";
import type { GradedMove, Review } from "../../../study/review/types.ts";
import {
  describeOpener,
  describeReason,
  GRADE_WORDS,
  HABIT_WORDS,
  MARK_WORDS,
} from "../../../study/review/words.ts";
import { habitHead } from "../../playback/habit-head.ts";
import { tileArt } from "../../widgets/art.ts";
import { type Child, h, setChildren, setText } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { logo } from "../../widgets/logo.ts";
import { openerRoute } from "../../widgets/routes.ts";
import { actions, button, linkButton, muted } from "../../widgets/widgets.ts";
import { smallPictures } from "./drawing.ts";
import { GRADES, gradeStack } from "./grade-stack.ts";
import type { ReviewedGame } from "./reviewed-game.ts";
import { placeWords } from "./words.ts";

export type MoveTest = (move: GradedMove, index: number) => boolean;

export const SUMMARY: string = t("Summary | of a review");
const JUDGED_BY: Record<GradeGoal, string> = {
  attack: t("Judged by attack and safety. | a game"),
  dig: t("Judged by digging down. | a game"),
  clean: t("Judged by a clean stack and few keys. | a game"),
};

/** Every count is of the same moves that the list, the graph and the keys go by. */
export class Score {
  readonly element: HTMLElement;
  private readonly counts: { test: MoveTest; count: HTMLElement; button: HTMLButtonElement }[] = [];
  private readonly accuracy: HTMLElement = h("b");
  private readonly stack: HTMLElement = h("div", { className: "review-stack" });
  private readonly progress: HTMLElement = muted();
  private readonly learn: HTMLButtonElement;
  private slow: number[] = [];

  /** `onFind` goes to the next move that passes a test. */
  constructor(
    private readonly game: ReviewedGame,
    title: string,
    pickers: Child[],
    private readonly onFind: (test: MoveTest) => void,
    onLearn: () => void,
  ) {
    this.learn = button(t("Learn from your mistakes"), onLearn, true);
    const grades = GRADES.map((grade) =>
      this.count(grade, GRADE_WORDS[grade], (move) => move.grade === grade),
    );
    const others = [
      this.count("other", MARK_WORDS.missedSpin, ({ reason }) => reason?.id === "missesSpin"),
      this.count("other", MARK_WORDS.missedPerfectClear, ({ reason }) => reason?.id === "missesPerfectClear"),
      this.count("other", MARK_WORDS.finesse, ({ finesse }) => (finesse?.wasted ?? 0) > 0),
      this.count("other", MARK_WORDS.slow, (_, index) => this.slow.includes(index)),
    ];
    const card = h(
      "div",
      { className: "review-card night tile" },
      h("h2", {}, title),
      h("p", { className: "review-accuracy" }, logo().firstChild as Node, t("Accuracy"), " ", this.accuracy),
      this.stack,
      h("div", { className: "review-counts" }, ...grades),
      h("div", { className: "review-counts others" }, ...others),
    );
    this.element = h(
      "section",
      { className: "review-score rows", "aria-label": SUMMARY },
      pickers.length > 0 && actions(...pickers),
      card,
      this.learn,
      this.progress,
    );
  }

  update(): void {
    const { moves, review, length, mistakes, problem } = this.game;
    this.slow = review?.marks.flatMap(({ kind, move }) => (kind === "slow" ? [move] : [])) ?? [];
    for (const { test, count, button } of this.counts) {
      const found = moves.filter(test).length;
      setText(count, formatCount(found));
      button.disabled = found === 0;
    }
    const accuracy = accuracyOf(moves);
    setText(
      this.accuracy,
      accuracy === null ? "…" : formatNumber(accuracy / 100, { style: "percent", minimumFractionDigits: 1 }),
    );
    setChildren(this.stack, tileArt(gradeStack(countGrades(moves), length)));
    this.learn.disabled = !review;
    this.learn.hidden = review !== undefined && mistakes.length === 0;
    this.progress.hidden = review ? mistakes.length > 0 : problem !== undefined;
    const graded = t("Moves graded: {done} of {all}…", {
      done: formatCount(moves.length),
      all: formatCount(length),
    });
    setText(this.progress, review ? t("There is no mistake or blunder in this game.") : graded);
  }

  private count(kind: string, name: string, test: MoveTest): HTMLElement {
    const count = h("b");
    const onclick = (): void => this.onFind(test);
    const button = h(
      "button",
      { type: "button", "data-grade": kind, onclick },
      h("span", {}, name),
      " ",
      count,
    );
    this.counts.push({ test, count, button });
    return button;
  }
}

function habitView({ id, share }: NonNullable<Review["habit"]>): HTMLElement {
  return h(
    "div",
    { className: "group" },
    h("h2", {}, t("The habit to work on")),
    habitHead(id, t("{share, number, ::percent} of what your habits cost", { share })),
    h("p", {}, HABIT_WORDS[id].advice),
    id === "keys" && actions(linkButton(t("Finesse drill"), "#/drill")),
  );
}

export function adviceOf(game: ReviewedGame, review: Review, open: (move: number) => void): Child[] {
  const { costliest, marks, habit, goal, complete, moves, opener } = review;
  function item(index: number): HTMLElement {
    const { grade, reason, played } = moves[index];
    const scene = { position: game.positionAt(index), move: played, crossed: reason?.cells };
    return h(
      "button",
      { type: "button", className: "button review-costly", onclick: () => open(index) },
      smallPictures([scene])(scene, placeWords(played)),
      h(
        "span",
        {},
        h("b", { "data-grade": grade }, GRADE_WORDS[grade]),
        " ",
        h("span", { className: "muted" }, t("Move {move}", { move: formatCount(index + 1) })),
        h("br"),
        reason ? describeReason(reason) : undefined,
      ),
    );
  }
  return [
    costliest.length > 0 &&
      h("h2", { className: "subhead" }, t("What cost most | title over the worst moves")),
    ...costliest.map((mark) => item(marks[mark].move)),
    habit !== null && habitView(habit),
    opener !== null &&
      h(
        "p",
        {},
        `${describeOpener(opener)} `,
        h("a", { href: openerRoute(opener.id) }, t("Train it | an opener")),
      ),
    muted(
      JUDGED_BY[goal],
      " ",
      !complete && t("Only the first {count, number} moves were reviewed.", { count: moves.length }),
    ),
  ];
}
