// Boards from whatever was pasted or saved: fumens, links that hold them, or a text board.

import { t } from "../language/t.ts";
import { type FumenPage, pagesOf } from "./fumen.ts";
import { checkPasteLength, type FoundFumen, findFumens, holdsFumen, isLink } from "./fumen-paste.ts";
import { InputError, inputFault } from "./input-error.ts";
import {
  isRow,
  lineCountIn,
  parseTextBoard,
  type TextBoard,
  type TextBoardOptions,
  withoutComments,
} from "./text-board.ts";

export interface BoardPaste extends Pick<TextBoard, "lines"> {
  pages: readonly FumenPage[];
  /** How many of the fumen's pages come before these, if a range such as `#2:5` left any out. */
  skipped?: number;
  /** How many more fumens the text holds, if any were not read. */
  unread?: number;
}

function readText(text: string, options?: TextBoardOptions): BoardPaste {
  try {
    const { board, lines } = parseTextBoard(text, options);
    return { pages: [{ board, comment: "" }], lines };
  } catch (error) {
    // One line is as likely to be a fumen that has lost its start.
    if (!/^[^#].*$/.test(text.trim())) throw error;
    const cause = inputFault(error);
    throw new InputError(
      t(
        "This is not a fumen, which starts with “v115@”, and not a board. {cause} | cause: a whole sentence",
        { cause },
      ),
    );
  }
}

/** A reader for each board in the text, so that a damaged one troubles only those who want it. */
function boardsIn(text: string, options?: TextBoardOptions): (() => BoardPaste)[] {
  checkPasteLength(text);
  const bare = withoutComments(text);
  if (!holdsFumen(bare) && !isLink(bare)) return [() => readText(text, options)];
  const row = bare.split("\n").findIndex((line) => /[._].*[._]/.test(line) && isRow(line));
  if (row >= 0)
    throw new InputError(
      t(
        "There is both a fumen and, on line {line, number}, a line of a board. Keep one, or put “# ” before the other.",
        { line: row + 1 },
      ),
    );
  const lines = lineCountIn(bare);
  const read = (found: FoundFumen): BoardPaste => ({
    pages: pagesOf(found),
    lines,
    skipped: found.first - 1,
  });
  return findFumens(bare).map((found) => () => read(found));
}

/** The first fumen in the text, or else its text board, which makes one page. */
export function parseBoardPaste(text: string, options?: TextBoardOptions): BoardPaste {
  const [read, ...others] = boardsIn(text, options);
  return others.length > 0 ? { ...read(), unread: others.length } : read();
}

/** Every fumen in the text, or else its text board. */
export function parseBoardPastes(text: string, options?: TextBoardOptions): BoardPaste[] {
  return boardsIn(text, options).map((read) => read());
}

export type LeftOut =
  | { id: "otherFumens"; count: number }
  | { id: "linesToClear" | "garbageRow" | "risesLater" | "mirrorsLater" };

/** What a game that starts at a page leaves out of the paste. */
export function leftOutOfGame({ pages, lines, unread }: BoardPaste, index: number): LeftOut[] {
  const { garbage, rises, mirrors } = pages[index];
  const notes: LeftOut[] = unread ? [{ id: "otherFumens", count: unread }] : [];
  if (lines !== undefined) notes.push({ id: "linesToClear" });
  if (garbage) notes.push({ id: "garbageRow" });
  if (rises) notes.push({ id: "risesLater" });
  if (mirrors) notes.push({ id: "mirrorsLater" });
  return notes;
}
