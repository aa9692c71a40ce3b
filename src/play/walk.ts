// The one way in which a recording is played again: to resume it, verify it, seek in it or review it.

import { Field } from "#spec/game.ts";
import type { CoreGame } from "../engine/game.ts";
import { applyEdge } from "./edges.ts";
import type { AnyView, Recording } from "./recording.ts";

/** What a modern game and the BiLines console share. */
export interface AnyGame {
  advanceTo(time: number): void;
  view(): AnyView;
  snapshot(): Uint8Array;
  restore(bytes: Uint8Array): void;
  dispose(): void;
}

/** Plays a recording on a game that began with its options. It allocates nothing. */
export abstract class Walk<Game extends AnyGame = AnyGame> {
  /** How many edges have acted. Time alone is no place: several pieces can lock in one millisecond. */
  played = 0;

  /** `apply` gives the game an edge, and may first show it to whoever listens. */
  constructor(
    readonly game: Game,
    readonly recording: Recording,
    private readonly apply: (edge: number) => void,
  ) {}

  abstract get time(): number;
  /** False once edges can change nothing. */
  abstract get playing(): boolean;
  protected abstract get pieces(): number;
  /** Runs to `time`, unless a piece locks first. Tells whether one did. */
  protected abstract advanceToLock(time: number): boolean;

  /** Plays on to `time`, or to where edge number `end` is due. With `toLock`, a lock stops it: then it returns true. */
  playTo(
    time: number = this.recording.result.time,
    end: number = this.recording.edges.length,
    toLock = false,
  ): boolean {
    const { times, edges } = this.recording;
    const { pieces } = this;
    for (;;) {
      const at = this.played;
      const isDue = at < edges.length && times[at] <= time;
      const until = isDue ? times[at] : time;
      if (!toLock) this.game.advanceTo(until);
      else if (this.advanceToLock(until)) return true;
      if (!isDue || at >= end || !this.playing) return false;
      this.apply(edges[this.played++]);
      if (toLock && this.pieces > pieces) return true;
    }
  }
}

export class GameWalk extends Walk<CoreGame> {
  constructor(game: CoreGame, recording: Recording, apply = (edge: number): void => applyEdge(game, edge)) {
    super(game, recording, apply);
  }

  get time(): number {
    return this.game.state.time;
  }

  get playing(): boolean {
    return this.game.state.playing;
  }

  protected get pieces(): number {
    return this.game.state.field(Field.Pieces);
  }

  protected advanceToLock(time: number): boolean {
    return this.game.advanceToLock(time);
  }
}
