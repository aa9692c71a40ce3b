// Fumens, the community's text form of boards, as pages and as the start of a game.

import { decoder, encoder, Field, Mino, type Page } from "tetris-fumen";
import { MAX_QUEUE, WIDTH } from "#spec/rules.ts";
import { refuse, wholeNumber } from "../engine/arguments.ts";
import { Board } from "../engine/board.ts";
import type { Cell, Piece } from "../engine/types.ts";
import { t } from "../language/t.ts";
import { type FoundFumen, findFumens, fumenTooLong, MAX_FUMEN_CHARACTERS } from "./fumen-paste.ts";
import { InputError } from "./input-error.ts";

export interface FumenPage {
  /** As drawn, so rows may be full. */
  board: string[];
  /** The piece shown over the board. If it locks, it is part of the next page's board. */
  piece?: { type: Piece; cells: Cell[]; locks: boolean };
  /** Someone else's text: never markup. */
  comment: string;
  /** The row below the floor, if it has a filled cell. */
  garbage?: string;
  /** Whether, on the way to the next page, that row rises, and whether the board is mirrored. */
  rises?: boolean;
  mirrors?: boolean;
}

/** The `GameOptions` that a page decides. */
export interface FumenPosition {
  board: string[];
  queue: string;
  hold: Piece | null;
}

const FUMEN_HEIGHT = 23;
const MAX_COMMENT = 4095;
const ROTATIONS = ["spawn", "right", "reverse", "left"] as const;
/** A note may follow the pieces, after a `;` or a space. */
const QUIZ = /^#Q=\s*\[\s*([IOTSZJL]?)\s*\]\s*\(\s*([IOTSZJL]?)\s*\)((?:\s*[IOTSZJL])*)(?:[\s;]|$)/i;

function refuseQuiz(): never {
  throw new InputError(t("A comment that starts with “#Q=” must be a quiz such as “#Q=[S](T)IO”."));
}

function rowsOf(drawn: string): string[] {
  return drawn === "" ? [] : drawn.replace(/_/g, ".").replace(/X/g, "G").split("\n");
}

function drawnOf(rows: readonly string[]): string {
  return rows.join("").replace(/\./g, "_").replace(/G/g, "X");
}

function pageOf(page: Page): FumenPage {
  const { field, comment, flags } = page;
  const read: FumenPage = { board: rowsOf(field.str({ garbage: false })), comment };
  const [garbage] = rowsOf(Array.from({ length: WIDTH }, (_, x) => field.at(x, -1)).join(""));
  if (/[^.]/.test(garbage)) read.garbage = garbage;
  // Neither flag acts on a page that does not lock.
  if (flags.lock && flags.rise) read.rises = true;
  if (flags.lock && flags.mirror) read.mirrors = true;
  if (!page.operation) return read;
  const mino = page.mino();
  if (!mino.isValid()) throw new RangeError("a piece lies outside the field");
  const cells = mino.positions().map(({ x, y }): Cell => [x, y]);
  return { ...read, piece: { type: mino.type as Piece, cells, locks: flags.lock } };
}

function decode(fumen: string): FumenPage[] {
  try {
    return decoder.decode(fumen).map(pageOf);
  } catch {
    throw new InputError(
      t("The fumen is damaged: it holds cells or pieces that cannot exist. Copy it again."),
    );
  }
}

/** The pages that the paste chooses: one or more. */
export function pagesOf({ fumen, first, last, fault }: FoundFumen): FumenPage[] {
  if (fault) throw new InputError(fault);
  const pages = decode(fumen);
  const end = last ?? pages.length;
  if (first < 1 || end < first || end > pages.length)
    throw new InputError(
      t(
        "The range after “#” does not fit this fumen, which has {count, plural, one {# page} other {# pages}}.",
        { count: pages.length },
      ),
    );
  return pages.slice(first - 1, end);
}

