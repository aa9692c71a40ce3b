// What a paste changes in the problem on the screen.

import { SOLVER_MAX_LINES } from "#spec/solver.ts";
import { parsePiece } from "../../../engine/arguments.ts";
import { Board } from "../../../engine/board.ts";
import { PIECES } from "../../../engine/names.ts";
import type { Cell } from "../../../engine/types.ts";
import type { BoardPaste } from "../../../formats/board-paste.ts";
import { colouredCells } from "../../../formats/drawn-pieces.ts";
import { t } from "../../../language/t.ts";
import { possibleLines } from "../../../search/perfect-clear.ts";
import type { FillSettings } from "../../../study/solver/comment.ts";
import { describeNotes, type PasteNote } from "../../../study/solver/notes.ts";
import {
  clearQuestion,
  coverQuestion,
  fillQuestion,
  onlyField,
  parseFields,
  parseFillFields,
} from "../../../study/solver/question.ts";
import { drawSetup, parseColours } from "../../../study/solver/setup.ts";
import { type SetupQuery, SolverError } from "../../../study/solver/types.ts";
import { type Ask, BLANK, CHOICES, type Drawing, type FormProblem, MARKS, ROWS } from "./problem.ts";

export interface Paste {
  /** For `cover` they are all read at once. Any other question has one, and takes one of its pages. */
  pastes: BoardPaste[];
  /** Those of a field file's marks. */
  colours?: FillSettings;
}

interface PastedPage {
  changes: Partial<FormProblem>;
  notes: string[];
  /** Why the comment is not used, if the field is loaded without it. */
  refusal?: SolverError;
}

type Reading = { changes: Partial<FormProblem>; notes: PasteNote[] };

const USUAL_COLOURS = t(
  "Cells in the colour of I are to fill, those of O are the margin, and those of T are free.",
);

export function parsePaste(ask: Ask, text: string): Paste {
  const paste: Paste = ask === "setup" ? parseFillFields(text) : { pastes: parseFields(text) };
  if (ask !== "cover") onlyField(paste.pastes);
  return paste;
}

/** The usual four if pieces can fill those, and otherwise the fewest that they can. */
function linesFor(board: Board): number {
  const possible = possibleLines(board);
  if (possible.includes(BLANK.lines)) return BLANK.lines;
  return possible[0] ?? Math.min(Math.max(board.height, BLANK.lines), SOLVER_MAX_LINES);
}

function withRows(drawings: Drawing[]): Partial<FormProblem> {
  const fits = (rows: number): boolean => drawings.every(({ board }) => board.height <= rows);
  return { drawings, lines: ROWS.find(fits) ?? ROWS[ROWS.length - 1] };
}

function drawingOf({ board: rows, pieces }: SetupQuery): Drawing {
  const board = Board.parse(rows);
  if (!pieces) return { board };
  const placed = pieces.map(({ piece, cells }) => ({ piece: PIECES.indexOf(piece), cells: cells as Cell[] }));
  const hasTwins = new Set(pieces.map(({ piece }) => piece)).size < pieces.length;
  return { board: drawSetup(board, placed), split: hasTwins ? placed.map(({ cells }) => cells) : undefined };
}

/** The board in the screen's own colours. Any other becomes grey. */
function marked(board: Board, colours: FillSettings): Board {
  const coloured = colouredCells(board);
  return (["free", "margin", "fill"] as const).reduce((drawn, name) => {
    const pieces = colours[name] === undefined ? [] : parseColours(name, colours[name]);
    return drawn.painted(
      pieces.flatMap((piece) => coloured[piece]),
      parsePiece(name, MARKS[name]),
    );
  }, board.inGrey());
}

function read(ask: Ask, { pastes, colours }: Paste, index: number, ignoreComment: boolean): Reading {
  if (ask === "clear") {
    const { query, notes } = clearQuestion(pastes[0], index, { ignoreComment });
    const { board: rows, ...settings } = query;
    const board = Board.parse(rows).inGrey();
    return { changes: { lines: linesFor(board), ...settings, drawings: [{ board }] }, notes };
  }
  if (ask === "cover") {
    const { query, notes } = coverQuestion(pastes, { ignoreComment });
    const { setups, ...settings } = query;
    return { changes: { ...(settings as Partial<FormProblem>), ...withRows(setups.map(drawingOf)) }, notes };
  }
  const { query, notes } = fillQuestion(pastes[0], index, { ignoreComment, given: colours });
  const { board, fill, margin, free, ...settings } = query;
  const drawing = { board: marked(Board.parse(board), fill ? { fill, margin, free } : { ...MARKS }) };
  return { changes: { ...settings, ...withRows([drawing]) }, notes };
}

export function pastedPage(ask: Ask, paste: Paste, index: number, ignoreComment = false): PastedPage {
  try {
    const { changes, notes } = read(ask, paste, index, ignoreComment);
    for (const [name, values] of Object.entries<readonly unknown[]>(CHOICES)) {
      const value = changes[name as keyof typeof CHOICES];
      if (value !== undefined && !values.includes(value))
        // Not translated: the screen words it from its code and its text.
        throw new SolverError("comment", `the comment's number ${value} is out of range`, {}, String(value));
    }
    const namesColours = paste.colours || notes.some((note) => "settings" in note && note.settings.fill);
    return {
      changes,
      notes: [...describeNotes(notes), ...(ask === "setup" && !namesColours ? [USUAL_COLOURS] : [])],
    };
  } catch (error) {
    if (ignoreComment || !(error instanceof SolverError) || error.code !== "comment") throw error;
    return { ...pastedPage(ask, paste, index, true), refusal: error };
  }
}
