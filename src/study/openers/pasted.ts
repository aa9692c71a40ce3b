// A drill from fumens: setups that somebody drew, the solver's solutions, or a game that places its pieces in turn.

import { CELLS_PER_PIECE } from "#spec/pieces.ts";
import { Spin } from "#spec/rules.ts";
import { Board } from "../../engine/board.ts";
import { cellsOf } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import { type Rules, rulesIn } from "../../engine/rules.ts";
import type { Cell, Kicks } from "../../engine/types.ts";
import { colouredCells } from "../../formats/drawn-pieces.ts";
import type { FumenPage } from "../../formats/fumen.ts";
import { InputError } from "../../formats/input-error.ts";
import { t } from "../../language/t.ts";
import { expandPattern, parsePattern } from "../solver/patterns.ts";
import { usableLength } from "../solver/problem.ts";
import { floatingPiece, readSetup, setupOfPages, unswapped } from "../solver/setup.ts";
import type { SetupQuery } from "../solver/types.ts";
import { type Blueprint, type OpenerTools, Planner } from "./planner.ts";
import {
  type DrawnPiece,
  drawnWith,
  gameCells,
  isSameStack,
  outcomeOf,
  partId,
  rowsLeftIn,
  type Stage,
  waysFrom,
} from "./ways.ts";

export interface PastedOptions {
  /** The solver's pattern of the queues to deal. */
  pattern?: string;
  hold?: boolean;
  kicks?: Kicks;
  /** Without this, they are allowed only if nothing can be built otherwise. */
  halfTurns?: boolean;
}

/** A page that is no setup, one that does not follow from the first, the pieces in the air over one, or its swapped colours. */
export interface LeftOut {
  /** Counted from 1 through all the fumens. */
  page: number;
  id: "unreadable" | "apart" | "asides" | "colours";
  error?: unknown;
}

export interface PastedDrill {
  planner: Planner;
  stages: Stage[];
  leftOut: LeftOut[];
}

const MOST_SETUPS = 300;
const MOST_WAYS = 20_000;
const MOST_PIECES = 35;
const T = PIECES.indexOf("T");

/** A T that can be spun in to clear lines must be. In a perfect clear, a spin is beside the point. */
function spinOf(tools: OpenerTools, rules: Rules, before: Board, cells: Cell[]): number {
  const after = before.painted(cells);
  const lines = after.fullRows().length - before.fullRows().length;
  if (lines === 0 || after.withoutFullRows().height === 0) return 0;
  const rows = rowsLeftIn(before);
  const id = partId(T, gameCells(rows, cells));
  const places = tools.search.placements(
    new Position({ board: before.withoutFullRows(), queue: [T], rules }),
  );
  return places.some((place) => place.spin === Spin.Full && partId(T, cellsOf(place)) === id) ? lines : 0;
}

function stageFrom(tools: OpenerTools, rules: Rules, { board = [], pieces }: SetupQuery): Stage {
  const { board: field, readings } = readSetup(Board.parse(board), pieces);
  const standing = readings.filter((reading) => !floatingPiece(field, reading));
  if (standing.length === 0) throw new InputError(t("A piece floats: nothing bears it."));
  const rows = rowsLeftIn(field);
  const tilings = standing.map((reading) =>
    reading.map(({ piece, cells }, index): DrawnPiece => {
      // A drawing does not say when its T comes, so it is taken for the last.
      const before = pieces ? reading.slice(0, index) : reading.filter((_, other) => other !== index);
      const spin = piece === T ? spinOf(tools, rules, drawnWith(field, before), cells) : 0;
      return { piece, spin, cells: gameCells(rows, cells) };
    }),
  );
  return { field: field.withoutFullRows(), tilings };
}

/** Pages that make one setup. `page` is the number of the first. */
interface Setup {
  page: number;
  pages: readonly FumenPage[];
}

function placesInTurn(pages: readonly FumenPage[]): boolean {
  const follows = ({ board }: FumenPage, index: number): boolean => {
    const { board: earlier, piece } = pages[index];
    const left = Board.parse(earlier).painted(piece?.locks ? piece.cells : []);
    return [left, left.withoutFullRows()].some((one) => isSameStack(one, Board.parse(board)));
  };
  return pages.some(({ piece }) => piece?.locks) && pages.slice(1).every(follows);
}

/** Whether a board has no grey cell, and at most one piece of each colour. */
function isFirstBag(rows: readonly string[]): boolean {
  const board = Board.parse(rows);
  const counts = colouredCells(board).map(({ length }) => length);
  return (
    board.height > 0 &&
    board.garbageRows === 0 &&
    counts.every((count) => count % CELLS_PER_PIECE === 0 && count <= CELLS_PER_PIECE)
  );
}

