// One recording, playable from anywhere. It is run once to note each lock and to keep a snapshot now and
// then; a seek restores the nearest snapshot and plays the little that is left.

import type { Result, StoredRecording } from "../../formats/replay/types.ts";
import { resultOf } from "./record.ts";
import type { Runner } from "./runner.ts";

const CHECKPOINT_EDGES = 512;
const CHECKPOINT_MS = 20_000;

interface Checkpoint {
  time: number;
  /** How many edges have acted. */
  played: number;
  bytes: Uint8Array;
}

/** How many of the first `length` indexes pass a test that, once failed, stays failed. */
function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Track<R extends Runner = Runner> {
  /** How the recording really ends, whatever it claims. */
  readonly result: Result;
  /** Edges that came after the game had ended. */
  readonly lateEdges: number;
  /** How many edges have acted. Time alone is no position: several pieces can lock in one millisecond. */
  played = 0;
  private readonly checkpoints: Checkpoint[] = [];
  private readonly lockTimes: number[] = [];
  private readonly playedAtLock: number[] = [];
  private readonly hasLocked = (lock: number): boolean =>
    this.lockTimes[lock] <= this.time && this.playedAtLock[lock] <= this.played;

  /** Leaves the runner at the recording's end. */
  constructor(
    readonly runner: R,
    readonly recording: StoredRecording,
  ) {
    runner.watchLocks(() => {
      this.lockTimes.push(runner.time);
      this.playedAtLock.push(this.played);
    });
    this.survey();
    runner.watchLocks(undefined);
    this.lateEdges = recording.edges.length - this.played;
    this.result = resultOf(runner.subject.view());
  }

  get time(): number {
    return this.runner.time;
  }

  get duration(): number {
    return this.result.time;
  }

  get lockCount(): number {
    return this.lockTimes.length;
  }

  /** How many pieces have locked so far. */
  get locks(): number {
    return countWhile(this.lockCount, this.hasLocked);
  }

  /** Plays on to `time`, edge by edge. It allocates nothing. */
  playTo(time: number): void {
    this.run(Math.min(time, this.duration), this.recording.edges.length - this.lateEdges);
  }

  /** Goes to the end of that millisecond. */
  seek(time: number): void {
    const { times } = this.recording;
    const target = Math.max(0, Math.min(time, this.duration));
    this.moveTo(
      target,
      countWhile(times.length - this.lateEdges, (edge) => times[edge] <= target),
    );
  }

  /** Goes to the moment at which that many pieces have locked, and the next has just come into play. */
  seekLock(locks: number): void {
    if (locks <= 0) this.moveTo(0, 0);
    else if (locks > this.lockCount) this.seek(this.duration);
    else this.moveTo(this.lockTimes[locks - 1], this.playedAtLock[locks - 1]);
  }

  stepForward(): void {
    this.seekLock(this.locks + 1);
  }

  /** Goes back to where the piece in play came in or, from there, to the one before. */
  stepBack(): void {
    const { locks } = this;
    const atLock = this.lockTimes[locks - 1] === this.time && this.playedAtLock[locks - 1] === this.played;
    this.seekLock(atLock ? locks - 1 : locks);
  }

  private survey(): void {
    const { runner } = this;
    const { times, edges, result } = this.recording;
    let last = this.keepCheckpoint();
    while (this.played < edges.length) {
      runner.advanceTo(times[this.played]);
      if (!runner.listening) break;
      runner.apply(edges[this.played++]);
      if (this.played - last.played >= CHECKPOINT_EDGES || runner.time - last.time >= CHECKPOINT_MS)
        last = this.keepCheckpoint();
    }
    runner.advanceTo(result.time);
  }

  private keepCheckpoint(): Checkpoint {
    const checkpoint = { time: this.time, played: this.played, bytes: this.runner.subject.snapshot() };
    this.checkpoints.push(checkpoint);
    return checkpoint;
  }

  private moveTo(time: number, played: number): void {
    const { checkpoints } = this;
    // All but the first were taken at an edge, so one that has not played too many is not too late either.
    const nearest = checkpoints[countWhile(checkpoints.length, (at) => checkpoints[at].played <= played) - 1];
    if (this.played < nearest.played || this.played > played || this.time > time) {
      this.runner.subject.restore(nearest.bytes);
      this.played = nearest.played;
    }
    this.run(time, played);
  }

  private run(time: number, mostEdges: number): void {
    const { runner } = this;
    const { times, edges } = this.recording;
    while (this.played < mostEdges && times[this.played] <= time) {
      runner.advanceTo(times[this.played]);
      runner.apply(edges[this.played++]);
    }
    runner.advanceTo(time);
  }
}
