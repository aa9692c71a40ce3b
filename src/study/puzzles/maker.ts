// Makes a puzzle from a seed: it tries a recipe until one find is proved with buttons.

import { NO_PIECE } from "#spec/pieces.ts";
import { oneOf, wholeNumber } from "../../engine/arguments.ts";
import type { Job } from "../../engine/job.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import { scatter, seededRandom } from "../../engine/random.ts";
import type { Handling } from "../../engine/types.ts";
import { LEVELS, PUZZLE_KINDS, type PuzzleKind } from "./course.ts";
import { moveIn, prove } from "./proof.ts";
import type { Puzzle } from "./puzzle.ts";
import { type FoundPuzzle, RECIPES } from "./recipes.ts";
import { type RecipeTools, Stacker } from "./stacker.ts";

export interface PuzzleOrder {
  kind: PuzzleKind;
  level: number;
  seed: number;
}

const MOST_TRIES = 2000;
const FIRST_LEVEL_OF_HOLD = 3;
/** A piece that cannot stop in the air has the fewest routes, so this proof serves every player's handling. */
const INSTANT_SOFT_DROP: Handling = { softDrop: Infinity };

/** Deals the pieces in order, or so that some must come out of hold. It works back from a spare piece. */
function deal({ below }: RecipeTools, { board, goal, moves }: FoundPuzzle, usesHold: boolean): Puzzle {
  const queue = moves.map(({ piece }) => PIECES.indexOf(piece));
  const spares = [...PIECES.keys()].filter((piece) => !queue.includes(piece));
  let hold = spares.length > 0 ? spares[below(spares.length)] : below(PIECES.length);
  const solution = moves.map((move) => moveIn({ ...move, hold: false }));
  for (let index = moves.length - 1; usesHold && index >= 0; index--) {
    if (queue[index] === hold || below(3) > 0) continue;
    [queue[index], hold] = [hold, queue[index]];
    solution[index].hold = true;
  }
  return { position: new Position({ board, queue, hold: usesHold ? hold : NO_PIECE }), goal, solution };
}

/** The same order gives the same puzzle on any device: work is counted, and never timed. */
export function* makePuzzle(
  modules: Omit<RecipeTools, "below">,
  { kind, level, seed }: PuzzleOrder,
): Job<Puzzle> {
  const kindNumber = oneOf("kind", kind, PUZZLE_KINDS);
  wholeNumber("level", level, 1, LEVELS);
  const random = seededRandom(scatter(scatter(seed) + kindNumber * LEVELS + level));
  const tools = { ...modules, below: (count: number) => Math.floor(random() * count) };
  const { floor, find } = RECIPES[kind];
  for (let tries = 0; tries < MOST_TRIES; yield ++tries / MOST_TRIES) {
    const stacker = new Stacker(tools, floor(tools));
    const found = find(tools, stacker, level);
    stacker.game.dispose();
    const puzzle = found && deal(tools, found, level >= FIRST_LEVEL_OF_HOLD);
    if (puzzle && prove(tools, puzzle, INSTANT_SOFT_DROP)) return puzzle;
  }
  throw new Error(`no ${kind} puzzle of level ${level} came from seed ${seed}`);
}
