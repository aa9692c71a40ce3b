// A game with no goal and no record, whose every lock, hold and edit can be taken back.

import { Field } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Goal, GRAVITY_BY_LEVEL, MAX_QUEUE, Status } from "#spec/rules.ts";
import { parseQueue } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import type { GameOptions } from "../../engine/options.ts";
import { Position } from "../../engine/position.ts";
import { type Rules, rulePresets, rulesIn } from "../../engine/rules.ts";
import type { Piece, Preset } from "../../engine/types.ts";
import { applyEdge, type EdgeSink } from "../../play/edges.ts";
import type { PlayerOptions } from "../../play/modes.ts";
import { releasedButton } from "../finesse/presses.ts";
import { dealt, pastTheGoal, respawned, underRules } from "./edits.ts";
import { type OpenPage, type PracticeHistory, type PracticeStep, withStep } from "./history.ts";
import { SnapshotEditor } from "./snapshot-editor.ts";

export type PracticePosition = Pick<GameOptions, "seed" | "queue" | "hold"> & { board?: Board };

type NewStep = Omit<PracticeStep, "snapshot">;

/** The board, if it differs from what a game makes of it. */
function drawnOf(board: Board): Board | undefined {
  return board.fullRows().length > 0 ? board : undefined;
}

export class Practice implements EdgeSink {
  readonly game: CoreGame;
  /** Hears of every change but the moves of the piece in play. */
  onChange: (() => void) | undefined = undefined;
  /** Hears that the wait for a first move is over, just before that move acts. */
  onBegin: (() => void) | undefined = undefined;
  private past: PracticeHistory = { steps: [], at: -1 };
  /** The last start that nobody chose anything of. Unplayed, it is not worth an undo. */
  private blank: PracticeStep | undefined = undefined;
  private isWaiting = false;
  private hasGravity = false;
  /** The caller's clock, which runs on when the game goes back, and how far it is ahead of the game. */
  private now = 0;
  private lead = 0;
  private readonly handling: SnapshotEditor;
  private readonly playerRules: Rules;

  constructor(
    private readonly engine: CoreEngine,
    player: PlayerOptions = {},
    position: PracticePosition = {},
  ) {
    this.handling = SnapshotEditor.of(engine, player);
    this.playerRules = rulesIn(player);
    this.game = engine.createGame();
    this.game.onLock(() => this.afterLock());
    this.start(position);
  }

  get history(): PracticeHistory {
    return this.past;
  }

  /** The step that the game went on from. */
  get step(): PracticeStep {
    return this.past.steps[this.past.at];
  }

  get canUndo(): boolean {
    return this.past.at > 0;
  }

  get canRedo(): boolean {
    return this.past.at < this.past.steps.length - 1;
  }

  /** A position that was loaded, edited or returned to stands still until the first press. */
  get waiting(): boolean {
    return this.isWaiting;
  }

  get gravity(): boolean {
    return this.hasGravity;
  }

  /** The board as drawn, so rows may be full. */
  get board(): Board {
    return this.step.drawn ?? Board.of(this.game.state);
  }

  /** Its queue has every piece that is already decided, shown or not. */
  get position(): Position {
    return Position.of(
      this.game.state,
      new SnapshotEditor(this.step.snapshot).upcoming().slice(0, MAX_QUEUE),
    );
  }

  /** A snapshot to look at, but not to play: the board as drawn, and if asked the piece in play as part of it. */
  drawing(withPiece = false): Uint8Array {
    const { piece } = this.game.view();
    const board =
      withPiece && piece ? this.board.painted(piece.cells, PIECES.indexOf(piece.type)) : this.board;
    return this.editor().set(Field.Status, Status.Lost).setBoard(board).bytes;
  }

  advanceTo(time: number): void {
    this.now = Math.max(this.now, time);
    if (this.isWaiting) this.lead = this.now - this.game.state.time;
    else this.game.advanceTo(this.now - this.lead);
  }

  act(time: number, edge: number): void {
    const { game } = this;
    this.advanceTo(time);
    if (this.isWaiting && releasedButton(edge) === undefined) {
      this.isWaiting = false;
      this.onBegin?.();
    }
    const couldHold = game.state.field(Field.HoldUsed) === 0;
    applyEdge(game, edge);
    if (couldHold && game.state.field(Field.HoldUsed) !== 0)
      this.record({ kind: "hold" }, respawned(this.engine, this.game));
  }

  /** Takes back the last step. At the first, it returns the piece to where it began. */
  undo(): void {
    this.goTo(Math.max(this.past.at - 1, 0));
  }

  redo(): void {
    if (this.canRedo) this.goTo(this.past.at + 1);
  }

  /** Goes back to the last start, from where the steps since can be redone. */
  rewind(): void {
    let { steps, at } = this.past;
    while (at > 0 && steps[at].kind !== "start") at--;
    this.goTo(at);
  }

