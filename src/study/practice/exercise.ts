// What a go at a puzzle and a go at an opener share: practice in a short well, undo, hints, and a note of that help.

import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { Move } from "../../engine/types.ts";
import type { EdgeSink } from "../../play/edges.ts";
import type { CoreSearch } from "../../search/search.ts";
import type { PuzzleResult } from "../puzzles/course.ts";
import { type NextKey, playByKeys } from "./key-play.ts";
import type { Practice } from "./practice.ts";
import { techniqueInWell } from "./short-well.ts";
import type { Technique } from "./technique.ts";

/** Hears of each move that is shown, before its first key. */
export type MoveListener = (move: Move, technique: Technique) => void;

export abstract class Exercise implements EdgeSink {
  /** Settled once. */
  result: PuzzleResult | undefined = undefined;
  /** Hears of every lock, hold and undo. */
  onChange: (() => void) | undefined = undefined;
  onResult: ((result: PuzzleResult) => void) | undefined = undefined;
  /** Whether the pieces on the board were placed by a demonstration, and so are not the player's. */
  protected isShown = false;
  /** Whether a piece was taken back or a hint given. */
  protected helped = false;
  /** The count of pieces placed for which a hint was asked. */
  private hintedAt = -1;

  constructor(
    private readonly tools: { engine: CoreEngine; search: CoreSearch },
    readonly practice: Practice,
    /** The rows of a well that is cut to this exercise. */
    readonly wellRows: number,
  ) {
    // Practice tells of a lock before the judge has heard it, so each kind listens for locks itself.
    practice.onChange = () => practice.step.kind === "hold" && this.update();
  }

  abstract get isOver(): boolean;

  /** None at the end, or if there is no way on from here. */
  abstract get nextMove(): Move | undefined;

  /** Judges the game as it now stands. */
  protected abstract update(): void;

  get placed(): number {
    return this.practice.game.state.field(Field.Pieces);
  }

  get isHinted(): boolean {
    return this.hintedAt === this.placed;
  }

  advanceTo(time: number): void {
    if (!this.isOver) this.practice.advanceTo(time);
  }

  act(time: number, edge: number): void {
    // A piece may lock by itself on the way to this edge, and end the exercise.
    this.advanceTo(time);
    if (!this.isOver) this.practice.act(time, edge);
  }

  /** How to make a move of the piece that has just come in. `drags` says that the player shifts by dragging. */
  techniqueFor(move: Move, drags = false): Technique {
    return techniqueInWell(this.tools, this.practice, this.wellRows, move, drags);
  }

  /** Call before the player goes on. No piece that was shown stays, so only the player's own moves ever count. */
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

  /** Goes back to where there is a `nextMove`. Tells whether it had to. */
  hint(): boolean {
    this.takeOver();
    const wasLost = !this.nextMove;
    this.helped = true;
    while (!this.nextMove) this.undo();
    this.hintedAt = this.placed;
    return wasLost;
  }

  /** As `Practice.checkpoint`. */
  checkpoint(): () => void {
    const takeBack = this.practice.checkpoint();
    return () => {
      takeBack();
      this.update();
    };
  }

  dispose(): void {
    this.practice.dispose();
  }

  /** Plays from here to the end, by the keys. */
  protected *showMoves(onMove?: MoveListener): Generator<NextKey> {
    this.isShown = true;
    for (let move = this.nextMove; move && !this.isOver; move = this.nextMove) {
      const technique = this.techniqueFor(move);
      onMove?.(move, technique);
      yield* playByKeys(this.practice, move, technique.route);
    }
  }

  protected settle(result: PuzzleResult = this.helped ? "helped" : "clean"): void {
    if (this.result) return;
    this.result = result;
    this.onResult?.(result);
  }

  private takeBack(goBack: () => void): void {
    const { placed } = this;
    goBack();
    this.helped ||= this.placed < placed;
    this.hintedAt = -1;
    this.update();
  }
}
