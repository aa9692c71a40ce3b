// A game with no goal and no record, whose every lock, hold and edit can be taken back.

import { Field } from "../../../assembly/spec/game.ts";
import { NO_PIECE } from "../../../assembly/spec/pieces.ts";
import { Goal, GRAVITY_BY_LEVEL, MAX_QUEUE, Status } from "../../../assembly/spec/rules.ts";
import { formatBoard, parseBoard } from "../../engine/board-text.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import type { GameOptions, Piece } from "../../engine/types.ts";
import { withoutFullRows } from "../../formats/text-board.ts";
import { applyEdge, type EdgeSink } from "../edges.ts";
import type { PlayerOptions } from "../modes.ts";
import { SnapshotEditor } from "./snapshot-editor.ts";

export interface PracticeStep {
  /** A start owes nothing to the steps before it. */
  kind: "start" | "lock" | "hold" | "edit";
  snapshot: Uint8Array;
  /** The board as it was painted or pasted, if it had full rows, which no game can hold. */
  drawn?: string[];
}

export interface PracticeHistory {
  steps: PracticeStep[];
  /** The step that the game went on from. Those after it can be redone. */
  at: number;
}

export type PracticePosition = Pick<GameOptions, "seed" | "board" | "queue" | "hold">;

export class Practice implements EdgeSink {
  readonly game: CoreGame;
  /** Hears of every change but the moves of the piece in play. */
  onChange: (() => void) | undefined = undefined;
  private steps: PracticeStep[] = [];
  private at = -1;
  private hasGravity = false;
  /** The caller's clock, which runs on when the game goes back, and how far it is ahead of the game. */
  private now = 0;
  private lead = 0;
  private readonly player: SnapshotEditor;

  constructor(
    private readonly engine: CoreEngine,
    player: PlayerOptions = {},
    position: PracticePosition = {},
  ) {
    this.player = SnapshotEditor.of(engine, player);
    this.game = engine.createGame();
    this.game.onLock(() => this.afterLock());
    this.start(position);
  }

  get history(): Readonly<PracticeHistory> {
    return { steps: this.steps, at: this.at };
  }

  get canUndo(): boolean {
    return this.at > 0;
  }

  get canRedo(): boolean {
    return this.at < this.steps.length - 1;
  }

  get gravity(): boolean {
    return this.hasGravity;
  }

  /** The board as drawn, so rows may be full. */
  get board(): string[] {
    return this.steps[this.at].drawn ?? this.game.view().board;
  }

  /** The piece in play, and every one after it that is already decided. */
  get queue(): string {
    return new SnapshotEditor(this.steps[this.at].snapshot).upcoming().slice(0, MAX_QUEUE);
  }

  /** A snapshot to look at: the board as drawn, with no piece in play. */
  drawing(): Uint8Array {
    return this.editor().set(Field.Status, Status.Lost).setBoard(this.board).bytes;
  }

  advanceTo(time: number): void {
    this.now = Math.max(this.now, time);
    this.game.advanceTo(this.now - this.lead);
  }

  act(time: number, edge: number): void {
    const { game } = this;
    this.advanceTo(time);
    const couldHold = game.state.field(Field.HoldUsed) === 0;
    applyEdge(game, edge);
    if (couldHold && game.state.field(Field.HoldUsed) !== 0) this.record("hold", this.respawned());
  }

  /** Takes back the last step. At the first, it returns the piece to where it began. */
  undo(): void {
    this.goTo(Math.max(this.at - 1, 0));
  }

  redo(): void {
    if (this.canRedo) this.goTo(this.at + 1);
  }

  /** Goes back to the last start, from where the steps since can be redone. */
  rewind(): void {
    let at = this.at;
    while (at > 0 && this.steps[at].kind !== "start") at--;
    this.goTo(at);
  }

  /** Lets go of every button, as before a pause. */
  releaseAll(): void {
    this.show(this.editor().releaseButtons().bytes);
  }

  setGravity(on: boolean): void {
    this.hasGravity = on;
    this.show(this.game.snapshot());
    this.onChange?.();
  }

  /** Starts a new game, as a step that can be undone like any other. */
  start({ board = [], ...dealing }: PracticePosition): void {
    const editor = SnapshotEditor.of(this.engine, { ...dealing, board: withoutFullRows(board) });
    this.commit("start", editor, board);
  }

