// The question that a pasted fumen or field file asks, for the commands, the screen and the library.
// Each part of the paste is used, or named in a note if it is no part of the field, or refused.

import { SOLVER_MAX_LINES } from "#spec/solver.ts";
import { refuse, wholeNumber } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import { PIECES } from "../../engine/names.ts";
import { type BoardPaste, parseBoardPastes } from "../../formats/board-paste.ts";
import { type FumenPage, quizIn } from "../../formats/fumen.ts";
import { withoutComments } from "../../formats/text-board.ts";
import { optionIn, readComment, type SolverSettings } from "./comment.ts";
import { describeSettings, type PasteNote } from "./notes.ts";
import { setupOfPages } from "./setup.ts";
import type { SetupQuery } from "./types.ts";
import { SolverError } from "./types.ts";

export interface Question<Query> {
  query: SolverSettings & Query;
  notes: PasteNote[];
}

export interface QuestionChoices {
  /** These override a comment and a field file. */
  given?: SolverSettings;
  ignoreComment?: boolean;
}

/** The boards in a text, which may have full rows. */
export function parseFields(text: string): BoardPaste[] {
  const pastes = parseBoardPastes(text, { fullRows: true });
  const option = optionIn(withoutComments(text));
  if (option)
    throw new SolverError(
      "field",
      `the text has "${option}" beside the fumen: options are read only in its comment`,
    );
  return pastes;
}

export function onlyField(pastes: readonly BoardPaste[]): BoardPaste {
  if (pastes.length === 1) return pastes[0];
  const message = `the text holds ${pastes.length} fumens, and a perfect clear starts from one field: keep one`;
  throw new SolverError("field", message, { fumens: pastes.length });
}

/** The settings of the comments, under those that are given. Adds to `notes` which are used. */
function settingsOf(
  comments: readonly string[],
  choices: QuestionChoices,
  notes: PasteNote[],
): SolverSettings {
  const given = Object.fromEntries(
    Object.entries(choices.given ?? {}).filter(([, value]) => value !== undefined),
  );
  const used: Record<string, unknown> = {};
  const overridden: Record<string, unknown> = {};
  for (const comment of new Set(choices.ignoreComment ? [] : comments)) {
    const reading = readComment(comment);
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

/** The perfect clear that a page asks for. `index` counts among the paste's pages, from 0. */
export function clearQuestion(
  paste: BoardPaste,
  index: number,
  choices: QuestionChoices = {},
): Question<{ board: string[] }> {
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

  const lines = choices.given?.lines ?? paste.lines;
  const settings = settingsOf([page.comment], { ...choices, given: { ...choices.given, lines } }, notes);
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

/** The setups that the pastes show, each by all of its pages. */
export function coverQuestion(
  pastes: readonly BoardPaste[],
  choices: QuestionChoices = {},
): Question<{ setups: SetupQuery[] }> {
  const setups = pastes.map(({ pages, skipped = 0 }, index) => {
    try {
      return setupOfPages(pages, skipped + 1);
    } catch (error) {
      if (pastes.length > 1) (error as Error).message = `setup ${index + 1}: ${(error as Error).message}`;
      throw error;
    }
  });
  const notes = pastes.flatMap(leftOutOfSetup);
  // Later pages show what is left of a quiz, or may be numbered.
  const comments = pastes.flatMap(({ pages }) =>
    pages
      .map(({ comment }) => comment)
      .filter((text, index) => index === 0 || (!quizIn(text) && optionIn(text))),
  );
  // Lines mean nothing to a setup, so they count as overridden.
  const given = { ...choices.given, lines: Number.NaN };
  const { lines: _, ...settings } = settingsOf(comments, { ...choices, given }, notes);
  return { query: { ...settings, setups }, notes };
}

/** The query of a page, counted from 0, for `percent`, `saves` or `paths`: its field, and what its comment sets. */
export function fumenQuery(pages: readonly FumenPage[], page = 0): SolverSettings & { board: string[] } {
  if (!Array.isArray(pages) || pages.length === 0) refuse("pages", "an array of one page or more", pages);
  return clearQuestion({ pages }, wholeNumber("page", page, 0, pages.length - 1)).query;
}
