import { MAX_HAPPENINGS, MAX_SPECTATORS, READY_KEPT, SEATS } from "../limits.ts";
import type { Message, RoomEvent } from "../protocol.ts";
import { Refusal } from "../refusals.ts";
import { markOf } from "../signer.ts";
import type { Member } from "./member.ts";
import type { Peer } from "./peer.ts";
import { Roles, type RoleTerms } from "./roles.ts";

/** Who is in a room, and what has lately happened there. */
export class Roster {
  /** In order of arrival. */
  members: Member[] = [];
  readonly roles: Roles = new Roles();
  /** Rises whenever the room's view may have changed. */
  changes = 0;
  private happenings: (Omit<RoomEvent, "name"> & { about: Member | undefined })[] = [];
  private loggedHost: Member | undefined = undefined;

  constructor(private readonly now: () => number) {}

  get players(): Member[] {
    return this.members.filter(({ spectator }) => !spectator);
  }

  /** Whom a greeting's key, or else its spare key, belongs to. They may not be in the room. */
  ownerOf({ key, spare }: Message<"hello">): Member | undefined {
    return this.roles.withMark(markOf(key)) ?? (spare ? this.roles.withMark(markOf(spare)) : undefined);
  }

  /** Gives a greeting the place that its key has, or had, or else a new one. */
  enter(peer: Peer, hello: Message<"hello">, isCreator: boolean): Member {
    const { roles } = this;
    const mark = markOf(hello.key);
    const known = this.ownerOf(hello);
    if (known?.peer && (hello.ifAway || known.mark !== mark)) throw new Refusal("here");
    if (known?.removed && !isCreator) throw new Refusal("removed");
    if (!known && roles.locked && !isCreator) throw new Refusal("locked");
    const member = known ?? roles.stranger(mark);
    if (!member.returns.take(this.now())) throw new Refusal("arrivals");
    if (isCreator) roles.creator = member;
    if (!this.members.includes(member)) this.admit(member, hello);
    member.peer?.refuse(new Refusal("replaced"));
    Object.assign(member, { mark, peer, stalled: false, droppedAt: undefined, removed: false });
    roles.note(member, this.members);
    roles.rename(member, hello.name);
    this.setHidden(member, hello.hidden ?? false);
    return member;
  }

  /** Returns those who must now go. */
  adopt(terms: RoleTerms): Member[] {
    this.changes++;
    return this.roles.adopt(terms, this.members, this.now());
  }

  /** Makes a member a player or a spectator, if there is space. There is always space for the creator. */
  assign(member: Member, watch: boolean): boolean {
    const others = this.members.filter((other) => other !== member);
    const spectators = others.filter(({ spectator }) => spectator).length;
    const plays = !watch && others.length - spectators < SEATS;
    if (!plays && spectators >= MAX_SPECTATORS && member !== this.roles.creator) return false;
    member.spectator = plays ? undefined : watch ? "watching" : "waiting";
    member.ready &&= !watch;
    this.changes++;
    return true;
  }

  drop(member: Member): void {
    member.peer = undefined;
    member.droppedAt = this.now();
    member.awaySince ??= this.now();
    this.changes++;
  }

  setHidden(member: Member, hidden: boolean): void {
    member.hidden = hidden;
    if (hidden) {
      member.awaySince ??= this.now();
      this.unready(member);
    }
    this.changes++;
  }

  /** Takes a member off the list. The room still knows their key. */
  remove(member: Member, how: "left" | "removed"): void {
    this.members = this.members.filter((other) => other !== member);
    member.ready = false;
    member.removed ||= how === "removed";
    this.log(how, member);
  }

  settleHost(): void {
    const { roles, loggedHost } = this;
    roles.settleHost(this.members, this.now());
    this.loggedHost = roles.host;
    if (roles.host && roles.host !== loggedHost) this.log("host", roles.host);
  }

  /** Notices who has stalled or stayed away, and passes on their seats and the role of host. */
  tick(): void {
    const now = this.now();
    for (const member of this.members) {
      const stalled = member.peer?.stalled ?? false;
      if (stalled !== member.stalled && !member.hidden) this.changes++;
      member.stalled = stalled;
      if (member.hasBeenGone(READY_KEPT, now)) this.unready(member);
      if (member.spectator && member.hasLapsed(now) && member !== this.roles.host)
        this.remove(member, "left");
      else if (member.spectator === "waiting" && member.peer) this.seat(member);
    }
    this.settleHost();
  }

  log(what: RoomEvent["what"], about?: Member, place?: number): void {
    const happening = { time: this.now(), what, about, place };
    this.happenings = [...this.happenings.slice(1 - MAX_HAPPENINGS), happening];
    this.changes++;
  }

  /** What a member who is back has missed. It is given once. */
  missedBy(member: Member): Message<"missed"> | undefined {
    const from = member.awaySince;
    if (from === undefined || !member.present) return undefined;
    member.awaySince = undefined;
    const happenings = this.happenings
      .filter(({ time }) => time >= from)
      .map(({ about, ...happening }) => ({ ...happening, name: about?.name }));
    return { type: "missed", from, until: this.now(), happenings };
  }

  /** Finds a place, as a spectator if they wish, or were one, or if every seat is taken. */
  private admit(member: Member, { watch, bot, handling }: Message<"hello">): void {
    if (!this.assign(member, watch ?? member.spectator === "watching")) throw new Refusal("full");
    member.bot = bot ?? false;
    member.handling = handling ?? member.handling;
    this.members.push(member);
    this.log("joined", member);
  }

  private unready(member: Member): void {
    if (member.ready) this.log("unready", member);
    member.ready = false;
  }

  private seat(waiting: Member): void {
    const { players } = this;
    if (players.length >= SEATS) {
      const lapsed = players.find((player) => player.hasLapsed(this.now()));
      if (!lapsed) return;
      this.remove(lapsed, "left");
    }
    this.assign(waiting, false);
  }
}