  /** Starts from a moment of any modern game, with its score, bag and incoming garbage. */
  startFrom(snapshot: Uint8Array): void {
    this.game.restore(snapshot);
    const editor = new SnapshotEditor(snapshot);
    // A dig's garbage keeps coming until it is done. Other goals would only stop the game.
    if (editor.get(Field.Goal) !== Goal.Dig) editor.set(Field.Goal, Goal.Endless);
    this.commit("start", editor.get(Field.Status) === Status.Won ? this.pastTheGoal() : editor);
  }

  /** Takes up a stored history. If any of it is damaged, it throws and changes nothing. */
  resume({ steps, at }: PracticeHistory): void {
    if (!steps[at]) throw new RangeError(`the history has no step ${at}`);
    const check = this.engine.createGame();
    try {
      for (const { snapshot, drawn = [] } of steps) {
        check.restore(snapshot);
        parseBoard(drawn);
      }
    } finally {
      check.dispose();
    }
    this.steps = [...steps];
    this.goTo(at);
  }

  /** With `amend`, this joins the edit before it, so that one stroke is one step. */
  paint(board: readonly string[], amend = false): void {
    const editor = this.respawned(withoutFullRows(board)).set(Field.Goal, Goal.Endless);
    if (amend && this.steps[this.at].kind === "edit") this.at--;
    this.commit("edit", editor, board);
  }

  /** Deals these pieces, starting with the one in play, and then new bags. */
  setQueue(queue: string, hold: Piece | null): void {
    const dealt = this.dealing(queue).set(Field.HoldUsed, 0);
    this.commit("edit", dealt.set(Field.Hold, hold ? PIECES.indexOf(hold) : NO_PIECE), this.board);
  }

  dispose(): void {
    this.game.dispose();
  }

  private afterLock(): void {
    const { state } = this.game;
    if (state.field(Field.Status) === Status.Won) this.commit("lock", this.pastTheGoal());
    else this.record("lock", state.playing ? this.respawned() : this.editor());
  }

  private editor(): SnapshotEditor {
    return new SnapshotEditor(this.game.snapshot());
  }

  /** The game with its piece as it spawns, before held buttons or gravity have moved it. */
  private respawned(board: string[] = this.game.view().board): SnapshotEditor {
    const queue = PIECES[this.game.state.field(Field.Piece)];
    const fresh = SnapshotEditor.of(this.engine, { board, queue, gravity: 0 });
    return this.editor().takeStack(fresh).takePiece(fresh);
  }

  private dealing(queue: string): SnapshotEditor {
    const board = withoutFullRows(this.game.view().board);
    const fresh = SnapshotEditor.of(this.engine, { board, queue, gravity: 0 });
    return this.editor().takeStack(fresh).takePiece(fresh).takeQueue(fresh);
  }

  /** A lock that wins brings in no next piece, so this does. */
  private pastTheGoal(): SnapshotEditor {
    const won = this.editor();
    const onward =
      won.get(Field.Goal) === Goal.Time
        ? this.respawned()
        : this.dealing(won.upcoming().slice(1)).set(Field.HoldUsed, 0);
    return onward.set(Field.Goal, Goal.Endless);
  }

  private commit(kind: PracticeStep["kind"], editor: SnapshotEditor, board: readonly string[] = []): void {
    const drawn = formatBoard(parseBoard(board));
    // A start that was never played is not worth an undo.
    if (kind === "start" && this.steps[this.at]?.kind === "start" && !this.canRedo) this.at--;
    this.show(editor.releaseButtons().bytes);
    this.record(kind, editor, withoutFullRows(drawn).length < drawn.length ? drawn : undefined);
  }

  private record(kind: PracticeStep["kind"], editor: SnapshotEditor, drawn?: string[]): void {
    this.steps.length = ++this.at;
    this.steps.push({ kind, snapshot: editor.releaseButtons().bytes, drawn });
    this.onChange?.();
  }

  private goTo(at: number): void {
    this.at = at;
    this.show(this.steps[at].snapshot);
    this.onChange?.();
  }

  /** Gravity and the player's options belong to no step, so undo leaves them be. */
  private show(snapshot: Uint8Array): void {
    const editor = new SnapshotEditor(snapshot).takePlayerOptions(this.player);
    this.game.restore(editor.set(Field.Gravity, this.hasGravity ? GRAVITY_BY_LEVEL : 0).bytes);
    this.lead = this.now - this.game.state.time;
  }
}
