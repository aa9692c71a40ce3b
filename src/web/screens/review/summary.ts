// A review at a glance: its figures, the moments that cost most, and the habit behind the loss.

import type { Mark, MarkKind, Review } from "../../../study/review/types.ts";
import { GOAL_WORDS, HABIT_WORDS, MARK_WORDS } from "../../../study/review/words.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { actions, figures, linkButton, muted } from "../../widgets/widgets.ts";
import { markName, reasonOf } from "./moment.ts";

export function kindsIn({ counts }: Review): MarkKind[] {
  return (Object.keys(MARK_WORDS) as MarkKind[]).filter((kind) => counts[kind] > 0);
}

export function scoreView({ accuracy, grades }: Review): HTMLElement {
  const counts = Object.entries(grades).map(([grade, count]): [string, Child] => [grade, formatCount(count)]);
  return h(
    "div",
    { className: "review-score" },
    figures([["accuracy", `${accuracy?.toFixed(1)}%`], ...counts]),
  );
}

export function legendView(review: Review): HTMLElement {
  const items = kindsIn(review).map((kind) =>
    h("li", { "data-mark": kind }, `${MARK_WORDS[kind]} ${formatCount(review.counts[kind])}`),
  );
  return h("ul", { className: "review-legend", "aria-label": "Marks" }, ...items);
}

function habitView({ id, moves, share }: NonNullable<Review["habit"]>): Child[] {
  const { name, advice } = HABIT_WORDS[id];
  return [
    h("h2", {}, "The habit to work on"),
    h("p", {}, h("strong", {}, name), `: ${Math.round(100 * share)}% of the loss, in ${moves} of the moves.`),
    h("p", {}, advice),
    id === "keys" && actions(linkButton("Finesse drill", "#/drill")),
  ];
}

export function summaryView(review: Review, open: (mark: Mark) => void, puzzles: Child): HTMLElement {
  const { costliest, marks, habit, goal, complete, moves } = review;
  const item = (mark: Mark): HTMLElement =>
    h(
      "button",
      { type: "button", className: "button review-costly", onclick: () => open(mark) },
      h("strong", { "data-mark": mark.kind }, `${markName(mark, review)}, piece ${mark.move + 1}`),
      reasonOf(mark),
    );
  return h(
    "section",
    { className: "review-summary", "aria-label": "Summary" },
    h("h2", {}, "What cost most"),
    ...costliest.map((index) => item(marks[index])),
    costliest.length === 0 && h("p", {}, "No piece was badly placed."),
    ...(habit ? habitView(habit) : []),
    puzzles,
    muted(
      `Judged by ${GOAL_WORDS[goal]}.`,
      !complete && ` Only the first ${formatCount(moves.length)} pieces were reviewed.`,
    ),
  );
}
