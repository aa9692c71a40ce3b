import { EdgeLog } from "../../play/edges.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { attacksIn, edgesIn, type SentAttack, type SideProgress } from "../protocol.ts";

/** A client's copy of a game, with the edges that the server has confirmed for it. */
export class MirroredGame {
  readonly confirmed: EdgeLog = new EdgeLog();
  /** How far the server's copy has run. */
  confirmedUntil = 0;
  /** The attacks on this game. Each one's index is its number. */
  attacks: SentAttack[] = [];
  /** How many of its player's events the server has dealt with, and in which epoch it expects the next. */
  taken = 0;
  epoch = 0;
  /** How far another player's game has been shown. */
  shownUntil = 0;
  private readonly start: Uint8Array;

  constructor(readonly recorded: RecordedGame) {
    this.start = recorded.game.snapshot();
  }

  /** Call before a new connection's first update, which starts from nothing. */
  forgetServer(): void {
    this.confirmed.length = 0;
    this.attacks = [];
  }

  confirm(progress: SideProgress): void {
    [, this.confirmedUntil, this.taken, this.epoch] = progress;
    for (const [time, edge] of edgesIn(progress)) this.confirmed.push(time, edge);
    this.attacks.push(...attacksIn(progress));
  }

  showUntil(time: number): void {
    this.shownUntil = time;
    this.playConfirmed(time);
    this.recorded.game.advanceTo(time);
  }

  /** Plays the confirmed edges that the copy has not had, as far as `time`. */
  playConfirmed(time: number): void {
    const { confirmed, recorded } = this;
    for (let index = recorded.edges.length; index < confirmed.length; index++) {
      if (confirmed.timeAt(index) > time) break;
      recorded.act(confirmed.timeAt(index), confirmed.edgeAt(index));
    }
  }

  /** Starts the game again and lets `replay` play it, without the sounds and effects of what it repeats. */
  rewrite(replay: () => void): void {
    const { game, edges } = this.recorded;
    game.restore(this.start);
    edges.length = 0;
    game.quietly(replay);
  }

  /** Makes the copy what the server's was at `time`. */
  settleAt(time: number): void {
    this.rewrite(() => this.showUntil(time));
  }
}
