// One player's go at a puzzle: practice with a judge, hints, and a note of the help that was taken.

import { Field } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Status } from "#spec/rules.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { Handling, Move } from "../../engine/types.ts";
import type { EdgeSink } from "../../play/edges.ts";
import { dealt, underRules } from "../practice/edits.ts";
import { Practice } from "../practice/practice.ts";
import { SnapshotEditor } from "../practice/snapshot-editor.ts";
import type { PuzzleResult } from "./course.ts";
import type { GoalJudge, PuzzleVerdict } from "./goal.ts";
import { isSameMove, judgeOf, moveIn, type PuzzleTools, puzzleGame, puzzleVerdict } from "./proof.ts";
import type { Puzzle } from "./puzzle.ts";

/** Plain data, from which an attempt can be taken up again. */
export interface AttemptState {
  moves: Move[];
  /** Whether a piece was taken back or a hint given. */
  helped: boolean;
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

/** A game deals for ever, so this keeps other pieces out of sight and out of play. Call it as each piece comes in. */
function keepToOwnPieces(engine: CoreEngine, game: CoreGame, puzzle: Puzzle): void {
  const { queue, hold: heldAtFirst } = puzzle.position;
  const hold = game.state.field(Field.Hold);
  const isHolding = hold !== NO_PIECE;
  if (!game.state.playing || playsPastQueue(puzzle)) return;
  const left = queue.length + Number(heldAtFirst !== NO_PIECE) - game.state.field(Field.Pieces);
  if (left === 0) {
    game.restore(new SnapshotEditor(game.snapshot()).set(Field.Status, Status.Won).bytes);
    return;
  }
  if (left === 1 && isHolding) game.restore(dealt(engine, game, [hold]).set(Field.Hold, NO_PIECE).bytes);
  const rules = game.state.rules();
  const previews = Math.min(rules.previews, Math.max(left - (isHolding ? 2 : 1), 0));
  game.restore(underRules(engine, game, { ...rules, previews, hold: rules.hold && left > 1 }).bytes);
}

export class Attempt implements EdgeSink {
  readonly practice: Practice;
  readonly judge: GoalJudge;
  verdict: PuzzleVerdict = "playing";
  /** Hears of every lock, hold and undo. */
  onChange: (() => void) | undefined = undefined;
  onResult: ((result: PuzzleResult) => void) | undefined = undefined;
  /** Whether the pieces on the board are those of the solution being shown, and so not the player's. */
  private isShown = false;
  private helped = false;
  private result: PuzzleResult | undefined = undefined;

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
    this.practice = practice;
    this.judge = judgeOf(practice.game, puzzle);
    this.helped = saved?.helped ?? false;
    this.result = saved?.result;
    practice.game.onLock(() => this.update());
    // Practice tells of a lock before the judge has heard it.
    practice.onChange = () => practice.step.kind === "hold" && this.update();
    this.update();
    for (const move of saved?.moves ?? []) this.place(move);
  }

  get state(): AttemptState {
    return {
      moves: this.isShown ? [] : this.judge.turns.map(moveIn),
      helped: this.helped,
      result: this.result,
    };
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

  advanceTo(time: number): void {
    if (this.verdict === "playing") this.practice.advanceTo(time);
  }

  act(time: number, edge: number): void {
    // A piece may lock by itself on the way to this edge, and end the puzzle.
    this.advanceTo(time);
    if (this.verdict === "playing") this.practice.act(time, edge);
  }

  /** Gives up, and goes back to the start, from where `showMove` plays the solution. */
  showSolution(): void {
    this.giveUp();
    this.restart();
  }

  showMove(move: Move): void {
    this.isShown = true;
    this.place(move);
  }

  /** Call before the player goes on. No piece that was shown stays, so only the player's own moves ever solve it. */
  takeOver(): void {
    if (this.isShown) this.restart();
  }

  undo(): void {
    this.takeOver();
    this.takeBack(() => this.practice.undo());
  }

  restart(): void {
    this.isShown = false;
    this.takeBack(() => this.practice.rewind());
  }

  /** Goes back to where play left the solution, so that there is a `nextMove`. Tells whether it had to. */
  hint(): boolean {
    this.takeOver();
    const hasLeft = !this.nextMove;
    this.helped = true;
    while (!this.nextMove) this.practice.undo();
    this.update();
    return hasLeft;
  }

  giveUp(): void {
    this.settle("missed");
  }

  dispose(): void {
    this.practice.dispose();
  }

  /** The last piece comes out of hold by itself. */
  private place(move: Move): void {
    const { game } = this.practice;
    game.play({ ...move, hold: move.hold && game.state.canHold });
  }

  private takeBack(goBack: () => void): void {
    const placed = this.judge.turns.length;
    goBack();
    this.helped ||= this.judge.turns.length < placed;
    this.update();
  }

  private update(): void {
    keepToOwnPieces(this.table.engine, this.practice.game, this.puzzle);
    this.verdict = puzzleVerdict(this.table.search, this.puzzle, this.judge);
    if (this.verdict === "solved") this.settle(this.helped ? "helped" : "clean");
    this.onChange?.();
  }

  private settle(result: PuzzleResult): void {
    if (this.result) return;
    this.result = result;
    this.onResult?.(result);
  }
}
