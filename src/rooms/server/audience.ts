import { ROSTER_EVERY } from "../limits.ts";
import type { Message } from "../protocol.ts";
import { Feed } from "./feed.ts";
import type { Member } from "./member.ts";
import { RoundNews } from "./news.ts";
import type { Peer } from "./peer.ts";
import type { Referee } from "./referee.ts";
import type { RefereedMatch } from "./refereed-match.ts";
import type { Roster } from "./roster.ts";

/** A room of up to so many members is told of each change as it happens. */
const SMALL_ROOM = 4;

export type RoomState = Omit<Message<"room">, "type" | "you">;

/** What there is to tell. */
interface Subject {
  readonly roster: Roster;
  readonly match: RefereedMatch | undefined;
  readonly view: RoomState;
  /** The `roles` message, as text. */
  readonly rolesText: string;
}

/** What one connection has been told. */
interface Listener {
  /** The roster's `changes` in the view that it has. */
  changes: number;
  rolesText: string;
  feed: Feed | undefined;
  /** Its member's side in the match, or -1. */
  side: number;
}

/** Tells a room's members what they have not heard, as far as their connections can take it. */
export class Audience {
  private readonly listeners: WeakMap<Peer, Listener> = new WeakMap();
  /** The view that is going out, which is encoded once. */
  private view = { changes: -1, text: "", time: -Infinity, stage: "" };
  /** The news of each round that has been asked for during one `tell`. */
  private readonly news: RoundNews[] = [];

  constructor(
    private readonly room: Subject,
    private readonly now: () => number,
  ) {}

  /** Between ticks, only a duel's players and those who have been attacked or corrected get an update. */
  tell(atTick: boolean): void {
    const { roster, match, rolesText } = this.room;
    if (this.view.changes !== roster.changes && this.viewIsDue()) this.encodeView();
    for (const member of roster.members) {
      const { peer } = member;
      if (!peer) continue;
      const listener = this.listeners.get(peer) ?? this.welcome(peer);
      if (listener.changes !== this.view.changes && peer.writable) this.tellView(member, peer, listener);
      if (peer.wantsRoles && listener.rolesText !== rolesText && peer.writable) {
        peer.write(rolesText);
        listener.rolesText = rolesText;
      }
      if (listener.changes !== this.view.changes) continue;
      const { feed, side } = listener;
      const duels = side >= 0 && match?.entrants.length === 2;
      if (atTick || duels || feed?.isUrgent(side)) feed?.tell(side, this.newsOf);
      const missed = member.awaySince !== undefined && peer.writable && roster.missedBy(member);
      if (missed) peer.send(missed);
    }
    while (this.news.length > 0) this.news.pop();
  }

  private readonly newsOf = (round: Referee): RoundNews => {
    for (const news of this.news) if (news.round === round) return news;
    const news = new RoundNews(round);
    this.news.push(news);
    return news;
  };

  private welcome(peer: Peer): Listener {
    const listener = { changes: -1, rolesText: "", feed: undefined, side: -1 };
    this.listeners.set(peer, listener);
    return listener;
  }

  /** Changes whenever a round begins or ends. No round may be told before a view that has it. */
  private stage(): string {
    const view = this.room.match?.view;
    return `${view?.firstRound} ${view?.rounds} ${view?.outcomes.length} ${!view?.result}`;
  }

  private viewIsDue(): boolean {
    if (this.room.roster.members.length <= SMALL_ROOM) return true;
    return this.now() - this.view.time >= ROSTER_EVERY || this.stage() !== this.view.stage;
  }

  private encodeView(): void {
    const { changes } = this.room.roster;
    this.view = { changes, text: JSON.stringify(this.room.view), time: this.now(), stage: this.stage() };
  }

  private tellView(member: Member, peer: Peer, listener: Listener): void {
    const { match } = this.room;
    const side = match?.sideOf(member) ?? -1;
    // The view that is going out may not list one who has just arrived.
    const text = listener.changes < 0 ? JSON.stringify(this.room.view) : this.view.text;
    peer.write(`{"type":"room","you":${member.id},${text.slice(1)}`);
    if (listener.feed?.match !== match) listener.feed = match && new Feed(match, peer);
    Object.assign(listener, { changes: this.view.changes, side });
  }
}
