import { firstMark, type NewsCursor, type RoundNews } from "./news.ts";
import type { Peer } from "./peer.ts";
import type { Referee } from "./referee.ts";
import type { RefereedMatch } from "./refereed-match.ts";

/** A round that a connection has not heard to its end. It has no mark until it has been announced. */
interface Unfinished {
  round: Referee;
  mark: NewsCursor | undefined;
}

/**
 * How much of a match one connection has been told. News is read from the match when the connection can take
 * it, and never queued, so a slow reader costs no memory and one who comes back is just a new feed.
 */
export class Feed {
  /** Oldest first. */
  private readonly unfinished: Unfinished[] = [];
  private roundsSeen = 0;
  private urgentUpdatesTold = 0;

  constructor(
    readonly match: RefereedMatch,
    private readonly peer: Peer,
  ) {}

  /** Whether the player on `side` has been attacked or corrected, and has not been told. */
  isUrgent(side: number): boolean {
    const { rounds } = this.match;
    return (rounds[rounds.length - 1].sides[side]?.urgentUpdates ?? 0) > this.urgentUpdatesTold;
  }

  /** The newest round goes first, so that a player can play while the rest arrives. */
  tell(side: number, newsOf: (round: Referee) => RoundNews): void {
    const { unfinished } = this;
    while (this.roundsSeen < this.match.rounds.length) {
      unfinished.push({ round: this.match.rounds[this.roundsSeen++], mark: undefined });
      this.urgentUpdatesTold = 0;
    }
    for (let index = unfinished.length - 1; index >= 0; index--)
      if (this.tellRound(unfinished[index], side, newsOf)) unfinished.splice(index, 1);
  }

  /** Returns whether the round has been told to its end. */
  private tellRound(entry: Unfinished, side: number, newsOf: (round: Referee) => RoundNews): boolean {
    const { peer } = this;
    const { round } = entry;
    const over = round.end !== undefined;
    if (!entry.mark) {
      if (!peer.writable || (over && !peer.mayCatchUp(over))) return false;
      peer.send(round.setup);
      entry.mark = firstMark(round);
    }
    const news = newsOf(round);
    while ((news.hasAny(entry.mark, side) || this.isUrgent(side)) && peer.writable) {
      if (news.isCostly(entry.mark) && !peer.mayCatchUp(over)) break;
      const { message, text, mark } = news.since(entry.mark);
      entry.mark = mark;
      peer.write(text);
      if (message.more) continue;
      if (!over) this.urgentUpdatesTold = round.sides[side]?.urgentUpdates ?? 0;
      return over;
    }
    return false;
  }
}
