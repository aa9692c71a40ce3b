// Placements as small boards, side by side.

import { WIDTH } from "#spec/rules.ts";
import type { Placement, Spin } from "../engine/types.ts";
import { counted } from "../formats/figures.ts";
import type { Step } from "../search/types.ts";

type Drawn = Placement & { route?: Step[] | null };

const GAP = "   ";
const SPIN_LABELS: Record<Spin, string> = { none: "", mini: " mini", full: " spin" };

/** The stack is drawn as # whatever its colours, so that only the piece has letters. */
function drawBoard(board: readonly string[], piece: string, { cells }: Placement, height: number): string[] {
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from(board[board.length - 1 - y]?.replace(/[^.]/g, "#") ?? ".".repeat(WIDTH)),
  );
  for (const [x, y] of cells) rows[y][x] = piece;
  return rows.map((row) => row.join("")).reverse();
}

function describeRoute(route: Step[] | null): string {
  if (route === null) return "no route: the piece would run out of lock resets";
  return route.join(" ").replace(/(stepDown )\1+/g, (falls) => `stepDown×${falls.split(" ").length - 1} `);
}

function summary(piece: string, placements: readonly Drawn[]): string {
  if (placements.length === 0) return `${piece} has no placements: the stack blocks its spawn`;
  const spins = placements.filter(({ spin }) => spin !== "none").length;
  return `${counted(placements.length, "placement")} of ${piece}, ${spins} with a spin`;
}

export function drawPlacements(
  board: readonly string[],
  piece: string,
  placements: readonly Drawn[],
): string {
  const { columns = 80, isTTY } = process.stdout;
  const perLine = Math.max(1, Math.floor((columns + GAP.length) / (WIDTH + GAP.length)));
  const coloured = isTTY && process.stdout.hasColors();
  const lines: string[] = [];
  for (let first = 0; first < placements.length; first += perLine) {
    const group = placements.slice(first, first + perLine);
    const height = Math.max(board.length, ...group.flatMap(({ cells }) => cells.map(([, y]) => y + 1)));
    const boards = group.map((placement) => drawBoard(board, piece, placement, height));
    const labels = group.map(({ spin }, index) => `${first + index + 1}${SPIN_LABELS[spin]}`.padEnd(WIDTH));
    lines.push(labels.join(GAP).trimEnd());
    for (let row = 0; row < height; row++) {
      const line = boards.map((rows) => rows[row]).join(GAP);
      lines.push(coloured ? line.replace(/[A-Z]+/g, "\x1b[7m$&\x1b[27m") : line);
    }
    group.forEach(({ route }, index) => {
      if (route !== undefined) lines.push(`${first + index + 1}: ${describeRoute(route)}`);
    });
    lines.push("");
  }
  return [...lines, summary(piece, placements)].join("\n");
}
