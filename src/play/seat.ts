import { MAX_COUNT } from "#spec/rules.ts";
import type { EdgeSink } from "./edges.ts";
import { EdgeLog } from "./edges.ts";
import type { RecordedGame } from "./recorded-game.ts";

/** Whatever plays one game of a battle. */
export interface Seat {
  /** The next time at which it wants to act: `MAX_COUNT` for never, 0 for every millisecond. */
  readonly wakeAt: number;
  /** A time that it cannot play until it has finished thinking. The battle waits just before it. */
  readonly waitsAt?: number | undefined;
  /**
   * Plays on `own`, whose clock stands at `time`, and stamps its edges `time`. It may be called more than
   * once for the same millisecond.
   */
  wake(time: number, own: RecordedGame): void;
}

/** A seat for edges made elsewhere, as by a person. It holds each until the battle reaches its time. */
export class QueuedSeat implements Seat, EdgeSink {
  private readonly queue: EdgeLog = new EdgeLog();
  private played = 0;

  get wakeAt(): number {
    return this.played < this.queue.length ? this.queue.timeAt(this.played) : MAX_COUNT;
  }

  act(time: number, edge: number): void {
    this.queue.push(time, edge);
  }

  wake(time: number, own: RecordedGame): void {
    while (this.wakeAt <= time) own.act(time, this.queue.edgeAt(this.played++));
    if (this.played < this.queue.length) return;
    this.played = 0;
    this.queue.length = 0;
  }
}
