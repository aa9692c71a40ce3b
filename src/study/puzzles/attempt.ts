// One player's go at a puzzle: an exercise with a goal, a judge and one known solution.

import { NO_PIECE } from "#spec/pieces.ts";
import type { Handling, Move } from "../../engine/types.ts";
import { keepToPieces } from "../practice/edits.ts";
import { Exercise, type MoveListener } from "../practice/exercise.ts";
import type { NextKey } from "../practice/key-play.ts";
import { Practice } from "../practice/practice.ts";
import { lowerPiece, wellRowsFor } from "../practice/short-well.ts";
import type { PuzzleResult } from "./course.ts";
import type { GoalJudge, PuzzleVerdict } from "./goal.ts";
import { isSameMove, judgeOf, moveIn, type PuzzleTools, puzzleGame, puzzleVerdict } from "./proof.ts";
import type { Puzzle } from "./puzzle.ts";

/** Plain data, from which an attempt can be taken up again. */
export interface AttemptState {
  moves: Move[];
  /** Whether a piece was taken back or a hint given. */
  helped: boolean;
  /** Whether a try has ended with the goal unmet. */
  failed?: boolean;
  /** Settled once, by the first solving or giving up. */
  result?: PuzzleResult;
}

/** A link may have a solution that goes on with pieces from the bag. */
function playsPastQueue({ position, solution }: Puzzle): boolean {
  let now = position;
  return solution.some(({ hold }) => {
    const piece = hold ? now.pieceByHold : now.piece;
    now = now.withPieceUsed(hold);
    return piece === NO_PIECE;
  });
}

export class Attempt extends Exercise {
  readonly judge: GoalJudge;
  verdict: PuzzleVerdict = "playing";
  private failed = false;

  constructor(
    readonly table: PuzzleTools,
    readonly puzzle: Puzzle,
    handling?: Handling,
    saved?: AttemptState,
  ) {
    const start = puzzleGame(table.engine, puzzle.position);
    const practice = new Practice(table.engine, { handling });
    practice.startFrom(start.snapshot());
    start.dispose();
    const tops = puzzle.solution.flatMap(({ cells }) => cells.map(([, y]) => y + 1));
    super(table, practice, wellRowsFor(Math.max(puzzle.position.board.height, ...tops)));
    this.judge = judgeOf(practice.game, puzzle);
    this.helped = saved?.helped ?? false;
    this.failed = saved?.failed ?? false;
    this.result = saved?.result;
    practice.game.onLock(() => this.update());
    this.update();
    for (const move of saved?.moves ?? []) this.place(move);
  }

  get state(): AttemptState {
    return {
      moves: this.isShown ? [] : this.judge.turns.map(moveIn),
      helped: this.helped,
      failed: this.failed,
      result: this.result,
    };
  }

  get isOver(): boolean {
    return this.verdict !== "playing";
  }

  /** The solution's next move from here, or none if play has left the solution. */
  get nextMove(): Move | undefined {
    const { solution } = this.puzzle;
    const { turns } = this.judge;
    const move = solution[turns.length];
    if (!move || !turns.every((turn, index) => isSameMove(turn, solution[index]))) return undefined;
    const hasHeld = this.practice.step.kind === "hold";
    return hasHeld && !move.hold
      ? undefined
      : { ...move, hold: move.hold && this.practice.game.state.canHold };
  }

  /** Gives up, and plays the solution from the start. */
  *showSolution(onMove?: MoveListener): Generator<NextKey> {
    this.giveUp();
    this.restart();
    yield* this.showMoves(onMove);
  }

  /** To leave after a failed try is to give up. Before one, it costs nothing. */
  leave(): void {
    if (this.failed) this.giveUp();
  }

  giveUp(): void {
    this.settle("missed");
  }

  /** The last piece comes out of hold by itself. */
  private place(move: Move): void {
    const { game } = this.practice;
    game.play({ ...move, hold: move.hold && game.state.canHold });
  }

  protected update(): void {
    const { queue, hold } = this.puzzle.position;
    if (!playsPastQueue(this.puzzle))
      keepToPieces(this.table.engine, this.practice.game, queue.length + Number(hold !== NO_PIECE));
    lowerPiece(this.practice.game, this.wellRows);
    this.verdict = puzzleVerdict(this.table, this.puzzle, this.judge);
    this.failed ||= this.verdict === "failed";
    if (this.verdict === "solved") this.settle();
    this.onChange?.();
  }
}
