import { Button } from "#spec/rules.ts";
import { Edge, type EdgeSink } from "../../play/edges.ts";

const COUNT_FROM = 3;
/** A game that is held up makes up this much time, so a short wait changes nothing for the player. */
export const CATCH_UP_MS = 100;

/** Turns the browser's timestamps into a game's time, across countdowns and pauses. */
export class PlayClock {
  /** The latest game time that has been asked for. Only `waitFor` takes it back. */
  time = 0;
  /** The timestamp at which the countdown ends. */
  startsAt = 0;
  /** The timestamp at which the game's time was, or will be, 0. */
  private origin = 0;
  private beatMs = 1;

  /** The game's time stands at `time` until the countdown is over. */
  start(time: number, now: number, countdownMs: number): void {
    this.time = time;
    this.startsAt = now + countdownMs;
    this.origin = this.startsAt - time;
    this.beatMs = countdownMs / COUNT_FROM;
  }

  /** 3, 2 or 1 during the countdown, and then 0. */
  countAt(stamp: number): number {
    return stamp >= this.startsAt
      ? 0
      : Math.min(COUNT_FROM, Math.ceil((this.startsAt - stamp) / this.beatMs));
  }

  timeAt(stamp: number): number {
    this.time = Math.max(this.time, stamp - this.origin);
    return this.time;
  }

  /** Keeps the clock from running away from a game that has got only to `reached`. */
  waitFor(reached: number): void {
    const lost = Math.max(0, this.time - reached - CATCH_UP_MS);
    this.time -= lost;
    this.origin += lost;
  }
}

const NEVER = Infinity;

/**
 * Carries one player's direction over the end of a countdown, charged by the time that it has been held.
 * A game knows only a plain press and a fully charged one. So a part charge is a plain press, which is
 * swapped for a charged one at the moment when the first repeat is due.
 */
export class HeadStart {
  /** By direction: the timestamp of its last press. */
  private readonly pressedAt: number[] = [0, 0];
  private direction: number = Button.Left;
  private chargedAt: number = NEVER;

  constructor(private readonly sink: EdgeSink) {}

  /** Follows each edge of left and right, in play or not. */
  note(direction: number, down: boolean, stamp: number): void {
    if (down) this.pressedAt[direction] = stamp;
    if (down || direction === this.direction) this.cancel();
  }

  /** The countdown ended at `stamp`, when the game's time was `time`. */
  carry(direction: number, das: number, stamp: number, time: number): void {
    const wait = das - Math.max(stamp - this.pressedAt[direction], 0);
    this.sink.act(time, (wait > 0 ? Edge.Press : Edge.PressCharged) + direction);
    this.direction = direction;
    this.chargedAt = wait > 0 && wait < das ? time + wait : NEVER;
  }

  /** Call before the game is taken to `time`. */
  runTo(time: number): void {
    if (time < this.chargedAt) return;
    this.sink.act(this.chargedAt, Edge.Release + this.direction);
    this.sink.act(this.chargedAt, Edge.PressCharged + this.direction);
    this.cancel();
  }

  cancel(): void {
    this.chargedAt = NEVER;
  }
}
