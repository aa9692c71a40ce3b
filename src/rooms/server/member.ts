import { botInRoom, isRoomCode, memberName, roomCode } from "../../play/names.ts";
import type { Aim } from "../../play/targets.ts";
import { COMEBACK, MAX_NAME_LENGTH, RateLimiter, RETURN_RATE } from "../limits.ts";
import type { JsonHandling, MemberView } from "../protocol.ts";
import type { Peer } from "./peer.ts";

/** Control characters, line breaks, halves of a character, and marks that would reorder the text around a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;
/** Anything but spaces, marks with no letter, and characters that draw nothing. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

const UNSEEN = /[\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

/** The same for names that a reader could not tell apart by more than case or spacing. */
function likeness(name: string): string {
  return memberName(name).normalize("NFKC").replace(UNSEEN, "").toLowerCase();
}

/** Someone whom a room knows, as a player or a spectator. A place belongs to a key, not to a connection. */
export class Member {
  /** No other whom the room knows has one like it. */
  ownName = "";
  removed = false;
  bot = false;
  spectator: MemberView["spectator"] = undefined;
  /** The handling that the player last got ready with. */
  handling: JsonHandling = {};
  /** Whether the player wants to be in the next match, or in the next round of the one in play. */
  ready = false;
  aim: Aim = "random";
  peer: Peer | undefined = undefined;
  hidden = false;
  stalled = false;
  /** When the member lost their connection, until they have another. */
  droppedAt: number | undefined = undefined;
  /** When the member dropped or hid the tab, until they are told what they missed. */
  awaySince: number | undefined = undefined;
  readonly returns: RateLimiter = new RateLimiter(RETURN_RATE);

  private askedName: string | undefined = undefined;

  /** `mark` stands for the member's key. */
  constructor(
    readonly id: number,
    public mark: string,
  ) {}

  /** The name that all are told. That of one who has been removed goes with them. */
  get name(): string {
    return this.removed ? roomCode("removed", this.id + 1) : this.ownName;
  }

  get present(): boolean {
    return this.peer !== undefined && !this.hidden;
  }

  /** By when a member who has dropped must be back. */
  get awayUntil(): number | undefined {
    return this.droppedAt === undefined ? undefined : this.droppedAt + COMEBACK;
  }

  get view(): MemberView {
    const { id, name, spectator, awayUntil } = this;
    const trouble = this.hidden ? "hidden" : this.stalled ? "stalled" : undefined;
    const away = this.peer ? trouble : "dropped";
    return {
      id,
      name,
      spectator,
      bot: this.bot || undefined,
      ready: this.ready || undefined,
      away,
      awayUntil,
    };
  }

  hasBeenGone(ms: number, now: number): boolean {
    return this.droppedAt !== undefined && now >= this.droppedAt + ms;
  }

  /** Whether the member's time to come back is up. */
  hasLapsed(now: number): boolean {
    return this.hasBeenGone(COMEBACK, now);
  }

  rename(name: string, others: readonly Member[]): void {
    if (name === this.askedName) return;
    this.askedName = name;
    const clean = name.replace(UNPRINTABLE, "").trim();
    // What a person types stays text, so one that looks like a code gets a sign that only looks the same.
    const text = isRoomCode(clean) && !(this.bot && botInRoom(clean)) ? clean.replace("#", "＃") : clean;
    const wanted = VISIBLE.test(text) ? text : roomCode("player", this.id + 1);
    const taken = new Set(others.map(({ ownName }) => likeness(ownName)));
    this.ownName = wanted;
    for (let number = 2; taken.has(likeness(this.ownName)); number++) {
      const suffix = ` ${number}`;
      this.ownName = wanted.slice(0, MAX_NAME_LENGTH - suffix.length).replace(UNPRINTABLE, "") + suffix;
    }
  }
}
