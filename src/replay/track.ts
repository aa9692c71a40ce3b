// One recording, playable from anywhere. It is run once to note each lock and to keep a snapshot now and
// then; a seek restores the nearest snapshot and plays the little that is left.

import type { CoreEngine } from "../engine/engine.ts";
import { finish, type Job } from "../engine/job.ts";
import { countWhile } from "../play/count-while.ts";
import { pressedButton } from "../play/edges.ts";
import { type GameRecording, type Recording, type Result, resultOf } from "../play/recording.ts";
import { lockCounter, refusedByRules } from "./codec/limits.ts";
import { GameRunner, type Runner } from "./runner.ts";

const CHECKPOINT_EDGES = 512;
const CHECKPOINT_MS = 20_000;
/** In a very long replay, checkpoints are further apart in time, so that they take little memory. */
const MOST_TIMED_CHECKPOINTS = 2000;
/** Milliseconds for which a press counts as just made. */
const PRESS_SEEN_FOR = 70;

interface Checkpoint {
  time: number;
  /** How many edges have acted. */
  played: number;
  bytes: Uint8Array;
}

/** What the games of one replay share, so that together they take no more than one game may. */
export interface Allowance {
  checkpointMs: number;
  countLock(): void;
}

export function allowanceFor(recordings: readonly Recording[]): Allowance {
  const duration = recordings.reduce((sum, { result }) => sum + result.time, 0);
  const checkpointMs = Math.max(CHECKPOINT_MS, Math.ceil(duration / MOST_TIMED_CHECKPOINTS));
  return { checkpointMs, countLock: lockCounter() };
}

export class Track<R extends Runner = Runner> {
  /** How the recording really ends, whatever it claims. */
  result: Result;
  /** Edges that came after the game had ended. */
  lateEdges = 0;
  /** How many edges have acted. Time alone is no position: several pieces can lock in one millisecond. */
  played = 0;
  private readonly checkpoints: Checkpoint[] = [];
  private readonly lockTimes: number[] = [];
  private readonly playedAtLock: number[] = [];
  private readonly hasLocked = (lock: number): boolean =>
    this.lockTimes[lock] <= this.time && this.playedAtLock[lock] <= this.played;

  private constructor(
    readonly runner: R,
    readonly recording: Recording,
  ) {
    this.result = recording.result;
  }

  /** Plays the recording once, and leaves the runner at its end. */
  static *survey<R extends Runner>(runner: R, recording: Recording, allowance: Allowance): Job<Track<R>> {
    const track = new Track(runner, recording);
    runner.watchLocks(() => {
      allowance.countLock();
      track.lockTimes.push(runner.time);
      track.playedAtLock.push(track.played);
    });
    const { edges, result } = recording;
    do {
      track.checkpoints.push({ time: track.time, played: track.played, bytes: runner.subject.snapshot() });
      yield (track.time / (result.time + 1) + track.played / (edges.length + 1)) / 2;
    } while (track.runToNextCheckpoint(allowance.checkpointMs));
    runner.watchLocks(undefined);
    track.lateEdges = edges.length - track.played;
    track.result = resultOf(runner.subject.view());
    return track;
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

  /** The buttons pressed in the last moments, as a mask, so that a tap too short for a frame is still seen. */
  get justPressed(): number {
    const { times, edges } = this.recording;
    let mask = 0;
    for (let index = this.played - 1; index >= 0 && this.time - times[index] < PRESS_SEEN_FOR; index--) {
      const button = pressedButton(edges[index]);
      if (button !== undefined) mask |= 1 << button;
    }
    return mask;
  }

  /** Plays on to `time`, edge by edge, allocating nothing. It seeks over more edges than hands could make. */
  playTo(time: number): void {
    const mostEdges = this.recording.edges.length - this.lateEdges;
    const farEdge = this.played + CHECKPOINT_EDGES;
    if (farEdge < mostEdges && this.recording.times[farEdge] <= time) this.seek(time);
    else this.run(Math.min(time, this.duration), mostEdges);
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

  /** Goes to a position that the track has been at: its `time`, and how many edges it had `played`. */
  moveTo(time: number, played: number): void {
    const { checkpoints } = this;
    const isEarlier = (at: number): boolean =>
      checkpoints[at].played <= played && checkpoints[at].time <= time;
    const nearest = checkpoints[countWhile(checkpoints.length, isEarlier) - 1];
    const behind = this.played < nearest.played || this.time < nearest.time;
    if (behind || this.played > played || this.time > time) {
      this.runner.subject.restore(nearest.bytes);
      this.played = nearest.played;
    }
    this.run(time, played);
  }

  /** Tells whether there is more to play. */
  private runToNextCheckpoint(interval: number): boolean {
    const { runner } = this;
    const { times, edges, result } = this.recording;
    const until = Math.min(runner.time + interval, result.time);
    const mostEdges = this.played + CHECKPOINT_EDGES;
    while (this.played < edges.length && times[this.played] <= until) {
      if (this.played === mostEdges) return true;
      runner.advanceTo(times[this.played]);
      if (!runner.listening) return false;
      runner.apply(edges[this.played++]);
    }
    runner.advanceTo(until);
    return runner.listening && until < result.time;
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

/** Throws a `ReplayError` if the rules refuse the recording. Dispose of the track's `runner.subject` when done with it. */
export function* openTrackJob<R extends Runner>(
  recording: Recording,
  start: () => R,
  allowance: Allowance = allowanceFor([recording]),
): Job<Track<R>> {
  let runner: R | undefined;
  let track: Track<R> | undefined;
  try {
    runner = start();
    track = yield* Track.survey(runner, recording, allowance);
    return track;
  } catch (error) {
    throw refusedByRules(error);
  } finally {
    if (!track) runner?.subject.dispose();
  }
}

export function openTrack<R extends Runner>(recording: Recording, start: () => R): Track<R> {
  return finish(openTrackJob(recording, start));
}

export function openGameTrack(engine: CoreEngine, recording: GameRecording): Track<GameRunner> {
  return openTrack(recording, () => new GameRunner(engine, recording.options));
}
