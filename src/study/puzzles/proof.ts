// A puzzle as a real game, and the proof that its solution can be played there with buttons.

import { Field } from "#spec/game.ts";
import { MAX_GARBAGE_DELAY, MAX_PREVIEWS, Rule, ruleMax } from "#spec/rule-table.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { parseRules } from "../../engine/rules.ts";
import type { Handling, Move } from "../../engine/types.ts";
import type { Search, Step } from "../../search/types.ts";
import { Judge, type PuzzleGoal, type Turn, type Verdict } from "./goal.ts";
import type { Puzzle } from "./puzzle.ts";

export interface Table {
  engine: CoreEngine;
  search: Search;
}

/** A graded puzzle needs only the judge's record of its one turn. */
const ANY_GOAL: PuzzleGoal = { kind: "lines", count: 1 };

/**
 * It has no gravity and the longest lock delay, so it never hurries the player. At first it shows just the
 * puzzle's own pieces, and `keepToOwnPieces` sees to the rest.
 */
export function puzzleGame(engine: CoreEngine, { position }: Puzzle, handling?: Handling): CoreGame {
  const { board, queue, hold, combo, chain, incoming } = position;
  const previews = Math.min(queue.length - 1, MAX_PREVIEWS);
  const rules = { ...parseRules(position.rules), previews, lockDelay: ruleMax(Rule.LockDelay) };
  const game = engine.createGame({ seed: 0, gravity: 0, board, queue, hold, combo, chain, rules, handling });
  game.receive(incoming, { delay: MAX_GARBAGE_DELAY });
  return game;
}

export function judgeOf(game: CoreGame, { goal, solution }: Puzzle): Judge {
  return new Judge(game, { goal: typeof goal === "string" ? ANY_GOAL : goal, pieces: solution.length });
}

export function moveOf({ lock: { piece, cells, spin }, held }: Turn): Move {
  return { piece, cells, spin, hold: held };
}

export function isSameMove(a: Move, b: Move): boolean {
  return a.piece === b.piece && a.hold === b.hold && String(a.cells) === String(b.cells);
}

/** The judge's verdict, or in a graded puzzle the bot's. The stored move counts even if a later bot dislikes it. */
export function puzzleVerdict(search: Search, { goal, position, solution }: Puzzle, judge: Judge): Verdict {
  const [turn] = judge.turns;
  if (typeof goal !== "string" || !turn) return judge.verdict;
  const move = moveOf(turn);
  if (isSameMove(move, solution[0]) && [move.spin, "none"].includes(solution[0].spin)) return "solved";
  const { grade } = search.grade({ ...position, goal, move });
  return grade === "best" || grade === "good" ? "solved" : "failed";
}

function take(game: CoreGame, step: Step | "hold"): void {
  const { state } = game;
  const button = step === "stepDown" ? "softDrop" : step;
  const row = state.field(Field.Y);
  game.press(button);
  while (step === "stepDown" && state.field(Field.Y) === row && row > state.ghostY()) game.advance(1);
  game.release(button);
}

/** Whether the solution, played by pressing and releasing buttons with this handling, solves the puzzle. */
export function prove({ engine, search }: Table, puzzle: Puzzle, handling?: Handling): boolean {
  const game = puzzleGame(engine, puzzle, handling);
  const judge = judgeOf(game, puzzle);
  try {
    for (const move of puzzle.solution) {
      if (move.hold) take(game, "hold");
      const { board, piece, combo, pieces } = game.view();
      if (piece?.type !== move.piece) return false;
      // A move that asks for no spin may still be reached by one.
      const placement = move.spin === "none" ? { cells: move.cells } : move;
      const query = { board, piece: move.piece, combo, rules: puzzle.position.rules, placement };
      const route = search.route(query) ?? search.route({ ...query, halfTurns: true });
      if (!route) return false;
      for (const step of route) take(game, step);
      const lock = judge.turns[pieces]?.lock;
      if (String(lock?.cells) !== String(move.cells)) return false;
    }
    return puzzleVerdict(search, puzzle, judge) === "solved";
  } finally {
    game.dispose();
  }
}
