// Boards as they are drawn, top row first. Unlike a game's, they may have full rows.

import { WIDTH } from "#spec/rules.ts";
import { Board } from "../../engine/board.ts";
import type { Cell } from "../../engine/types.ts";

export const EMPTY = ".";
export const GARBAGE = "G";

export function letterAt(board: readonly string[], [x, y]: Cell): string {
  return board[board.length - 1 - y]?.[x] ?? EMPTY;
}

export function withCells(board: readonly string[], cells: readonly Cell[], letter: string): string[] {
  const rows = [...board].reverse();
  for (const [x, y] of cells) {
    while (rows.length <= y) rows.push(EMPTY.repeat(WIDTH));
    rows[y] = rows[y].slice(0, x) + letter + rows[y].slice(x + 1);
  }
  return rows.reverse();
}

function isFull(row: string): boolean {
  return !row.includes(EMPTY);
}

/** The board, if it differs from what a game makes of it. */
export function drawnOf(board: readonly string[]): string[] | undefined {
  const drawn = Board.parse(board).toText();
  return drawn.some(isFull) ? drawn : undefined;
}

/** Where cells of a drawing lie once its full rows have cleared. */
export function afterClearing(board: readonly string[], cells: readonly Cell[]): Cell[] {
  const rows = [...board].reverse();
  return cells.map(([x, y]) => [x, y - rows.slice(0, y).filter(isFull).length]);
}