/** The pages of the first fumen in a paste. */
export function parseFumen(paste: string): FumenPage[] {
  return pagesOf(findFumens(paste)[0]);
}

/** A comment from its quiz on, if it has one. A quiz that is used up gives way to what follows it. */
export function quizIn(comment: string): string | undefined {
  const text = comment.trim().replace(/^#Q=\[\]\(\)(?:;\s*|$)/i, "");
  return /^#Q=\s*\[/i.test(text) ? text : undefined;
}

function readQuiz(comment: string): string[] {
  const quiz = quizIn(comment);
  if (quiz === undefined) return [];
  const parts = quiz.match(QUIZ) ?? refuseQuiz();
  return parts.slice(1).map((letters) => letters.replace(/\s/g, "").toUpperCase());
}

/** A piece that moves over several pages before it locks counts once. */
function piecesShownFrom(pages: readonly FumenPage[], index: number): string {
  let queue = "";
  let moving: Piece | undefined;
  for (const { piece } of pages.slice(index)) {
    if (!piece) continue;
    if (piece.type !== moving) queue += piece.type;
    moving = piece.locks ? undefined : piece.type;
  }
  return queue;
}

/**
 * A game that starts at a page, counted from 0. Full rows clear, as they would on turning the page. A quiz
 * comment gives the hold and the queue; without one, the queue is the pieces that the pages go on to place.
 */
export function fumenPosition(pages: readonly FumenPage[], index = 0): FumenPosition {
  const { board, comment } = pages[wholeNumber("page", index, 0, pages.length - 1)];
  const [hold = "", current = "", next = ""] = readQuiz(comment);
  const queue = current + next || hold || piecesShownFrom(pages, index);
  return {
    board: Board.parse(board).withoutFullRows().toText(),
    queue: queue.slice(0, MAX_QUEUE),
    hold: current + next && hold ? (hold as Piece) : null,
  };
}

/** The comment by which a fumen gives a hold and a queue. */
export function quizComment(queue: string, hold: Piece | null): string {
  return `#Q=[${hold ?? ""}](${queue.slice(0, 1)})${queue.slice(1)}`;
}

/** A fumen places a piece by its centre, so this tries each cell as that. */
function minoOf({ type, cells }: NonNullable<FumenPage["piece"]>): Mino {
  for (const rotation of ROTATIONS) {
    for (const [x, y] of cells) {
      const mino = new Mino(type, rotation, x, y);
      if (mino.positions().every((at) => cells.some(([x, y]) => at.x === x && at.y === y))) return mino;
    }
  }
  throw new RangeError(`cells must have the shape of the piece, ${type}`);
}

function checkComment(comment: string): void {
  // A fumen stores a comment as `escape` writes it, and the encoder would cut a longer one short.
  if (escape(comment).length > MAX_COMMENT)
    refuse(
      "comment",
      `${MAX_COMMENT} characters at most, with 3 or 6 for each that a link would escape`,
      comment,
    );
  if (comment.startsWith("#Q=") && !QUIZ.test(comment)) refuseQuiz();
}

export function formatFumen(pages: readonly FumenPage[]): string {
  const fumen = encoder.encode(
    pages.map(({ board, piece, comment, garbage, rises, mirrors }) => {
      if (board.length > FUMEN_HEIGHT || piece?.cells.some(([, y]) => y >= FUMEN_HEIGHT)) {
        throw new InputError(
          t("A fumen holds {most, number} lines, and this stack is higher.", { most: FUMEN_HEIGHT }),
        );
      }
      checkComment(comment);
      const field = Field.create(drawnOf(board), garbage && drawnOf([garbage]));
      const flags = { lock: piece?.locks ?? true, rise: rises ?? false, mirror: mirrors ?? false };
      return { field, comment, operation: piece && minoOf(piece), flags };
    }),
  );
  if (fumen.replace(/\?/g, "").length - "v115@".length > MAX_FUMEN_CHARACTERS) {
    throw new InputError(fumenTooLong());
  }
  return fumen;
}
