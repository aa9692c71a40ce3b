// One go at an opener: an exercise with a deal, a plan for what is left, and a judge of every lock and hold.

import { Field } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Rule, ruleMax } from "#spec/rule-table.ts";
import { formatQueue } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import { PIECES } from "../../engine/names.ts";
import type { Cell, Handling, Lock, Move, Piece } from "../../engine/types.ts";
import { dealt, keepToPieces } from "../practice/edits.ts";
import { Exercise, type MoveListener } from "../practice/exercise.ts";
import type { NextKey } from "../practice/key-play.ts";
import { Practice } from "../practice/practice.ts";
import { lowerPiece, wellRowsFor } from "../practice/short-well.ts";
import type { Deal } from "./deal.ts";
import type { Hand, Plan, Planner } from "./planner.ts";
import { drawnWith, gameCells, type Progress, rowsLeftIn } from "./ways.ts";

/** Why the opener can no longer be built. */
export type Fault = { piece: Piece } & (
  | { id: "misplaced" | "wrongOrder" | "wrongHold" }
  | { id: "needsSpin"; lines: number }
);

/** Its result is settled by the first fault, or by the end. */
export class OpenerAttempt extends Exercise {
  /** The pieces that have not shown yet may change, so that a good move is never let down by them. */
  queue: readonly number[];
  /** The best way on from here. There is none after a fault. */
  plan: Plan | undefined = undefined;
  fault: Fault | undefined = undefined;
  /** By the number of pieces placed. */
  private readonly trail: { at: Progress; lock?: Lock }[];
  /** How many pieces of the queue have shown. */
  private seen = 0;

  constructor(
    private readonly planner: Planner,
    private readonly deal: Deal,
    handling?: Handling,
  ) {
    const { field, ways, rules } = planner.blueprint;
    const player = { handling, rules: { ...rules, lockDelay: ruleMax(Rule.LockDelay) } };
    const practice = new Practice(planner.tools.engine, player, {
      board: field,
      queue: formatQueue(deal.queue),
    });
    const top = ways.reduce(
      (most, { parts }) => Math.max(most, ...parts.map(({ cells }) => cells[3][1] + 1)),
      field.height,
    );
    super(planner.tools, practice, wellRowsFor(top - 1));
    this.queue = deal.queue;
    this.trail = [{ at: planner.start }];
    practice.game.onLock((lock) => {
      this.trail[this.placed] = { at: planner.after(this.trail[this.placed - 1].at, lock), lock };
      this.update();
    });
    this.update();
  }

  get isBuilt(): boolean {
    return this.plan?.steps.length === 0;
  }

  get isOver(): boolean {
    return this.isBuilt || this.fault !== undefined;
  }

  get nextMove(): Move | undefined {
    const step = this.plan?.steps[0];
    return step && { ...step.move, hold: step.piece !== this.practice.game.state.field(Field.Piece) };
  }

  /** The drawing that the plan is at, from 0, and its pieces that are still to come, in the rows of the game. */
  get outline(): { stage: number; board: Board; pieces: Cell[][] } {
    const { placed, drawn } = this.trail[this.placed].at;
    const left = this.plan?.way.parts.filter(({ id }) => !placed.includes(id)) ?? [];
    const stage = left[0]?.stage ?? this.plan?.way.parts[placed.length - 1].stage ?? 0;
    const rows = rowsLeftIn(drawn);
    const next = this.plan?.steps[0]?.to.placed;
    const pieces = left
      .filter((part) => part.stage === stage || next?.includes(part.id))
      .map(({ piece, cells }) => ({ piece, cells: gameCells(rows, cells) }));
    return { stage, board: drawnWith(Board.EMPTY, pieces), pieces: pieces.map(({ cells }) => cells) };
  }

  /** Plays the rest, from the last place that has a way on. */
  *showRest(onMove?: MoveListener): Generator<NextKey> {
    this.hint();
    yield* this.showMoves(onMove);
  }

  private hand(): Hand {
    const { state } = this.practice.game;
    const held = state.field(Field.Hold);
    const isHolding = held !== NO_PIECE;
    const other = isHolding ? held : (this.queue[this.placed + 1] ?? NO_PIECE);
    return {
      piece: state.field(Field.Piece),
      other,
      canHold: state.canHold,
      isHolding,
      queue: this.queue,
      isMirrored: this.deal.isMirrored,
    };
  }

  protected update(): void {
    const { planner, deal } = this;
    const { tools } = planner;
    const { game } = this.practice;
    const { at } = this.trail[this.placed];
    if (!deal.isBags) keepToPieces(tools.engine, game, deal.queue.length);
    this.plan = game.state.playing || at.finished ? planner.plan(at, this.hand()) : undefined;
    const other =
      !this.plan && deal.isBags && game.state.playing && planner.redeal(at, this.hand(), this.seen);
    if (other) {
      this.queue = other;
      this.plan = planner.plan(at, this.hand());
    }
    const { piece, isHolding } = this.hand();
    const next = this.placed + 1 + Number(isHolding);
    if (this.queue !== deal.queue && game.state.playing) {
      const editor = dealt(tools.engine, game, [piece, ...this.queue.slice(next)]);
      game.restore(editor.set(Field.HoldUsed, game.state.field(Field.HoldUsed)).bytes);
    }
    this.seen = Math.max(this.seen, next + game.state.rule(Rule.Previews));
    lowerPiece(game, this.wellRows);
    this.fault = this.plan ? undefined : this.findFault();
    if (this.isOver && !this.isShown) this.settle(this.fault && "missed");
    this.onChange?.();
  }

  private findFault(): Fault {
    const { at, lock } = this.trail[this.placed];
    if (!lock || this.practice.step.kind === "hold")
      return { id: "wrongHold", piece: PIECES[this.hand().piece] };
    if (at.ways.length > 0) return { id: "wrongOrder", piece: lock.piece };
    const id = at.placed[at.placed.length - 1];
    const part = this.trail[this.placed - 1].at.ways
      .flatMap(({ parts }) => parts)
      .find((each) => each.id === id);
    return part?.spin
      ? { id: "needsSpin", piece: lock.piece, lines: part.spin }
      : { id: "misplaced", piece: lock.piece };
  }
}
