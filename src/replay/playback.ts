import type { Track } from "./track.ts";

/** A moment of a playback. Time alone is not enough: several pieces can lock in one millisecond. */
export interface PlaybackPoint {
  time: number;
  followed: number;
  /** How many edges of the followed track have acted. */
  played: number;
}

/** Tracks on one clock: a solo game, or both sides of a round. Steps by piece follow one of them. */
export class Playback {
  readonly duration: number;
  time = 0;
  followed = 0;

  constructor(readonly tracks: readonly Track[]) {
    this.duration = Math.max(...tracks.map(({ duration }) => duration));
    this.rewind();
  }

  get track(): Track {
    return this.tracks[this.followed];
  }

  get ended(): boolean {
    return this.time === this.duration && this.track.locks === this.track.lockCount;
  }

  get point(): PlaybackPoint {
    return { time: this.time, followed: this.followed, played: this.track.walk.played };
  }

  returnTo({ time, followed, played }: PlaybackPoint): void {
    this.followed = followed;
    this.seek(time);
    this.track.moveTo(this.track.time, played);
  }

  /** Goes to before the first edge, which may be at 0 ms. */
  rewind(): void {
    this.time = 0;
    for (const track of this.tracks) track.seekLock(0);
  }

  /** It allocates nothing. */
  playBy(ms: number): void {
    this.time = Math.min(this.time + ms, this.duration);
    for (let index = 0; index < this.tracks.length; index++) this.tracks[index].playTo(this.time);
  }

  seek(time: number): void {
    this.time = Math.max(0, Math.min(time, this.duration));
    for (const track of this.tracks) track.seek(this.time);
  }

  stepForward(): void {
    const { track } = this;
    if (track.locks === track.lockCount) this.seek(this.duration);
    else this.follow(() => track.stepForward());
  }

  stepBack(): void {
    this.follow(() => this.track.stepBack());
  }

  private follow(step: () => void): void {
    step();
    this.time = this.track.time;
    for (const track of this.tracks) if (track !== this.track) track.seek(this.time);
  }
}
