// A review as text: its figures, a graph, and each moment as small boards side by side.

import type { Cell } from "../../../engine/types.ts";
import { formatCount, formatTime } from "../../../formats/figures.ts";
import type { GradeGoal } from "../../../search/types.ts";
import type { GradedMove, LineStep, Mark, MarkKind, Review } from "../../../study/review/types.ts";
import {
  describeLoss,
  describeOpener,
  describeReason,
  GRADE_WORDS,
  HABIT_WORDS,
  MARK_WORDS,
} from "../../../study/review/words.ts";
import { drawPanels, inLines, type Panel } from "../../drawing.ts";

export const GOAL_WORDS: Record<GradeGoal, string> = {
  attack: "attack and safety",
  dig: "digging down",
  clean: "a clean stack and few keys",
};

const BARS = "▁▂▃▄▅▆▇█";
const GRAPH_WIDTH = 72;
const BOARDS_A_LINE = 6;
export const LEGEND = `Each row of boards is a line of play. # is the stack, and % is garbage. = and ~ are those in a row that clears.
x is a cell that the reason speaks of, and +4 is an attack of four lines. The queue starts with the piece in play.`;
/** Those that the grades do not count already. */
const OTHER_MARKS: readonly MarkKind[] = ["missedSpin", "missedPerfectClear", "finesse", "slow"];

/** Each bar is the lowest of its moves, so that no dip is lost. */
function drawGraph(moves: readonly GradedMove[]): string[] {
  const groups = inLines(moves, Math.ceil(moves.length / GRAPH_WIDTH));
  const bars = groups.map((group) => {
    const lowest = Math.min(...group.map(({ evaluation }) => evaluation));
    return BARS[Math.round((lowest / 100) * (BARS.length - 1))];
  });
  const blunders = groups
    .map((group) => (group.some(({ grade }) => grade === "blunder") ? "^" : " "))
    .join("");
  return [bars.join(""), ...(blunders.includes("^") ? [`${blunders} (^ is a blunder)`] : [])];
}

function drawLine(
  name: string,
  line: readonly LineStep[],
  goal: GradeGoal,
  stressed: readonly Cell[] = [],
): string[] {
  const panels = line.map(({ board, move, rows, attack }, index): Panel => {
    const label = `${index === 0 ? name : "then"}${goal === "attack" && attack > 0 ? ` +${attack}` : ""}`;
    return {
      board,
      ...move,
      label,
      stressed: index === 0 ? stressed : [],
      clearing: rows,
      showsGarbage: true,
    };
  });
  return inLines(panels, BOARDS_A_LINE).flatMap(drawPanels);
}

/** What a player saw, and both lines of play. With no line, the move played stands alone. */
export function drawLines(
  { position, played, line, better, reason }: Omit<Mark, "kind" | "move">,
  goal: GradeGoal,
): string[] {
  const { board, queue, hold, incoming } = position;
  const own = line.length > 0 ? line : [{ board, move: played, rows: [], attack: 0 }];
  return [
    `Queue ${queue}, hold ${hold ?? "empty"}, stack ${board.length}${incoming > 0 ? `, ${incoming} incoming` : ""}`,
    ...drawLine("played", own, goal, reason.cells),
    ...drawLine("better", better, goal),
  ];
}

function drawMark(mark: Mark, { moves, unit, goal }: Review): string[] {
  const { kind, move, better, reason } = mark;
  const graded = moves[move];
  const name = kind === "mistake" ? GRADE_WORDS[graded.grade] : MARK_WORDS[kind];
  const cost = better.length > 0 && graded.loss > 0 ? ` ${describeLoss(graded, unit)}` : "";
  return [
    "",
    `Piece ${move + 1} at ${formatTime(graded.time)}: ${name}.${cost}`,
    describeReason(reason),
    ...drawLines(mark, goal),
  ];
}

export function drawReview(review: Review, all: boolean): string {
  const { accuracy, goal, moves, grades, counts, habit, marks, costliest } = review;
  if (accuracy === null) return "No piece was placed, so there is nothing to review.";
  const tally = (entries: [string, number][]): string =>
    entries.map(([name, count]) => `${name} ${formatCount(count)}`).join(", ") || "none";
  const lines = [
    `Accuracy ${accuracy.toFixed(1)}%, judged by ${GOAL_WORDS[goal]}`,
    ...(review.complete ? [] : [`Only the first ${formatCount(moves.length)} pieces were reviewed.`]),
    ...(review.opener ? [describeOpener(review.opener)] : []),
    `Grades: ${tally(Object.entries(grades))}`,
    `Also marked: ${tally(
      OTHER_MARKS.filter((kind) => counts[kind] > 0).map((kind) => [
        MARK_WORDS[kind].toLowerCase(),
        counts[kind],
      ]),
    )}`,
    ...drawGraph(moves),
  ];
  if (habit) {
    const { name, advice } = HABIT_WORDS[habit.id];
    const share = `${Math.round(100 * habit.share)}% of the loss, in ${habit.moves} of the moves`;
    lines.push(`Habit: ${name.toLowerCase()} (${share}).`, advice);
  }
  const shown = all ? marks : costliest.map((index) => marks[index]);
  if (shown.length > 0) lines.push("", `${all ? "Every mark" : "What cost most"}:`, LEGEND);
  lines.push(...shown.flatMap((mark) => drawMark(mark, review)));
  if (shown.length < marks.length) lines.push("", "Add --all to see every mark.");
  return lines.join("\n");
}
