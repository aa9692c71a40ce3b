// A puzzle, and its text: what a link and the store hold. The text has the whole puzzle, never a seed, so
// that it keeps its meaning when the maker changes.

import { MAX_ATTACK_LINES, MAX_COUNT } from "#spec/rules.ts";
import { parsePiece, refuse, wholeNumber } from "../../engine/arguments.ts";
import { cellsAt, locationOf } from "../../engine/cells.ts";
import { PIECES, SPINS } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { InputError } from "../../formats/input-error.ts";
import { t } from "../../language/t.ts";
import { GRADE_GOALS } from "../../search/grade-scale.ts";
import type { GradeGoal } from "../../search/types.ts";
import { habitOf } from "../review/summary.ts";
import type { Habit, Mark, Review } from "../review/types.ts";
import { formatGoal, type PuzzleGoal, parseGoal } from "./goal.ts";

export interface Puzzle {
  position: Position;
  /** A goal of `search.grade` asks for one move that it calls best or good. */
  goal: PuzzleGoal | GradeGoal;
  /** One way to do it. The player may use as many pieces. */
  solution: Move[];
}

const VERSION = "1";
const MAX_TEXT = 4000;
const MAX_PIECES = 20;
/** So that one bad game does not crowd out the others. */
const MOST_OF_A_REVIEW = 5;
const GRADED = "good-move-";
/** A hold, the piece, its rotation, column and row, and its spin. */
const MOVE = /^(h?)([IOTSZJL])([0-3])(\d)(\d\d)([0-2])$/i;

export function formatMove({ hold, piece, cells, spin }: Move): string {
  const { rotation, x, y } = locationOf(PIECES.indexOf(piece), cells);
  return `${hold ? "h" : ""}${piece}${rotation}${x}${String(y).padStart(2, "0")}${SPINS.indexOf(spin)}`;
}

export function parseMove(text: string): Move {
  const [, hold, letter, ...digits] = MOVE.exec(text) ?? refuse("each move", "like T23012", text);
  const piece = parsePiece("piece", letter);
  const [rotation, x, y, spin] = digits.map(Number);
  const cells = cellsAt(piece, rotation, x, y);
  locationOf(piece, cells);
  return { piece: PIECES[piece], hold: hold !== "", cells, spin: SPINS[spin] };
}

/** It ends in a digit, as apps leave punctuation off the end of a link. */
export function formatPuzzle({ position, goal, solution }: Puzzle): string {
  const { board, queue, hold, combo, chain, incoming, rules } = position.toPlain();
  const fields = {
    v: VERSION,
    goal: typeof goal === "string" ? GRADED + goal : formatGoal(goal),
    board: board.join("-"),
    queue,
    hold,
    combo,
    chain,
    incoming,
    rules: rules !== "standard" && (typeof rules === "string" ? rules : JSON.stringify(rules)),
    way: solution.map(formatMove).join("-"),
  };
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return new URLSearchParams(given).toString();
}

/** Checks the form, and throws what is wrong with it. `prove` checks the solution. */
export function parsePuzzle(text: string): Puzzle {
  if (text.length > MAX_TEXT) refuse("a puzzle", `${MAX_TEXT} characters at most`, text.length);
  const fields = new URLSearchParams(text.trim());
  const optional = (name: string): string | undefined => fields.get(name) || undefined;
  const needed = (name: string): string => {
    const value = optional(name);
    if (!value) throw new RangeError(`the puzzle has no "${name}", so it may be cut off`);
    return value;
  };
  const count = (name: string, most: number): number =>
    wholeNumber(name, Number(optional(name) ?? 0), 0, most);
  if (needed("v") !== VERSION)
    throw new InputError(t("This puzzle is from a newer Bitfall. Reload the page to update."));

  const goal = needed("goal").toLowerCase();
  const moves = needed("way").split("-");
  if (moves.length > MAX_PIECES) refuse("a solution", `${MAX_PIECES} pieces at most`, moves.length);
  const rules = optional("rules");
  return {
    position: Position.parse({
      board: optional("board")?.split("-"),
      queue: needed("queue"),
      hold: optional("hold"),
      combo: count("combo", MAX_COUNT),
      chain: count("chain", MAX_COUNT),
      incoming: count("incoming", MAX_ATTACK_LINES),
      rules: rules?.startsWith("{") ? JSON.parse(rules) : rules,
    }),
    goal: GRADE_GOALS.find((known) => GRADED + known === goal) ?? parseGoal(goal),
    solution: moves.map(parseMove),
  };
}

/** A moment of a review, to be played again. */
function positionAt({ position }: Mark): Position {
  return Position.parse({ ...position, incoming: Math.min(position.incoming, MAX_ATTACK_LINES) });
}

export interface MistakePuzzle extends Puzzle {
  /** The move that the player made, and its index among the review's. */
  played: Move;
  move: number;
  habit: Habit | undefined;
}

/** The moments of a review that come back as puzzles: the costliest first, and one for each move at most. */
export function puzzlesFrom({
  marks,
  moves,
  goal,
}: Pick<Review, "marks" | "moves" | "goal">): MistakePuzzle[] {
  const placed = marks.filter(({ kind, better }) => kind !== "slow" && better.length > 0);
  return [...new Map(placed.map((mark) => [mark.move, mark])).values()]
    .sort((a, b) => moves[b.move].loss - moves[a.move].loss)
    .slice(0, MOST_OF_A_REVIEW)
    .map((mark) => {
      const [position, solution] = [positionAt(mark), mark.better.map(({ move }) => move)];
      const moment = { position, played: mark.played, move: mark.move, habit: habitOf(mark.reason) };
      return mark.kind === "missedPerfectClear"
        ? { ...moment, goal: { kind: "perfect-clear", count: 1 }, solution }
        : { ...moment, goal, solution: solution.slice(0, 1) };
    });
}
