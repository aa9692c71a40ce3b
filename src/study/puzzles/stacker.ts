// The bot at play on a real game, so that puzzles start from boards such as players make.

import type { Board } from "../../engine/board.ts";
import { cellsOf, moveOf, type PiecePlacement } from "../../engine/cells.ts";
import type { CoreGame } from "../../engine/game.ts";
import { Position } from "../../engine/position.ts";
import type { Cell, Lock, Move } from "../../engine/types.ts";
import type { PlayedLock } from "../../replay/locks.ts";
import { followUp } from "../../search/grade.ts";
import type { SolverModule } from "../../search/solver.ts";
import type { GradeGoal } from "../../search/types.ts";
import type { PuzzleTools } from "./proof.ts";

/** What a recipe works with. All of its luck comes from `below`. */
export interface RecipeTools extends PuzzleTools {
  solver: SolverModule;
  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number;
}

const SEEDS = 2 ** 32;
const QUICK_NODES = 150;

export class Stacker {
  readonly game: CoreGame;
  readonly turns: PlayedLock[] = [];
  position: Position;

  constructor(
    private readonly tools: RecipeTools,
    board: Board,
  ) {
    this.game = tools.engine.createGame({ seed: tools.below(SEEDS), gravity: 0, board });
    this.position = Position.of(this.game.state);
  }

  /** Plays a piece as the bot would for this goal. Tells whether the game goes on. */
  playFor(goal: GradeGoal): boolean {
    return this.place(followUp(this.tools.search.bot, this.position, goal));
  }

  /** Plays the best move that covers no empty cell and has only cells that are `allowed`, if there is one. */
  stackWithin(allowed: (cell: Cell) => boolean): boolean {
    const { position } = this;
    const { search } = this.tools;
    const isBorne = ([x, y]: Cell, _: number, cells: Cell[]): boolean =>
      y === 0 || position.board.isFilled(x, y - 1) || cells.some((cell) => cell[0] === x && cell[1] < y);
    const isTidy = (cells: Cell[]): boolean => cells.every(allowed) && cells.every(isBorne);
    const among = [...new Set([position.piece, position.pieceByHold])]
      .flatMap((piece) => search.placements(position, { hardDropsOnly: true }, piece))
      .filter((placement) => isTidy(cellsOf(placement)));
    const near = position.with({ queue: position.queue.slice(0, 2) });
    return among.length > 0 && this.place(search.bot.rank(near, { nodes: QUICK_NODES, among }).moves[0]);
  }

  /** Tells whether the game goes on. */
  play(move: Move): boolean {
    this.turns.push({ ...(this.game.play(move) as Lock), hold: move.hold, before: this.position });
    this.position = Position.of(this.game.state);
    return this.game.state.playing;
  }

  private place(placement: PiecePlacement | undefined): boolean {
    return placement !== undefined && this.play(moveOf(placement, this.position.piece));
  }
}
