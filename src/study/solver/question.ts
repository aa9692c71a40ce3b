// The question that a pasted fumen or field file asks, for the commands, the screen and the library.
// Each part of the paste is used, or named in a note if it is no part of the field, or refused.

import { SOLVER_MAX_LINES } from "#spec/solver.ts";
import { refuse, wholeNumber } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import { PIECES } from "../../engine/names.ts";
import { type BoardPaste, parseBoardPastes } from "../../formats/board-paste.ts";
import { counted } from "../../formats/figures.ts";
import { type FumenPage, quizIn } from "../../formats/fumen.ts";
import { withoutComments } from "../../formats/text-board.ts";
import {
  type AnySettings,
  type CoverSettings,
  type FillSettings,
  optionIn,
  type QuestionKind,
  readComment,
  type SolverSettings,
} from "./comment.ts";
import { describeSettings, type PasteNote } from "./notes.ts";
import { setupOfPages, unswapped } from "./setup.ts";
import type { SetupQuery } from "./types.ts";
import { SolverError } from "./types.ts";

/** A row with a cell to fill. */
const MARKED_ROW = /^[^\S\r\n]*(?=[X_.+]{0,9}\*)[X_*.+]{10}/im;
const MARKS: Record<string, string> = { "*": "I", ".": "O", "+": "T" };

export interface Question<Query> {
  query: SolverSettings & Query;
  notes: PasteNote[];
}

export interface QuestionChoices {
  /** These override a comment and a field file. */
  given?: AnySettings;
  ignoreComment?: boolean;
}

/** The boards in a text, which may have full rows. */
export function parseFields(text: string): BoardPaste[] {
  const pastes = parseBoardPastes(text, { fullRows: true });
  const option = optionIn(withoutComments(text), "clear");
  if (option)
    throw new SolverError(
      "field",
      `the text has "${option}" beside the fumen: options are read only in its comment`,
      {},
      option,
    );
  return pastes;
}

export function onlyField(pastes: readonly BoardPaste[]): BoardPaste {
  if (pastes.length === 1) return pastes[0];
  const message = `the text holds ${pastes.length} fumens, and this question starts from one field: keep one`;
  throw new SolverError("field", message, { fumens: pastes.length });
}

/** The settings of the comments, under those that are given. Adds to `notes` which are used. */
function settingsOf(
  kind: QuestionKind,
  comments: readonly string[],
  choices: QuestionChoices,
  notes: PasteNote[],
): AnySettings {
  const given = Object.fromEntries(
    Object.entries(choices.given ?? {}).filter(([, value]) => value !== undefined),
  );
  const used: Record<string, unknown> = {};
  const overridden: Record<string, unknown> = {};
  for (const comment of new Set(choices.ignoreComment ? [] : comments)) {
    const reading = readComment(comment, kind);
    // solution-finder would take the number for the lines.
    if (!reading && /^\s*\d+\s/.test(comment)) notes.push({ id: "commentIsWords" });
    if (reading?.idle.length) notes.push({ id: "outputOptions", options: reading.idle });
    for (const [key, value] of Object.entries(reading?.settings ?? {})) {
      if (key in used && used[key] !== value) {
        const both = [used[key], value].map((one) => describeSettings({ [key]: one }));
        throw new SolverError("comment", `the comments disagree: ${both.join(", and ")}`);
      }
      if (!(key in given)) used[key] = value;
      else if (given[key] !== value) overridden[key] = value;
    }
  }
  if (Object.keys(used).length > 0) notes.push({ id: "fromComment", settings: used });
  if (Object.keys(overridden).length > 0) notes.push({ id: "notFromComment", settings: overridden });
  return { ...used, ...given };
}

function refuseTurn({ rises }: FumenPage, page: number): never {
  const change = rises ? "raises the garbage row" : "mirrors the field";
  const message = `page ${page} ${change} as it ends, so it shows two fields: switch that off, or choose the next page`;
  throw new SolverError("field", message, { page });
}

/** The field of a page, with the piece that it locks. */
function fieldOf(paste: BoardPaste, index: number): { board: string[]; notes: PasteNote[] } {
  const { pages, skipped = 0 } = paste;
  const page = pages[index];
  const { piece } = page;
  const number = skipped + index + 1;
  if (page.rises || page.mirrors) refuseTurn(page, number);
  const notes: PasteNote[] = page.garbage ? [{ id: "garbageRow" }] : [];
  if (piece) notes.push({ id: piece.locks ? "pieceLocks" : "pieceOnlyShown", piece: piece.type });
  const board = piece?.locks
    ? Board.parse(page.board).painted(piece.cells, PIECES.indexOf(piece.type)).toText()
    : page.board;
  return { board, notes };
}

