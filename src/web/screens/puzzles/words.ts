// What the screen says of a puzzle as it is played.

import type { GradeGoal } from "../../../search/types.ts";
import type { Attempt } from "../../../study/puzzles/attempt.ts";
import { describeGoal, progressOf } from "../../../study/puzzles/goal.ts";
import type { Puzzle } from "../../../study/puzzles/puzzle.ts";
import { counted } from "../../widgets/format.ts";

const GOOD_MOVES: Record<GradeGoal, string> = {
  attack: "Find a good move for a battle",
  dig: "Find a good move to dig down",
  clean: "Find a move that keeps the stack clean",
};

export function goalWords({ goal }: Puzzle): string {
  return typeof goal === "string" ? GOOD_MOVES[goal] : describeGoal(goal);
}

/** The pieces left, after the rows done so far if the goal counts rows. */
export function tallyWords({ puzzle: { goal }, judge }: Attempt): string {
  const done = typeof goal === "string" ? 0 : progressOf(goal, judge.turns);
  return `${done > 0 ? `${done} done, ` : ""}${counted(judge.piecesLeft, "piece")} left`;
}

export function failureWords({ puzzle, judge, practice }: Attempt): string {
  if (typeof puzzle.goal === "string") return "There is a clearly better move.";
  if (judge.piecesLeft === 0) return "No pieces are left.";
  return practice.game.state.playing ? "The combo is broken." : "The stack reached the top.";
}
