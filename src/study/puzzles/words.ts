// Puzzles and lessons in a player's words.

import { t } from "../../language/t.ts";
import type { GradeGoal } from "../../search/types.ts";
import type { Attempt } from "./attempt.ts";
import type { Lesson } from "./course.ts";
import { type PuzzleGoal, progressOf } from "./goal.ts";
import type { Puzzle } from "./puzzle.ts";

export function lessonWords(id: Lesson["id"]): { title: string; why: string; how: string } {
  return {
    hold: {
      title: t("Hold | title of a lesson"),
      why: t("Hold gives you a choice of two pieces, so a bad piece need not make a hole."),
      how: t("This piece does not fit. Hold it, and place the next one."),
    },
    quad: {
      title: t("The quad | title of a lesson"),
      why: t("Four lines at once score double, and send four lines in a battle."),
      how: t("Rotate the long piece upright, and drop it into the gap at the right."),
    },
    tuck: {
      title: t("The tuck | title of a lesson: sliding a piece under an overhang"),
      why: t("A tuck fills a gap that no drop can reach, so it mends a mistake with one piece."),
      how: t("Soft drop to the floor, move left under the roof, then hard drop."),
    },
    tSpin: {
      title: t("The T-spin | title of a lesson"),
      why: t("A T-spin double sends as much as a quad, with only half the lines."),
      how: t("Rotate right, soft drop into the gap, rotate right again, then hard drop."),
    },
    perfectClear: {
      title: t("The perfect clear | title of a lesson"),
      why: t("An empty board earns a large bonus, in points and in attack."),
      how: t("Fill both lines, and leave no cell behind."),
    },
  }[id];
}

/** An order with no full stop, such as "Make a T-spin double". */
export function describeGoal({ kind, count }: PuzzleGoal): string {
  switch (kind) {
    case "perfect-clear":
      return t("Clear the whole board");
    case "t-spin":
      return [t("Make a T-spin single"), t("Make a T-spin double"), t("Make a T-spin triple")][count - 1];
    case "combo":
      return t("Clear lines with {count, plural, one {# piece} other {# pieces}} in a row", { count });
    case "dig":
      return t("Clear {count, plural, one {# grey line} other {# grey lines}}", { count });
    case "lines":
      return t("Clear {count, plural, one {# line} other {# lines}}", { count });
    case "quad":
      return t("Clear four lines at once");
    case "tuck":
      return t("Slide a piece under an overhang");
    case "hold":
      return t("Hold, then place the other piece");
  }
}

function goodMoveWords(goal: GradeGoal): string {
  return {
    attack: t("Find a good move for a battle"),
    dig: t("Find a good move to dig down"),
    clean: t("Find a move that keeps the stack clean"),
  }[goal];
}

export function goalWords({ goal }: Puzzle): string {
  return typeof goal === "string" ? goodMoveWords(goal) : describeGoal(goal);
}

/** The pieces left, after the lines done so far if the goal counts lines. */
export function tallyWords({ puzzle: { goal }, judge }: Attempt): string {
  const done = typeof goal === "string" ? 0 : progressOf(goal, judge.turns);
  const count = judge.piecesLeft;
  return done > 0
    ? t("{done, number} done, {count, plural, one {# piece} other {# pieces}} left | done: lines cleared", {
        done,
        count,
      })
    : t("{count, plural, one {# piece} other {# pieces}} left", { count });
}

export function failureWords({ puzzle, judge, practice }: Attempt): string {
  if (typeof puzzle.goal === "string") return t("There is a clearly better move.");
  if (judge.piecesLeft === 0) return t("No pieces are left.");
  return practice.game.state.playing ? t("The combo is broken.") : t("The stack reached the top.");
}
