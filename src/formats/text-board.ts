// A board typed as text, one row a line, top row first.

import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { Board } from "../engine/board.ts";
import { t } from "../language/t.ts";
import { holdsFumen } from "./fumen-paste.ts";
import { InputError } from "./input-error.ts";

export interface TextBoard {
  board: string[];
  /** The number of lines to clear, with which a solution-finder field file opens. */
  lines?: number;
}

export interface TextBoardOptions {
  /** Takes full rows, which a drawing for the solver may have and a game may not. */
  fullRows?: boolean;
}

const BLACK = "⬛";
const WHITE = "⬜";
/** Other ways to write a cell. Chat has one blue square for two blue pieces. */
// biome-ignore format: a table
const LETTERS: Record<string, string> = {
  0: ".", 1: "G", [BLACK]: ".", [WHITE]: ".",
  "🟥": "Z", "🟧": "L", "🟨": "O", "🟩": "S", "🟦": "J", "🟪": "T", "🟫": "G",
};
/** A blank line, a floor drawn under the board, or the fence of a block of code. */
const NO_ROW = /^\s*(?:\+-+\+|```\w*)?$/;
const BETWEEN_WALLS = new RegExp(`^\\|([^|]{${WIDTH}})\\|$`);
const LINE_COUNT = /^[1-9]\d?$/;
const NEW_LINE = /\r\n?|\n/;
/** What a `#` may follow: a number of lines, a row between walls, or ten cells. */
const BEFORE_COMMENT = new RegExp(
  `^(?:[1-9]\\d?|\\|[^|]{${WIDTH}}\\||(?:[\\s|]*[^\\s|\\uFE0E\\uFE0F][\\uFE0E\\uFE0F]?){${WIDTH}}\\|?)\\s*(?=#)`,
  "u",
);
const WORD_AFTER_HASH = /^#+\s+[^\s#]\S/;
/** A row as solution-finder writes it, made a comment. */
const ROW_AFTER_HASH = new RegExp(`^#[X_]{${WIDTH}}$`, "i");
const NO_CELL = /[^._#GXIOTSZJLgxiotszjl]/u;
const ONLY_CELLS = /^[\s|._#01GXIOTSZJL]*$/i;

/** Spaces only part the cells, unless the walls show that they are cells. */
function lettersOf(row: string): string {
  const cells = row.match(BETWEEN_WALLS)?.[1].replace(/ /g, ".") ?? row.replace(/[\s|]|\uFE0E|\uFE0F/g, "");
  return Array.from(cells, (cell) => LETTERS[cell] ?? cell).join("");
}

/** Whether a line is ten cells, both filled and empty. */
export function isRow(line: string): boolean {
  const letters = lettersOf(line.trim());
  return (
    letters.length === WIDTH && ONLY_CELLS.test(letters) && /[._]/.test(letters) && /[^._]/.test(letters)
  );
}

/** `#` is also a filled cell. A row with a cell too many or too few must be refused, and not taken for a comment. */
function withoutComment(line: string): string {
  if (!line.includes("#")) return line;
  if (WORD_AFTER_HASH.test(line) || ROW_AFTER_HASH.test(line)) return "";
  const letters = lettersOf(line);
  if (letters.length === WIDTH && ONLY_CELLS.test(letters)) return line;
  const [before] = line.match(BEFORE_COMMENT) ?? [];
  if (before && LINE_COUNT.test(before.trim())) return before;
  if (before && ONLY_CELLS.test(lettersOf(before)) && !/^#+\s*$/.test(before)) {
    const runsOn = before.includes("#") && /^[\s|._#]*$/.test(line.slice(before.length));
    return runsOn ? line : before;
  }
  if (line.startsWith("#")) return ONLY_CELLS.test(letters) && /[._]/.test(letters) ? line : "";
  // In a link or a sentence, a "#" before the fumen starts no comment.
  const [upToComment] = line.split(/\s#/, 1);
  return holdsFumen(upToComment) ? upToComment : line;
}

/** Each line stays in its place, so that a message can name it. */
export function withoutComments(text: string): string {
  return text
    .split(NEW_LINE)
    .map((line) => withoutComment(line.trim()).trim())
    .join("\n");
}

/** The number of lines to clear, if the text opens with one. */
export function lineCountIn(text: string): number | undefined {
  const [first] = text.trim().split(NEW_LINE, 1);
  return LINE_COUNT.test(first.trim()) ? Number(first) : undefined;
}

/** Messages name the line. */
export function parseTextBoard(text: string, { fullRows = false }: TextBoardOptions = {}): TextBoard {
  const bare = withoutComments(text);
  const rows = bare
    .split("\n")
    .map((row, index) => ({ row, line: index + 1 }))
    .filter(({ row }) => !NO_ROW.test(row));
  if (rows.length === 0)
    throw new InputError(
      text.includes("#")
        ? t("There is no board here: a line that starts with “#” is a comment.")
        : t("The text is empty. Paste a fumen or a board."),
    );
  const lines = lineCountIn(rows[0].row);
  if (lines !== undefined) rows.shift();
  const height = Math.max(rows.length, lines ?? 0);
  if (height > HEIGHT)
    throw new InputError(
      t("A board has {most, number} lines at most, and this has {height, number}.", { most: HEIGHT, height }),
    );
  if (bare.includes(BLACK) && bare.includes(WHITE))
    throw new InputError(
      t("The board has both ⬛ and ⬜, and either could be the empty cell. Write X for the filled one."),
    );
  const board = rows.map(({ row, line }) => {
    const letters = lettersOf(row);
    const { length } = [...letters];
    if (length !== WIDTH)
      throw new InputError(
        t("Line {line, number} must be 10 cells wide, and it has {length, number}.", { line, length }),
      );
    const [sign] = letters.match(NO_CELL) ?? [];
    if (sign)
      throw new InputError(
        t(
          "Line {line, number} has “{sign}”. Write _ for an empty cell, and X or a piece's letter for a filled one.",
          { line, sign },
        ),
      );
    if (Board.parse([letters]).rows[0] === FULL_ROW && !fullRows)
      throw new InputError(t("Line {line, number} is full. Each line needs an empty cell.", { line }));
    return letters;
  });
  return { board: Board.parse(board).toText(), lines };
}
