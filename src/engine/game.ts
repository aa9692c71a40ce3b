import { AS_USUAL, Failure, GameEvent, SETUP_ADDRESS } from "#spec/abi.ts";
import { Field, GAME_BYTES, GAME_KIND, RULES } from "#spec/game.ts";
import { MAX_GARBAGE_DELAY } from "#spec/rule-table.ts";
import { Button as ButtonNumber, MAX_ATTACK_LINES, MAX_COUNT, WIDTH } from "#spec/rules.ts";
import { flag, objectWith, oneOf, parseButton, parsePiece, refuse, wholeNumber } from "./arguments.ts";
import { locationOf } from "./cells.ts";
import type { Core, CoreExports } from "./core.ts";
import { GameState } from "./game-state.ts";
import { PIECES, SPINS } from "./names.ts";
import type { Slot, SlotPool } from "./pool.ts";
import { checkSnapshotShape, snapshotError } from "./snapshot.ts";
import type { Button, Game, Lock, View } from "./types.ts";
import { lastLockOf, viewOf } from "./view.ts";

const DISPOSED = 0;
const SNAPSHOT = { name: "modern Bitfall game", kind: GAME_KIND, lengths: [RULES, GAME_BYTES, GAME_BYTES] };

const NO_OPTIONS = {};

const REFUSALS: Partial<Record<Failure, string>> = {
  [Failure.BadHandle]: "this game has been disposed of",
  [Failure.DoesNotFit]: "cells must be empty, but the piece overlaps the stack there",
  [Failure.NotResting]: "cells must rest on the stack or the floor, but the piece could still fall",
  [Failure.BadArgument]: 'spin must be "none" or "mini" for any piece but T; got "full"',
};

function refusal(failure: Failure): Error {
  return new Error(REFUSALS[failure] ?? `the core refused the call: failure ${failure}`);
}

/** A game in the core's memory, with what the rest of Bitfall needs beyond the public interface. */
export class CoreGame implements Game {
  readonly state: GameState;
  private readonly core: Core;
  private readonly exports: CoreExports;
  private readonly words: Int32Array;
  private handle: number;
  private readonly listeners = new Set<{ hear: (lock: Lock) => void }>();
  private eventListeners: readonly ((events: number) => void)[] = [];
  /** Whether anything has ever listened, which every call asks. */
  private heard = false;
  private readonly unheard: Lock[] = [];

  constructor(
    private readonly pool: SlotPool,
    { core, handle }: Slot,
  ) {
    this.core = core;
    this.exports = core.exports;
    this.words = core.words;
    this.handle = handle;
    this.state = new GameState(core, handle);
  }

  press(button: Button): void {
    this.pressNumber(parseButton(button));
  }

  release(button: Button): void {
    this.releaseNumber(parseButton(button));
  }

  pressNumber(button: number): void {
    this.report(this.exports.gamePress(this.handle, button));
  }

  pressCharged(button: number): void {
    this.report(this.exports.gamePressCharged(this.handle, button));
  }

  releaseNumber(button: number): void {
    this.report(this.exports.gameRelease(this.handle, button));
  }

  advance(ms: number): void {
    const time = this.words[(this.handle >> 2) + Field.Time];
    const until = time + wholeNumber("ms", ms, 0, MAX_COUNT - time);
    const events = this.exports.gameAdvanceTo(this.handle, until);
    if (events !== 0) this.finishAdvance(until, events);
  }

  /** Does nothing if the game is already past `time`, as it may be once a listener has run. */
  advanceTo(time: number): void {
    while (this.advanceToLock(time));
  }

  /** The same, but stops after a lock. Tells whether there may be more to play. */
  advanceToLock(time: number): boolean {
    const events = this.exports.gameAdvanceTo(this.handle, time);
    if (events === Failure.BadTime) return false;
    this.report(events);
    return (events & GameEvent.Lock) !== 0 && this.handle !== DISPOSED;
  }

  receive(lines: number, options: Parameters<Game["receive"]>[1] = NO_OPTIONS): void {
    wholeNumber("lines", lines, 0, MAX_ATTACK_LINES);
    const { hole, delay } = objectWith("options", options, ["hole", "delay"]);
    const column = hole === undefined ? AS_USUAL : wholeNumber("hole", hole, 0, WIDTH - 1);
    const wait = delay === undefined ? AS_USUAL : wholeNumber("delay", delay, 0, MAX_GARBAGE_DELAY);
    this.report(this.exports.gameReceiveWith(this.handle, lines, column, wait));
  }

  stepDown(): void {
    this.report(this.exports.gameStepDown(this.handle));
  }

  place(placement: Parameters<Game["place"]>[0]): void {
    if (typeof placement !== "object" || placement === null)
      refuse("placement", "{ cells, spin }", placement);
    const spin = oneOf("spin", placement.spin ?? "none", SPINS);
    if (!this.liveState().playing) return;
    const { rotation, x, y } = locationOf(this.state.field(Field.Piece), placement.cells);
    this.placeAt(rotation, x, y, spin);
  }

