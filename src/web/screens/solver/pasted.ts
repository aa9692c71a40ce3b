// What a page of a paste changes in the problem on the screen.

import { Board } from "../../../engine/board.ts";
import type { BoardPaste } from "../../../formats/board-paste.ts";
import { SolverError } from "../../../study/solver/error.ts";
import { possibleLines } from "../../../study/solver/problem.ts";
import { clearQuestion } from "../../../study/solver/question.ts";
import { BLANK, inGrey, LINES, type Problem } from "./problem.ts";

export interface PastedPage {
  changes: Partial<Problem>;
  notes: string[];
  /** Why the comment is not used, if the field is loaded without it. */
  refusal?: SolverError;
}

/** The usual four if pieces can fill those, and otherwise the fewest that they can. */
function linesFor(board: readonly string[]): number {
  const possible = possibleLines(Board.parse(board).rows);
  if (possible.includes(BLANK.lines)) return BLANK.lines;
  return possible[0] ?? Math.min(Math.max(board.length, BLANK.lines), LINES.length);
}

export function pastedPage(paste: BoardPaste, index: number, ignoreComment = false): PastedPage {
  try {
    const { query, notes } = clearQuestion(paste, index, { ignoreComment });
    const board = inGrey(query.board);
    return { changes: { lines: linesFor(board), ...query, board }, notes };
  } catch (error) {
    if (!(error instanceof SolverError) || error.code !== "comment") throw error;
    return { ...pastedPage(paste, index, true), refusal: error };
  }
}
