// The bot at play on a real game, so that puzzles start from boards such as players make.

import { WIDTH } from "#spec/rules.ts";
import { moveOf, placementOf } from "../../engine/cells.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import type { Cell, Lock, Move } from "../../engine/types.ts";
import type { Bot } from "../../search/bot.ts";
import { followUp } from "../../search/grade.ts";
import type { SolverModule } from "../../search/solver.ts";
import type { GradeGoal, Search } from "../../search/types.ts";
import { EMPTY, GARBAGE, letterAt } from "../practice/drawing.ts";
import type { Turn } from "./goal.ts";

/** What a recipe works with. All of its luck comes from `below`. */
export interface Workshop {
  engine: CoreEngine;
  search: Search;
  bot: Bot;
  solver: SolverModule;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
}

const SEEDS = 2 ** 32;
const QUICK_NODES = 150;

/** Rows whose hole moves at one row in `change`, on average. */
export function garbage({ below }: Workshop, rows: number, change: number): string[] {
  let hole = below(WIDTH);
  return Array.from({ length: rows }, () => {
    if (below(change) === 0) hole = (hole + 1 + below(WIDTH - 1)) % WIDTH;
    return GARBAGE.repeat(hole) + EMPTY + GARBAGE.repeat(WIDTH - 1 - hole);
  });
}

export class Stacker {
  readonly game: CoreGame;
  readonly turns: Turn[] = [];
  /** As it is now. */
  board: string[];
  private readonly bot: Bot;

  constructor(
    private readonly shop: Workshop,
    board: string[] = [],
  ) {
    this.game = shop.engine.createGame({ seed: shop.below(SEEDS), gravity: 0, board });
    this.board = board;
    this.bot = shop.bot;
  }

  /** Plays a piece as the bot would for this goal. Tells whether the game goes on. */
  playFor(goal: GradeGoal): boolean {
    const situation = Position.of(this.game.state);
    const found = followUp(this.bot, situation, goal);
    return found !== undefined && this.play(moveOf(found, situation.piece));
  }

  /** Plays the best move that covers no empty cell and has only cells that are `allowed`, if there is one. */
  stackWithin(allowed: (cell: Cell) => boolean): boolean {
    const { board } = this;
    const situation = Position.of(this.game.state);
    const { queue, hold } = situation;
    const isTidy = (cells: Cell[]): boolean =>
      cells.every(allowed) &&
      cells.every(
        ([x, y]) =>
          y === 0 ||
          letterAt(board, [x, y - 1]) !== EMPTY ||
          cells.some((cell) => cell[0] === x && cell[1] < y),
      );
    const among = [...new Set([queue[0], PIECES[hold] ? hold : queue[1]])].flatMap((piece) =>
      this.shop.search
        .placements({ board, piece: PIECES[piece], hardDropsOnly: true })
        .filter(({ cells }) => isTidy(cells))
        .map((found) => placementOf({ ...found, piece: PIECES[piece] })),
    );
    if (among.length === 0) return false;
    const [best] = this.bot.rank(situation.with({ queue: queue.slice(0, 2) }), {
      nodes: QUICK_NODES,
      among,
    }).moves;
    return best !== undefined && this.play(moveOf(best, situation.piece));
  }

  /** Tells whether the game goes on. */
  play(move: Move): boolean {
    const lock = this.game.play(move) as Lock;
    this.turns.push({ board: this.board, lock, held: move.hold });
    this.board = this.game.view().board;
    return this.game.state.playing;
  }
}
