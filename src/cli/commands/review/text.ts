// A review as text: its figures, a graph, and each moment as small boards side by side.

import { formatCount, formatTime } from "../../../formats/figures.ts";
import type { GradedMove, Mark, MarkKind, Review } from "../../../study/review/types.ts";
import { describeReason, GOAL_WORDS, HABIT_WORDS, MARK_WORDS } from "../../../study/review/words.ts";
import { drawPanels, inLines, type Panel } from "../../drawing.ts";

const BARS = "▁▂▃▄▅▆▇█";
const GRAPH_WIDTH = 72;
const BOARDS_A_LINE = 6;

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

function drawMark({ kind, move, position, played, better, reason }: Mark, moves: Review["moves"]): string[] {
  const { time, grade } = moves[move];
  const name = kind === "mistake" ? grade : MARK_WORDS[kind].toLowerCase();
  const panels: Panel[] = [
    { board: position.board, ...played, label: "played", stressed: reason.cells },
    ...better.map(({ board, move }, index) => ({ board, ...move, label: index === 0 ? "better" : "then" })),
  ];
  const incoming = position.incoming > 0 ? `, ${position.incoming} incoming` : "";
  return [
    "",
    `Piece ${move + 1} at ${formatTime(time)}, ${name}: the ${played.piece} ${describeReason(reason)}.`,
    `Queue ${position.queue}, hold ${position.hold ?? "empty"}${incoming}`,
    ...inLines(panels, BOARDS_A_LINE).flatMap(drawPanels),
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
    `Grades: ${tally(Object.entries(grades))}`,
    `Marks: ${tally(
      Object.entries(counts)
        .filter(([, count]) => count > 0)
        .map(([kind, count]) => [MARK_WORDS[kind as MarkKind].toLowerCase(), count]),
    )}`,
    ...drawGraph(moves),
  ];
  if (habit) {
    const { name, advice } = HABIT_WORDS[habit.id];
    const share = `${Math.round(100 * habit.share)}% of the loss, in ${habit.moves} of the moves`;
    lines.push(`Habit: ${name.toLowerCase()} (${share}).`, advice);
  }
  const shown = all ? marks : costliest.map((index) => marks[index]);
  if (shown.length > 0)
    lines.push("", `${all ? "Every mark" : "What cost most"} (x shows the cells that the reason speaks of):`);
  lines.push(...shown.flatMap((mark) => drawMark(mark, moves)));
  if (shown.length < marks.length) lines.push("", "Add --all to see every mark.");
  return lines.join("\n");
}
