// One recording, playable from anywhere. It is walked once to note each lock and to keep a snapshot now and
// then; a seek restores the nearest snapshot and plays the little that is left.

import type { Job } from "../engine/job.ts";
import { countWhile, pressedButton } from "../play/edge-tools.ts";
import { type Result, resultOf } from "../play/recording.ts";
import type { AnyGame, Walk } from "../play/walk.ts";
import { type Bounds, REST_EDGES } from "./bounds.ts";

/** Milliseconds for which a press counts as just made. */
const PRESS_SEEN_FOR = 70;

export class Track<Game extends AnyGame = AnyGame> {
  readonly game: Game;
  /** How the recording really ends, whatever it claims. */
  result: Result;
  /** How many edges act before the game ends. */
  edgeCount = 0;
  private readonly checkpoints: { time: number; played: number; bytes: Uint8Array }[] = [];
  private readonly lockTimes: number[] = [];
  private readonly playedAtLock: number[] = [];
  private readonly hasLocked = (lock: number): boolean =>
    this.lockTimes[lock] <= this.time && this.playedAtLock[lock] <= this.walk.played;

  private constructor(readonly walk: Walk<Game>) {
    this.game = walk.game;
    this.result = walk.recording.result;
  }

  /** Walks to the end, and leaves the game there. Throws a `ReplayError` if the rules refuse the recording. */
  static *open<Game extends AnyGame>(
    walk: Walk<Game>,
    bounds: Bounds,
    onLock?: () => void,
  ): Job<Track<Game>> {
    const track = new Track(walk);
    const { edges, result } = walk.recording;
    for (const stop of bounds.stops(walk)) {
      const { time, played } = walk;
      if (stop === "lock") {
        track.lockTimes.push(time);
        track.playedAtLock.push(played);
        onLock?.();
      } else {
        track.checkpoints.push({ time, played, bytes: walk.game.snapshot() });
        yield (time / (result.time + 1) + played / (edges.length + 1)) / 2;
      }
    }
    track.edgeCount = walk.played;
    track.result = resultOf(walk.game.view());
    return track;
  }

  get time(): number {
    return this.walk.time;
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

  /** The buttons pressed in the last moments, as a mask, so that a tap too short for a frame is still seen. */
  get justPressed(): number {
    const { times, edges } = this.walk.recording;
    let mask = 0;
    for (let index = this.walk.played - 1; index >= 0 && this.time - times[index] < PRESS_SEEN_FOR; index--) {
      const button = pressedButton(edges[index]);
      if (button !== undefined) mask |= 1 << button;
    }
    return mask;
  }

  /** Plays on to `time`, edge by edge, allocating nothing. It seeks over more edges than hands could make. */
  playTo(time: number): void {
    const farEdge = this.walk.played + REST_EDGES;
    if (farEdge < this.edgeCount && this.walk.recording.times[farEdge] <= time) this.seek(time);
    else this.walk.playTo(Math.min(time, this.duration));
  }

  /** Goes to the end of that millisecond. */
  seek(time: number): void {
    const { times } = this.walk.recording;
    const target = Math.max(0, Math.min(time, this.duration));
    const played = countWhile(this.edgeCount, (edge) => times[edge] <= target);
    this.moveTo(target, played);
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
    const { locks, walk } = this;
    const atLock = this.lockTimes[locks - 1] === walk.time && this.playedAtLock[locks - 1] === walk.played;
    this.seekLock(atLock ? locks - 1 : locks);
  }

  /** Goes to where the walk has been: its `time`, and how many edges it had `played`. */
  moveTo(time: number, played: number): void {
    const { checkpoints, walk } = this;
    const isEarlier = (at: number): boolean =>
      checkpoints[at].played <= played && checkpoints[at].time <= time;
    const nearest = checkpoints[countWhile(checkpoints.length, isEarlier) - 1];
    const behind = walk.played < nearest.played || walk.time < nearest.time;
    if (behind || walk.played > played || walk.time > time) {
      walk.game.restore(nearest.bytes);
      walk.played = nearest.played;
    }
    walk.playTo(time, played);
  }
}