  /** Returns a function that comes back to this moment, if a step has been made or a wait ended since. */
  checkpoint(): () => void {
    const { past, isWaiting } = this;
    const snapshot = this.editor().releaseButtons().bytes;
    return () => {
      if (this.past === past && this.isWaiting === isWaiting) return;
      this.past = past;
      this.isWaiting = isWaiting;
      this.show(snapshot);
      this.onChange?.();
    };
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

  /** Plays on under a preset, as a step. The player's own preset comes with the player's changes to it. */
  setPreset(preset: Preset): void {
    const isPlayers = preset === this.playerRules.preset;
    const editor = underRules(this.engine, this.game, isPlayers ? this.playerRules : rulePresets[preset]);
    this.isWaiting = true;
    this.commit(
      { kind: "edit", drawn: drawnOf(this.board), ownRules: isPlayers ? undefined : "chosen" },
      editor,
    );
  }

  /** Starts a new game, as a step that can be undone like any other. A chosen preset stays; a replay's rules go. */
  start({ board = Board.EMPTY, ...dealing }: PracticePosition, page?: OpenPage): void {
    const ownRules = this.step?.ownRules === "chosen" ? "chosen" : undefined;
    const rules = ownRules ? this.game.state.rules() : this.playerRules;
    const editor = SnapshotEditor.of(this.engine, { ...dealing, rules, board: board.withoutFullRows() });
    const isBlank = !page && board.height === 0 && !dealing.queue && !dealing.hold;
    this.isWaiting = !isBlank;
    this.commit({ kind: "start", drawn: drawnOf(board), page, ownRules }, editor, this.isUnplayed());
    if (isBlank) this.blank = this.step;
  }

  /** Starts from a moment of any modern game, with its rules, score, bag and incoming garbage. */
  startFrom(snapshot: Uint8Array): void {
    this.game.restore(snapshot);
    // An imported game is the player's from here.
    const editor = this.editor().set(Field.Scripted, 0).set(Field.Rising, 0);
    this.game.restore(editor.bytes);
    // A dig's garbage keeps coming until it is done. Other goals would only stop the game.
    if (editor.get(Field.Goal) !== Goal.Dig) editor.set(Field.Goal, Goal.Endless);
    const moment = editor.get(Field.Status) === Status.Won ? pastTheGoal(this.engine, this.game) : editor;
    this.isWaiting = true;
    this.commit({ kind: "start", page: undefined, ownRules: "replay" }, moment, this.isUnplayed());
  }

  /** Takes up a stored history, under the player's rules as they now are. If any of it is damaged, it throws and changes nothing. */
  resume({ steps, at }: PracticeHistory): void {
    if (!steps[at]) throw new RangeError(`the history has no step ${at}`);
    const check = this.engine.createGame();
    try {
      const checked = steps.map((step) => {
        const { snapshot, page, ownRules } = step;
        check.restore(snapshot);
        if (page) Board.parse(page.pages[page.index].board);
        const current = ownRules ? check.snapshot() : underRules(this.engine, check, this.playerRules).bytes;
        return { ...step, snapshot: current };
      });
      this.past = { steps: checked, at };
    } finally {
      check.dispose();
    }
    this.goTo(at);
  }

  /** With `amend`, this joins the edit before it, so that one stroke is one step. */
  paint(board: Board, amend = false): void {
    const editor = respawned(this.engine, this.game, board).set(Field.Goal, Goal.Endless);
    this.edit(editor, board, amend && this.step.kind === "edit");
  }

  /** Deals these pieces, starting with the one in play, and then new bags. */
  setQueue(queue: string, hold: Piece | null): void {
    const editor = dealt(this.engine, this.game, parseQueue("queue", queue));
    this.edit(editor.set(Field.Hold, hold ? PIECES.indexOf(hold) : NO_PIECE), this.board);
  }

  dispose(): void {
    this.game.dispose();
  }

  private isUnplayed(): boolean {
    return this.blank !== undefined && this.step === this.blank && !this.canRedo;
  }

  private afterLock(): void {
    const { state } = this.game;
    if (state.field(Field.Status) === Status.Won)
      this.commit({ kind: "lock" }, pastTheGoal(this.engine, this.game));
    else this.record({ kind: "lock" }, state.playing ? respawned(this.engine, this.game) : this.editor());
  }

  private editor(): SnapshotEditor {
    return new SnapshotEditor(this.game.snapshot());
  }

  private edit(editor: SnapshotEditor, board: Board, replace = false): void {
    this.isWaiting = true;
    this.commit({ kind: "edit", drawn: drawnOf(board) }, editor, replace);
  }

  private commit(step: NewStep, editor: SnapshotEditor, replace = false): void {
    this.show(editor.releaseButtons().bytes);
    this.record(step, editor, replace);
  }

  /** The step keeps the open page and the reason for its rules, unless it names its own. */
  private record(step: NewStep, editor: SnapshotEditor, replace = false): void {
    const snapshot = editor.releaseButtons().bytes;
    this.past = withStep(
      this.past,
      { page: this.step?.page, ownRules: this.step?.ownRules, ...step, snapshot },
      replace,
    );
    this.onChange?.();
  }

  private goTo(at: number): void {
    this.past = { ...this.past, at };
    this.isWaiting = true;
    this.show(this.step.snapshot);
    this.onChange?.();
  }

  /** Gravity and the player's handling belong to no step, so undo leaves them be. */
  private show(snapshot: Uint8Array): void {
    const editor = new SnapshotEditor(snapshot).takeHandling(this.handling);
    this.game.restore(editor.set(Field.Gravity, this.hasGravity ? GRAVITY_BY_LEVEL : 0).bytes);
    this.lead = this.now - this.game.state.time;
  }
}
