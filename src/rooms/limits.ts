// Every figure of a room, in milliseconds where it is a time. docs/protocol.md and docs/hosting.md list them.

/**
 * How far a game may lag the server's clock, and how long an attack may go unrecorded. It has to cover the network's
 * delay, the wait for the next report and the error in the clock. It is also how long a cheat can hold a move back.
 */
export const GRACE = 1000;
/** How far a game may lead the server's clock, which a client can only estimate. */
export const LEAD = 500;
/** How long a player who has dropped may take to come back. */
export const COMEBACK = 15_000;
/** How long a player who has dropped stays ready. */
export const READY_KEPT = 5000;
export const COUNTDOWN = 3000;
export const ROUND_BREAK = 2000;
export const IDLE_EXPIRY = 15 * 60_000;

/** How often to call the hub's `tick`. */
export const SERVER_TICK = 10;
/** How often a room passes on the moves that it has gathered. */
export const ROOM_TICK = 100;
/** A room of two gathers nothing, so its tick only has to notice silence and the time. */
export const DUEL_TICK = 200;
/** How often to call a client's `tick`. */
export const CLIENT_TICK = 100;
/** Where no recent round trip took longer than this, moves can wait for every other tick. */
export const QUICK_ROUND_TRIP = 300;
/** A connection counts as stalled once it has been silent for so long. */
export const STALL = 1000;
/** A large room says who is in it no more often than this. */
export const ROSTER_EVERY = 500;
/** A connection counts as dropped once it has been silent, or has read nothing, for so long. */
export const SILENCE = 6000;

export const MAX_MESSAGE_BYTES = 2048;
/** A greeting may carry a charter, which with everyone remembered can take 12 KB. */
export const MAX_HELLO_BYTES = 15_360;
export const MAX_EVENTS_PER_MESSAGE = 64;
export const MAX_NAME_LENGTH = 20;
/** For each player of a duel, over all its rounds. */
export const MAX_MATCH_EDGES = 65_536;
/** The same with more players, so that the games of 32 fit in one replay. */
export const MAX_GROUP_EDGES = 49_152;
/** Draws can prolong a match, but only this far. */
export const MAX_ROUNDS = 32;
/** Nothing more is written to a connection while it has this many bytes unread. */
export const MAX_BACKLOG_BYTES = 16_384;

export const DEFAULT_MAX_ROOMS = 1000;
export const SEATS = 32;
export const MAX_SPECTATORS = 32;
/** How many people a room knows by their key: a full room, and some who have gone. */
export const MAX_REMEMBERED = 96;
/** How many of those whom a host has removed are kept out: a whole room of them. */
export const MAX_REMOVED = SEATS + MAX_SPECTATORS;
/** A server is sized for duels: two players, and one who is arriving. */
export const CONNECTIONS_PER_ROOM = 3;
/** Those that someone is in. As many again may stand empty. */
export const MAX_ADDRESS_ROOMS = 32;
/** A full room in which everybody reloads at once, and some to spare. */
export const MAX_ADDRESS_CONNECTIONS = 160;
/** How many of a room's latest happenings are kept for those who are away. */
export const MAX_HAPPENINGS = 50;

/** The most edges and attacks in one update. A longer backlog is sent in several. */
export const UPDATE_EDGES = 1024;
/** The most changes of aim, departures and knockouts in one update. */
export const UPDATE_NOTES = 64;

export interface RateLimit {
  perSecond: number;
  burst: number;
}

export const MESSAGE_RATE: RateLimit = { perSecond: 40, burst: 240 };
/** New connections from one address, other than returns to a seat. It also bounds the guessing of codes. */
export const ARRIVAL_RATE: RateLimit = { perSecond: 5, burst: 200 };
/** Returns to one seat, each of which is sent the whole match. */
export const RETURN_RATE: RateLimit = { perSecond: 0.5, burst: 10 };
/** New charters for one room, each of which has to be signed. */
export const CHARTER_RATE: RateLimit = { perSecond: 1, burst: 8 };
/** Updates to all who are catching up, on the whole server. */
export const SERVER_CATCH_UP_RATE: RateLimit = { perSecond: 480, burst: 48 };
/** Updates to one address that catch up with a round in play. */
export const CATCH_UP_RATE: RateLimit = { perSecond: 160, burst: 16 };
/** Updates to one address about rounds that are over. */
export const HISTORY_RATE: RateLimit = { perSecond: 80, burst: 8 };

/** A token bucket, kept as the time at which it will be full again. */
export class RateLimiter {
  private fullAt = -Infinity;

  constructor(private readonly rate: RateLimit) {}

  take(now: number): boolean {
    const cost = 1000 / this.rate.perSecond;
    const fullAt = Math.max(this.fullAt, now) + cost;
    if (fullAt - now > cost * this.rate.burst) return false;
    this.fullAt = fullAt;
    return true;
  }

  /** Undoes a `take`. */
  refund(): void {
    this.fullAt -= 1000 / this.rate.perSecond;
  }

  isFull(now: number): boolean {
    return this.fullAt <= now;
  }
}
