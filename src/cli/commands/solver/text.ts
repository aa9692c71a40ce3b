// The solver's answers, for people.

import { WIDTH } from "#spec/rules.ts";
import { formatCount } from "../../../formats/figures.ts";
import type { Cover, Paths, Percent, Saves, Solution } from "../../../study/solver/types.ts";
import { fitting, GAP, inLines } from "../../drawing.ts";

const FAILURES_SHOWN = 100;
/** Each piece's usual colour, among a terminal's 256. */
const COLOURS: Record<string, number> = { I: 51, O: 226, T: 171, S: 46, Z: 203, J: 69, L: 208 };

/** It never rounds to all or to none. */
function share(count: number, total: number): string {
  const percent = (100 * count) / total;
  return `${(count === 0 || count === total ? percent : Math.min(Math.max(percent, 0.01), 99.99)).toFixed(2)}%`;
}

function shareOfQueues(count: number, total: number): string {
  return `${share(count, total)} (${formatCount(count)} of ${formatCount(total)})`;
}

function listFailures(failed: readonly string[]): string[] {
  if (failed.length === 0) return [];
  const lines = inLines(failed.slice(0, FAILURES_SHOWN), fitting(failed[0].length + 1)).map((line) =>
    line.join(" "),
  );
  const more = failed.length - FAILURES_SHOWN;
  if (more > 0) lines.push(`and ${formatCount(more)} more, which --json lists`);
  return ["Queues that fail:", ...lines, ""];
}

function drawRow(row: string): string {
  const plain = row.replace(/G/g, "#");
  if (!process.stdout.isTTY || !process.stdout.hasColors(256)) return plain;
  return plain.replace(/([A-Z])\1*/g, (run, piece) => `\x1b[30;48;5;${COLOURS[piece]}m${run}\x1b[0m`);
}

/** Boards side by side, numbered from 1, with their fumens below. */
function drawSolutions(solutions: readonly Solution[], indexes: readonly number[], total: number): string[] {
  const width = WIDTH + GAP.length;
  return inLines(indexes, fitting(width)).flatMap((group) => [
    group
      .map((index) => `${index + 1} ${share(solutions[index].queues, total)}`.padEnd(width))
      .join("")
      .trimEnd(),
    ...solutions[group[0]].board.map((_, row) =>
      group.map((index) => drawRow(solutions[index].board[row])).join(GAP),
    ),
    ...group.map((index) => `${index + 1}: ${solutions[index].fumen}`),
    "",
  ]);
}

export function describePercent({
  solved,
  total,
  failed,
  saves,
}: Omit<Percent, "ms"> & Partial<Saves>): string {
  return [
    ...listFailures(failed),
    `Queues that make a perfect clear: ${shareOfQueues(solved, total)}`,
    ...Object.entries(saves ?? {}).map(
      ([piece, count]) => `  and save ${piece}: ${shareOfQueues(count, total)}`,
    ),
  ].join("\n");
}

/** What matters most comes last, where it stays in view. */
export function describePaths({ solutions, minimal, isSmallest, solved, total }: Paths): string {
  const learnt = new Set(minimal);
  const others = [...solutions.keys()].filter((index) => !learnt.has(index));
  const section = (title: string, indexes: readonly number[]): string[] =>
    indexes.length > 0 ? [title, "", ...drawSolutions(solutions, indexes, total)] : [];
  const caution = isSmallest ? "" : " (this set may not be the smallest: the proof would take too long)";
  return [
    ...section("Solutions that you can do without, each with its share of queues:", others),
    ...section("Solutions to learn, each with its share of queues:", minimal),
    describePercent({ solved, total, failed: [] }),
    `Solutions: ${formatCount(solutions.length)}`,
    `Fewest to learn: ${formatCount(minimal.length)}${caution}`,
  ].join("\n");
}

export function describeCover({ covered, setups, total, failed }: Cover): string {
  const each = setups.map((count, index) => `  setup ${index + 1}: ${shareOfQueues(count, total)}`);
  return [
    ...listFailures(failed),
    `Queues that build ${setups.length > 1 ? "any" : "the"} setup: ${shareOfQueues(covered, total)}`,
    ...(setups.length > 1 ? each : []),
  ].join("\n");
}
