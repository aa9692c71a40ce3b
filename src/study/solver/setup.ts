// The pieces of a setup: from a list, from a drawing and its colours, or from the pages of a fumen.

import { CELLS_PER_PIECE } from "#spec/pieces.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { SOLVER_MAX_PIECES } from "#spec/solver.ts";
import { objectWith, parsePiece, refuse, wholeNumber } from "../../engine/arguments.ts";
import { Board, EMPTY } from "../../engine/board.ts";
import { locationOf } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import type { Cell, Piece } from "../../engine/types.ts";
import { colouredCells, inRisingOrder, mirrorOf, mirrorPiece, splitsOf } from "../../formats/drawn-pieces.ts";
import { counted } from "../../formats/figures.ts";
import type { FumenPage } from "../../formats/fumen.ts";
import type { PlacedPiece } from "../../search/solver.ts";
import { placeOf } from "./problem.ts";
import type { SetupQuery } from "./types.ts";
import { SolverError } from "./types.ts";

/** With hold, a queue has one more. */
export const MAX_SETUP_PIECES = SOLVER_MAX_PIECES - 1;
/** In the order of the pieces. */
const COLOUR_NAMES = ["cyan", "yellow", "purple", "green", "red", "blue", "orange"];
const MAX_READINGS = 1000;
const MAX_TRIES = 100_000;

export interface SolverSetup {
  /** What is there already. */
  board: Board;
  /** Each way to read the setup: one or more. */
  readings: PlacedPiece[][];
}

/** Letters of pieces in either case, or the name of one piece's colour. */
export function parseColours(name: string, text: unknown): number[] {
  const letters = typeof text === "string" ? text.replace(/[\s,]/g, "").toUpperCase() : "";
  const named = COLOUR_NAMES.indexOf(letters.toLowerCase());
  const pieces = named >= 0 ? [named] : Array.from(letters, (letter) => PIECES.join("").indexOf(letter));
  if (pieces.length === 0 || pieces.includes(-1))
    refuse(name, `the letter of a piece, which is one of ${PIECES.join("")}`, text);
  return [...new Set(pieces)];
}

function refuseReadings(): never {
  throw new SolverError(
    "field",
    "the drawing can be split into pieces in too many ways: give a fumen with a piece on each page",
    { readings: MAX_READINGS },
  );
}

export function checkPieceCount(pieces: number): void {
  if (pieces === 0)
    throw new SolverError(
      "field",
      "the board has no pieces to place: draw them in their colours, such as T or L",
      { pieces },
    );
  if (pieces > MAX_SETUP_PIECES)
    throw new SolverError("field", `the setup has ${pieces} pieces, and the limit is ${MAX_SETUP_PIECES}`, {
      pieces,
      most: MAX_SETUP_PIECES,
    });
}

function allSplits(board: Board, piece: number, cells: readonly Cell[]): PlacedPiece[][] {
  let tries = 0;
  const splits = splitsOf(board, piece, cells, () => ++tries <= MAX_TRIES || refuseReadings());
  return Array.from(splits, (split) => split.map((cells) => ({ piece, cells })));
}

function readDrawing(board: Board): SolverSetup {
  const coloured = colouredCells(board);
  checkPieceCount(Math.ceil(coloured.flat().length / CELLS_PER_PIECE));
  let setups: PlacedPiece[][] = [[]];
  for (const [piece, cells] of coloured.entries()) {
    const splits = allSplits(board, piece, cells);
    if (splits.length === 0) {
      throw new SolverError(
        "field",
        `the drawing has ${counted(cells.length, `${PIECES[piece]} cell`)}, from ${placeOf(board, ...cells[0])}, and no whole ${PIECES[piece]} pieces make that shape`,
        { piece, cells: cells.length },
      );
    }
    if (setups.length * splits.length > MAX_READINGS) refuseReadings();
    setups = setups.flatMap((setup) => splits.map((pieces) => [...setup, ...pieces]));
  }
  return { board: board.painted(coloured.flat(), EMPTY), readings: setups };
}

/**
 * A drawing that was mirrored keeps its colours, so its J has the shape of an L. This gives the setup with those colours
 * put right, if it has any.
 */
export function unswapped({ board: rows = [], pieces }: SetupQuery): { board: string[] } | undefined {
  if (pieces) return undefined;
  const board = Board.parse(rows);
  const mended = colouredCells(board).reduce((drawn, cells, colour) => {
    let tries = 0;
    const makes = (piece: number): boolean =>
      !splitsOf(board, piece, cells, () => ++tries <= MAX_TRIES).next().done;
    const isSwapped =
      cells.length <= CELLS_PER_PIECE * MAX_SETUP_PIECES && !makes(colour) && makes(mirrorOf(colour));
    return isSwapped ? drawn.painted(cells, mirrorOf(colour)) : drawn;
  }, board);
  return mended === board ? undefined : { board: mended.toText() };
}