/** The perfect clear that a page asks for. `index` counts among the paste's pages, from 0. */
export function clearQuestion(
  paste: BoardPaste,
  index: number,
  choices: QuestionChoices = {},
): Question<{ board: string[] }> {
  const { board, notes } = fieldOf(paste, index);
  const lines = choices.given?.lines ?? paste.lines;
  const given = { ...choices.given, lines };
  const settings = settingsOf("clear", [paste.pages[index].comment], { ...choices, given }, notes);
  if (settings.lines !== undefined && (settings.lines < 1 || settings.lines > SOLVER_MAX_LINES)) {
    const code = lines === undefined ? "comment" : "field";
    const message = `the ${code} asks for ${settings.lines} lines, and the solver clears 1 to ${SOLVER_MAX_LINES}`;
    throw new SolverError(code, message, { lines: settings.lines, most: SOLVER_MAX_LINES });
  }
  return { query: { ...settings, board }, notes };
}

/** What of a paste has no place in its setup. */
function leftOutOfSetup({ pages, lines }: BoardPaste): PasteNote[] {
  const last = pages[pages.length - 1];
  const notes: PasteNote[] = pages.some(({ garbage }) => garbage) ? [{ id: "garbageRow" }] : [];
  if (last.rises || last.mirrors) notes.push({ id: "lastPageTurns" });
  if (last.piece?.locks === false) notes.push({ id: "lastPieceOnlyShown", piece: last.piece.type });
  if (lines !== undefined) notes.push({ id: "setupHasNoLines" });
  return notes;
}

/** Where no page locks a piece, each new drawing is a setup of its own, as in a list of solutions. */
function eachDrawing(paste: BoardPaste): BoardPaste[] {
  const { pages, skipped = 0 } = paste;
  if (pages.some(({ piece }) => piece?.locks)) return [paste];
  const isNew = (index: number): boolean => {
    const before = Board.parse(pages[index - 1].board);
    return ![before, before.withoutFullRows()].some(
      (board) => `${board.toText()}` === `${pages[index].board}`,
    );
  };
  const starts = [...pages.keys()].filter((index) => index === 0 || isNew(index));
  return starts.map((start, at) => ({
    ...paste,
    pages: pages.slice(start, starts[at + 1]),
    skipped: skipped + start,
  }));
}

/** The setups that the pastes show. */
export function coverQuestion(
  fumens: readonly BoardPaste[],
  choices: QuestionChoices = {},
): Question<CoverSettings & { setups: SetupQuery[] }> {
  const pastes = fumens.flatMap(eachDrawing);
  const notes = pastes.flatMap(leftOutOfSetup);
  const setups = pastes.map(({ pages, skipped = 0 }, index) => {
    try {
      const drawn = setupOfPages(pages, skipped + 1);
      const mended = unswapped(drawn);
      if (mended) notes.push({ id: "coloursSwapped" });
      return mended ?? drawn;
    } catch (error) {
      if (pastes.length > 1) (error as Error).message = `setup ${index + 1}: ${(error as Error).message}`;
      throw error;
    }
  });
  // Later pages show what is left of a quiz, or may be numbered.
  const comments = fumens.flatMap(({ pages }) =>
    pages
      .map(({ comment }) => comment)
      .filter((text, index) => index === 0 || (!quizIn(text) && optionIn(text, "cover"))),
  );
  // Lines mean nothing to a setup, so they count as overridden.
  const given = { ...choices.given, lines: Number.NaN };
  const { lines: _, ...settings } = settingsOf("cover", comments, { ...choices, given }, notes);
  return { query: { ...settings, setups }, notes };
}

/** A field file of solution-finder's `setup` has marks in place of colours. */
export function parseFillFields(text: string): { pastes: BoardPaste[]; colours?: FillSettings } {
  if (!MARKED_ROW.test(text)) return { pastes: parseFields(text) };
  const rows = text.replace(/^[^\S\r\n]*[X_*.+]{10}/gim, (row) =>
    row.replace(/[*.+]/g, (mark) => MARKS[mark]),
  );
  return { pastes: parseFields(rows), colours: { fill: MARKS["*"], margin: MARKS["."], free: MARKS["+"] } };
}

/** The search for setups that a page asks for. */
export function fillQuestion(
  paste: BoardPaste,
  index: number,
  choices: QuestionChoices = {},
): Question<FillSettings & { board: string[] }> {
  const { board, notes } = fieldOf(paste, index);
  const { lines = paste.lines, ...settings } = settingsOf(
    "setup",
    [paste.pages[index].comment],
    choices,
    notes,
  );
  if (lines !== undefined && lines < board.length) {
    const code = lines === paste.lines ? "field" : "comment";
    const message = `the ${code} asks for ${counted(lines, "line")}, and the drawing has ${board.length}: erase what lies above them`;
    throw new SolverError(code, message, { lines, height: board.length });
  }
  return { query: { ...settings, board }, notes };
}

/** The query of a page, counted from 0, for `percent`, `saves` or `paths`: its field, and what its comment sets. */
export function fumenQuery(pages: readonly FumenPage[], page = 0): SolverSettings & { board: string[] } {
  if (!Array.isArray(pages) || pages.length === 0) refuse("pages", "an array of one page or more", pages);
  return clearQuestion({ pages }, wholeNumber("page", page, 0, pages.length - 1)).query;
}
