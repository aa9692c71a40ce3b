// A board typed as text, one row a line, top row first.

import { FULL_ROW, HEIGHT } from "../../assembly/spec/rules.ts";
import { formatBoard, parseBoard, parseModernBoard } from "../engine/board-text.ts";

/** Blank lines, and spaces around a row, are ignored. Messages name the line. */
export function parseTextBoard(text: string): string[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((row, index) => ({ row, number: index + 1 }))
    .filter(({ row }) => row.trim() !== "");
  if (lines.length === 0) throw new RangeError("there is no board or fumen here: the text is empty");
  if (lines.length > HEIGHT) throw new RangeError(`a board has ${HEIGHT} rows at most; got ${lines.length}`);
  try {
    return formatBoard(parseModernBoard(lines.map(({ row }) => row)));
  } catch (error) {
    const { message } = error as Error;
    throw new RangeError(
      message.replace(/^board row (\d+)/, (_, row) => `board line ${lines[row - 1].number}`),
    );
  }
}

/** Makes a drawing playable. Empty rows under filled ones stay, as they do in a game. */
export function withoutFullRows(board: readonly string[]): string[] {
  const { rows, colours } = parseBoard(board);
  const isKept = (_: number, y: number): boolean => rows[y] !== FULL_ROW;
  return formatBoard({ rows: rows.filter(isKept), colours: colours.filter(isKept) });
}