/** Checks a listed piece, which a clear may split. */
function readPiece(given: unknown, filled: Board): PlacedPiece {
  const { piece: name, cells: pairs } = objectWith("it", given, ["piece", "cells"]);
  const piece = parsePiece("piece", name);
  if (!Array.isArray(pairs) || !pairs.every((pair) => Array.isArray(pair) && pair.length === 2))
    refuse("cells", "four [x, y] pairs", pairs);
  const cells = pairs
    .map(([x, y]): Cell => [wholeNumber("each x", x, 0, WIDTH - 1), wholeNumber("each y", y, 0, HEIGHT - 1)])
    .sort(inRisingOrder);
  const ownRows = [...new Set(cells.map(([, y]) => y))];
  locationOf(
    piece,
    cells.map(([x, y]) => [x, ownRows[0] + ownRows.indexOf(y)]),
  );
  const taken = cells.find((cell) => filled.isFilled(...cell));
  if (taken) throw new RangeError(`the cell [${taken.join(", ")}] is filled already`);
  return { piece, cells };
}

export function readSetup(board: Board, pieces: unknown): SolverSetup {
  if (pieces === undefined) return readDrawing(board);
  if (!Array.isArray(pieces) || pieces.length === 0) refuse("pieces", "an array of one or more", pieces);
  checkPieceCount(pieces.length);
  let filled = board;
  const setup = Array.from(pieces, (piece, index) => {
    try {
      const placed = readPiece(piece, filled);
      filled = filled.painted(placed.cells);
      return placed;
    } catch (error) {
      throw new RangeError(`pieces[${index}]: ${(error as Error).message}`);
    }
  });
  return { board, readings: [setup] };
}

/** The board is drawn grey, so that the drawing can be read as a setup again. */
export function drawSetup(board: Board, pieces: readonly PlacedPiece[]): Board {
  return pieces.reduce((drawn, { piece, cells }) => drawn.painted(cells, piece), board.inGrey());
}

export function mirrorSetup({ board, readings }: SolverSetup): SolverSetup {
  const rows = board
    .inGrey()
    .toText()
    .map((row) => [...row].reverse().join(""));
  return { board: Board.parse(rows), readings: readings.map((pieces) => pieces.map(mirrorPiece)) };
}

/** A piece that nothing can bear, in whatever order the others are placed and the rows clear. */
export function floatingPiece(board: Board, pieces: readonly PlacedPiece[]): PlacedPiece | undefined {
  let floating = pieces;
  for (let before = 0; before !== floating.length; ) {
    before = floating.length;
    const standing = board.painted(pieces.flatMap((piece) => (floating.includes(piece) ? [] : piece.cells)));
    // A full row bears a piece no less than what is under it, so clears need no thought.
    floating = floating.filter(
      ({ cells }) => !cells.some(([x, y]) => y === 0 || standing.isFilled(x, y - 1)),
    );
  }
  return floating[0];
}

function refusePage({ rises, mirrors }: FumenPage, number: number, first: number): never {
  const change = rises ? "raises the garbage row" : mirrors && "mirrors the field";
  const cause = change
    ? `page ${number - 1} ${change}, which no setup can`
    : `the field on page ${number} is not what the pages before it leave`;
  const advice = `choose pages by a range after the fumen, such as #${first}:${number - 1} or #${number}:${number}`;
  throw new SolverError("field", `${cause}: ${advice}`, { page: number, first });
}

/** The pieces that pages lock or, with none, their drawing. Messages count the pages from `firstNumber`. */
export function setupOfPages(pages: readonly FumenPage[], firstNumber: number): SetupQuery {
  const { board } = pages[0];
  let filled = Board.parse(board);
  const isDrawing = !pages.some(({ piece }) => piece?.locks);
  /** The first page's row for each row of this one. */
  let origins = Array.from({ length: HEIGHT }, (_, y) => y);
  const pieces: { piece: Piece; cells: Cell[] }[] = [];
  for (const [index, { board: shown, piece }] of pages.entries()) {
    const { rows } = Board.parse(shown);
    const isShown = (): boolean =>
      rows.length <= origins.length &&
      origins.every((origin, y) => (filled.rows[origin] ?? 0) === (rows[y] ?? 0));
    // Two drawings of one outline are two setups.
    const isRedrawn = isDrawing && isShown() && origins.length === HEIGHT && `${shown}` !== `${board}`;
    if (!isShown()) origins = origins.filter((origin) => filled.rows[origin] !== FULL_ROW);
    if (!isShown() || isRedrawn) refusePage(pages[index - 1], firstNumber + index, firstNumber);
    if (!piece?.locks) continue;
    checkPieceCount(pieces.length + 1);
    const cells = piece.cells.map(([x, y]): Cell => [x, origins[y]]);
    filled = filled.painted(cells);
    pieces.push({ piece: piece.type, cells });
  }
  return isDrawing ? { board } : { board, pieces };
}

/** The `board` and `pieces` for `cover`, from a fumen's pages. */
export function fumenSetup(pages: readonly FumenPage[]): SetupQuery {
  if (!Array.isArray(pages) || pages.length === 0) refuse("pages", "an array of one page or more", pages);
  return setupOfPages(pages, 1);
}
