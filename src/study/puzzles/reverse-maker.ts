// Makes a puzzle backwards: it starts from the solved board, puts cleared rows back and lifts pieces out.
// It needs no bot, so its puzzles are the same without WebAssembly, and after the bot has been tuned.

import { ROTATION_COUNT } from "#spec/pieces.ts";
import { FULL_ROW, QUAD, WIDTH } from "#spec/rules.ts";
import { Board, EMPTY } from "../../engine/board.ts";
import { cellsAt } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import type { Cell, Move } from "../../engine/types.ts";
import type { PuzzleGoal } from "./goal.ts";
import type { Puzzle } from "./puzzle.ts";

export interface ReverseOrder {
  kind: keyof typeof RECIPES;
  /** Seven at most, as no piece comes twice. */
  pieces: number;
}

/** A whole number from 0 up to, but not including, `count`. */
type Below = (count: number) => number;

/** A board, and the moves that solve it. */
interface Draft {
  board: Board;
  moves: Move[];
}

interface ReverseRecipe {
  goal(pieces: number): PuzzleGoal;
  /** The end of the solution, from which the other pieces are lifted. */
  ending(below: Below): Draft;
  /** How many rows a piece clears. The solution's last piece has no piece `after` it. */
  lines(after: number, below: Below): number;
}

const MOST_TRIES = 10_000;

/** A stack with no holes. */
function skyline(heightAt: (x: number) => number): Board {
  const columns = Array.from({ length: WIDTH }, (_, x) =>
    Array.from({ length: heightAt(x) }, (_, y): Cell => [x, y]),
  );
  return Board.EMPTY.painted(columns.flat());
}

/** A rough stack of about `height`, with a gap down to the floor. */
function gapped(below: Below, width: number, height: number): Draft {
  const left = below(WIDTH - width + 1);
  return { board: skyline((x) => (x >= left && x < left + width ? 0 : height + below(2))), moves: [] };
}

/** The slot of a T-spin double, with its roof on either side. */
function tSlot(below: Below): Draft {
  const stem = 2 + below(WIDTH - 4);
  const roof = below(2) === 0 ? stem - 1 : stem + 1;
  const stack = skyline((x) => (x === stem || x === 2 * stem - roof ? 2 : 3 + below(2)));
  const cells: Cell[] = [[stem, 0], ...[-1, 0, 1].map((side): Cell => [stem + side, 1])];
  return { board: stack.painted(cells, EMPTY), moves: [{ piece: "T", hold: false, cells, spin: "full" }] };
}

const RECIPES = {
  "perfect-clear": {
    goal: () => ({ kind: "perfect-clear", count: 1 }),
    ending: () => ({ board: Board.EMPTY, moves: [] }),
    lines: (after, below) => (after === 0 ? 2 + below(2) : Number(below(4) === 0)),
  },
  combo: {
    goal: (count) => ({ kind: "combo", count }),
    ending: (below) => gapped(below, 1 + below(2), 1),
    lines: () => 1,
  },
  quad: {
    goal: () => ({ kind: "quad", count: 1 }),
    ending: (below) => gapped(below, 2 + below(4), 0),
    lines: (after) => (after === 0 ? QUAD : 0),
  },
  "t-spin": { goal: () => ({ kind: "t-spin", count: 2 }), ending: tSlot, lines: () => 0 },
} satisfies Record<string, ReverseRecipe>;

/** The hard drops that could have led to this board, and filled its lowest `lines` rows. */
function dropsOnto({ board, moves }: Draft, lines: number): Move[] {
  const isFilled = ([x, y]: Cell): boolean => board.isFilled(x, y);
  const drops: Move[] = [];
  for (const [number, piece] of PIECES.entries()) {
    if (moves.some((move) => move.piece === piece)) continue;
    for (let place = 0; place < ROTATION_COUNT * WIDTH * board.height; place++) {
      const [left, rest] = [place % WIDTH, Math.floor(place / WIDTH)];
      const cells = cellsAt(number, rest % ROTATION_COUNT, left, Math.floor(rest / ROTATION_COUNT));
      if (!cells.every(isFilled)) continue;
      const isOther = ([x, y]: Cell): boolean =>
        isFilled([x, y]) && !cells.some((cell) => cell[0] === x && cell[1] === y);
      const rests = cells.some(([x, y]) => y === 0 || isOther([x, y - 1]));
      const isCovered = cells.some(([x, y]) => isOther([x, y + 1]));
      const rowsFilled = new Set(cells.map(([, y]) => y).filter((y) => y < lines)).size;
      if (rests && !isCovered && rowsFilled === lines)
        drops.push({ piece, hold: false, cells, spin: "none" });
    }
  }
  return drops;
}

/** A piece that clears nothing must touch a later one, or it would have no part in the puzzle. */
function touches({ cells }: Move, later: readonly Move[]): boolean {
  const others = later.flatMap((move) => move.cells);
  return cells.some(([x, y]) => others.some(([a, b]) => Math.abs(a - x) + Math.abs(b - y) === 1));
}

function hasOverhang({ rows }: Board): boolean {
  return rows.some((row, y) => y > 0 && (row & ~rows[y - 1]) !== 0);
}

/** Takes the draft one piece further back, if a piece can be lifted out. */
function lift(draft: Draft, lines: number, below: Below): Draft | undefined {
  const { moves } = draft;
  const board = new Board([...Array<number>(lines).fill(FULL_ROW), ...draft.board.rows]);
  const drops = dropsOnto({ board, moves }, lines).filter((drop) => lines > 0 || touches(drop, moves));
  const drop = drops[below(drops.length)];
  return drop && { board: board.painted(drop.cells, EMPTY), moves: [drop, ...moves] };
}

export function makeInReverse({ kind, pieces }: ReverseOrder, random: () => number): Puzzle {
  const below: Below = (count) => Math.floor(random() * count);
  const recipe: ReverseRecipe = RECIPES[kind];
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    let draft: Draft | undefined = recipe.ending(below);
    while (draft && draft.moves.length < pieces)
      draft = lift(draft, recipe.lines(draft.moves.length, below), below);
    // A T-spin's roof is for the player to build.
    if (!draft || hasOverhang(draft.board)) continue;
    const queue = draft.moves.map(({ piece }) => PIECES.indexOf(piece));
    return {
      position: new Position({ board: draft.board, queue }),
      goal: recipe.goal(pieces),
      solution: draft.moves,
    };
  }
  throw new Error(`no ${kind} puzzle of ${pieces} pieces was found`);
}