/** Pages that place pieces in turn are one setup. Other pages are one each, as is a first bag on which a piece is placed. */
function setupsIn(pages: readonly FumenPage[], first: number): Setup[] {
  return (placesInTurn(pages) ? [pages] : pages.map((page) => [page])).flatMap((own, index) => {
    const [{ board }] = own;
    const hasTwo = placesInTurn(own) && isFirstBag(board);
    return [...(hasTwo ? [[{ board, comment: "" }]] : []), own].map((each) => ({
      page: first + index,
      pages: each,
    }));
  });
}

/** People draw other ways to place some pieces in the air over a setup. Nothing can stand above an empty row. */
function withoutAsides(page: FumenPage): FumenPage {
  const gap = page.board.map((row) => /[^.]/.test(row)).lastIndexOf(false);
  return page.piece || gap < 0 || gap === page.board.length - 1
    ? page
    : { ...page, board: page.board.slice(gap + 1) };
}

/** The first setup, those on the same field, and those that go on from any of them. */
function connected(stages: readonly Stage[]): Stage[] {
  const fields = [stages[0].field];
  const found = new Set<Stage>();
  for (const field of fields) {
    for (const stage of stages.filter((each) => !found.has(each) && isSameStack(each.field, field))) {
      found.add(stage);
      fields.push(outcomeOf(stage));
    }
  }
  return stages.filter((stage) => found.has(stage));
}

function tooLarge(): string {
  return t("That is too much for one drill. Choose fewer pages with a range after the fumen, such as #1:4.");
}

function checkSize(stages: readonly Stage[]): void {
  const byField = new Map<string, number>();
  for (const { field, tilings } of stages)
    byField.set(String(field.rows), (byField.get(String(field.rows)) ?? 0) + tilings.length);
  if ([...byField.values()].reduce((product, count) => product * count) > MOST_WAYS)
    throw new InputError(tooLarge());
}

/** Throws what is wrong, if there is nothing to drill. */
export function readDrill(
  tools: OpenerTools,
  fumens: readonly (readonly FumenPage[])[],
  { pattern, hold = true, kicks, halfTurns = false }: PastedOptions = {},
): PastedDrill {
  const rules = rulesIn({ rules: { hold }, kicks });
  let pagesBefore = 0;
  const setups = fumens.flatMap((pages) => {
    pagesBefore += pages.length;
    return setupsIn(pages, pagesBefore - pages.length + 1);
  });
  if (setups.length > MOST_SETUPS) throw new InputError(tooLarge());
  const read = setups.map(({ page, pages }) => {
    const own = pages.length === 1 ? pages.map(withoutAsides) : pages;
    try {
      const drawn = setupOfPages(own, page);
      const mended = unswapped(drawn);
      const parts: LeftOut[] = own[0] === pages[0] ? [] : [{ page, id: "asides" }];
      if (mended) parts.push({ page, id: "colours" });
      return { page, parts, stage: stageFrom(tools, rules, mended ?? drawn) };
    } catch (error) {
      return { page, error };
    }
  });
  const readable = read.flatMap(({ stage }) => stage ?? []);
  if (readable.length === 0) throw read[0].error;
  const stages = connected(readable);
  checkSize(stages);
  const { field } = stages[0];
  const ways = waysFrom(field, stages);
  const lengths = [...new Set(ways.map(({ parts }) => parts.length))];
  if (Math.max(...lengths) > MOST_PIECES)
    throw new InputError(
      t("This takes {needed, number} pieces, and a drill holds {most, number}.", {
        needed: Math.max(...lengths),
        most: MOST_PIECES,
      }),
    );

  const blueprint: Blueprint = { field, ways, rules };
  if (pattern) {
    const parsed = parsePattern(pattern);
    usableLength("pattern", parsed.length, Math.min(...lengths), hold);
    const length = Math.min(parsed.length, Math.max(...lengths) + Number(hold));
    blueprint.queues = { all: expandPattern(parsed, length), length };
  }
  const planner = (halfTurns ? [true] : [false, true])
    .map((halfTurns) => new Planner(tools, { ...blueprint, halfTurns }))
    .find((each) => each.anyOrder());
  if (!planner)
    throw new InputError(t("This cannot be built: in every order, some piece cannot reach its place."));
  const leftOut = read.flatMap(({ page, stage, parts, error }): LeftOut[] => {
    if (!stage) return [{ page, id: "unreadable", error }];
    if (!stages.includes(stage)) return [{ page, id: "apart" }];
    return parts;
  });
  return { planner, stages, leftOut };
}
