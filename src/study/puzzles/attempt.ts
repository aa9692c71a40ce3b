// One player's go at a puzzle: practice with a judge, hints, and a note of the help that was taken.

import type { Handling, Move } from "../../engine/types.ts";
import type { EdgeSink } from "../../play/edges.ts";
import { Practice } from "../practice/practice.ts";
import type { Judge, Verdict } from "./goal.ts";
import type { Result } from "./levels.ts";
import { keepToOwnPieces } from "./own-pieces.ts";
import { isSameMove, judgeOf, moveOf, puzzleGame, puzzleVerdict, type Table } from "./proof.ts";
import type { Puzzle } from "./puzzle.ts";

/** Plain data, from which an attempt can be taken up again. */
export interface AttemptState {
  moves: Move[];
  /** Whether a piece was taken back or a hint given. */
  helped: boolean;
  /** Settled once, by the first solving or giving up. */
  result?: Result;
}

export class Attempt implements EdgeSink {
  readonly practice: Practice;
  readonly judge: Judge;
  verdict: Verdict = "playing";
  /** Hears of every lock, hold and undo. */
  onChange: (() => void) | undefined = undefined;
  onResult: ((result: Result) => void) | undefined = undefined;
  /** Whether the pieces on the board are those of the solution being shown, and so not the player's. */
  private isShown = false;
  private helped = false;
  private result: Result | undefined = undefined;

  constructor(
    readonly table: Table,
    readonly puzzle: Puzzle,
    handling?: Handling,
    saved?: AttemptState,
  ) {
    const start = puzzleGame(table.engine, puzzle);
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
      moves: this.isShown ? [] : this.judge.turns.map(moveOf),
      helped: this.helped,
      result: this.result,
    };
  }

  /** The solution's next move from here, or none if play has left the solution. */
  get nextMove(): Move | undefined {
    const { solution } = this.puzzle;
    const { turns } = this.judge;
    const move = solution[turns.length];
    if (!move || !turns.every((turn, index) => isSameMove(moveOf(turn), solution[index]))) return undefined;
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

  private settle(result: Result): void {
    if (this.result) return;
    this.result = result;
    this.onResult?.(result);
  }
}