  play(move: Parameters<Game["play"]>[0]): Lock | null {
    if (typeof move !== "object" || move === null) refuse("move", "{ cells, spin, hold }", move);
    const spin = oneOf("spin", move.spin ?? "none", SPINS);
    const holds = flag("hold", move.hold ?? false);
    const state = this.liveState();
    if (!state.playing) return null;
    if (holds && !state.canHold) refuse("hold", "false, as the piece in play cannot be held", true);
    const piece = holds ? state.pieceByHold : state.field(Field.Piece);
    if (move.piece !== undefined && parsePiece("piece", move.piece) !== piece)
      refuse("piece", `${PIECES[piece]}, which ${holds ? "a hold brings" : "is in play"}`, move.piece);
    const { rotation, x, y } = locationOf(piece, move.cells);
    return this.playAt(holds, rotation, x, y, spin);
  }

  protected playAt(holds: boolean, rotation: number, x: number, y: number, spin: number): Lock | null {
    const { exports, handle, state } = this;
    const before = holds ? this.snapshot() : undefined;
    const held = holds ? this.tapHold() : 0;
    const placed = exports.gamePlace(handle, rotation, x, y, spin);
    if (placed < 0 && before) this.restore(before);
    const lock = placed > 0 ? lastLockOf(state) : null;
    this.report(placed < 0 ? placed : held | placed);
    return lock;
  }

  placeAt(rotation: number, x: number, y: number, spin: number): void {
    this.report(this.exports.gamePlace(this.handle, rotation, x, y, spin));
  }

  /** Plays one `Script` step of an imported game. */
  script(step: number, value: number): void {
    const events = this.exports.gameScript(this.handle, step, value);
    if (events < 0) throw new Error(`step ${step} of the script cannot be played with ${value}`);
    this.report(events);
  }

  onLock(listener: (lock: Lock) => void): () => void {
    if (typeof listener !== "function") refuse("listener", "a function", listener);
    this.liveState();
    const entry = { hear: listener };
    this.listeners.add(entry);
    this.heard = true;
    return () => void this.listeners.delete(entry);
  }

  /** Tells the listener the `GameEvent` bits of each call in which something happens. Telling allocates nothing. */
  onEvents(listener: (events: number) => void): () => void {
    this.eventListeners = [...this.eventListeners, listener];
    this.heard = true;
    return () => {
      this.eventListeners = this.eventListeners.filter((other) => other !== listener);
    };
  }

  /** Does some work of which `onEvents` tells nobody, such as playing again what has been seen and heard. */
  quietly(work: () => void): void {
    const { eventListeners } = this;
    this.eventListeners = [];
    try {
      work();
    } finally {
      this.eventListeners = eventListeners;
    }
  }

  view(): View {
    return viewOf(this.liveState());
  }

  snapshot(): Uint8Array {
    this.liveState();
    return this.core.bytes.slice(this.handle, this.handle + GAME_BYTES);
  }

  restore(bytes: Uint8Array): void {
    this.liveState();
    checkSnapshotShape(bytes, SNAPSHOT);
    this.core.bytes.set(bytes, SETUP_ADDRESS);
    const failure = this.exports.gameRestore(this.handle);
    if (failure < 0) throw snapshotError(failure);
  }

  dispose(): void {
    if (this.handle === DISPOSED) return;
    this.exports.gameDispose(this.handle);
    this.handle = DISPOSED;
    this.listeners.clear();
    this.pool.freed(this.core);
  }

  /** The state, unless the game has been disposed of. */
  liveState(): GameState {
    if (this.handle === DISPOSED) throw refusal(Failure.BadHandle);
    return this.state;
  }

  /** Holds even if the button is down already, and returns the events without announcing them. */
  private tapHold(): number {
    const { exports, handle } = this;
    exports.gameRelease(handle, ButtonNumber.Hold);
    return exports.gamePress(handle, ButtonNumber.Hold) | exports.gameRelease(handle, ButtonNumber.Hold);
  }

  /** Apart from `advance`, so that the JIT finds that small enough to inline. */
  private finishAdvance(firstUntil: number, firstEvents: number): void {
    const { state } = this;
    for (let until = firstUntil, events = firstEvents; ; ) {
      // A listener may move the clock either way, so count what is left, not where it ends.
      const left = until - state.time;
      this.report(events);
      if (left === 0 || (events & GameEvent.Lock) === 0 || this.handle === DISPOSED) return;
      until = Math.min(state.time + left, MAX_COUNT);
      events = this.exports.gameAdvanceTo(this.handle, until);
    }
  }

  private report(events: number): void {
    if (events < 0 || this.heard) this.announce(events);
  }

  private announce(events: number): void {
    if (events === 0) return;
    if (events < 0) throw refusal(events);
    const { eventListeners } = this;
    for (let index = 0; index < eventListeners.length; index++) eventListeners[index](events);
    if (events & GameEvent.Lock && this.listeners.size > 0) this.announceLock();
  }

  /**
   * A lock that a listener causes waits until every listener has heard the one before. One that throws keeps
   * no other from hearing, and its error follows.
   */
  private announceLock(): void {
    const { unheard } = this;
    if (unheard.push(lastLockOf(this.state)) > 1) return;
    let errors: unknown[] | undefined;
    for (; unheard.length > 0; unheard.shift()) {
      // One that is added meanwhile hears only later locks.
      for (const listener of [...this.listeners]) {
        try {
          if (this.listeners.has(listener)) listener.hear(unheard[0]);
        } catch (error) {
          errors ??= [error];
        }
      }
    }
    if (errors) throw errors[0];
  }
}
