import { DUEL_TICK, IDLE_EXPIRY, MAX_ROUNDS, ROOM_TICK } from "../limits.ts";
import type { JsonHandling, Message, Request, RoomSetup } from "../protocol.ts";
import { Refusal } from "../refusals.ts";
import { Audience } from "./audience.ts";
import type { Member } from "./member.ts";
import type { Peer } from "./peer.ts";
import { RefereedMatch, type RoomServices } from "./refereed-match.ts";
import { Roster } from "./roster.ts";

/** What a room's members may do, and when its matches start. */
export class Room {
  match: RefereedMatch | undefined = undefined;
  readonly roster: Roster;
  private readonly audience: Audience;
  private readonly opened: number;
  private nextFirstRound = 0;
  private activeAt: number;
  /** The roster's `changes` when they were last acted on. */
  private reviewed = -1;

  constructor(
    private readonly services: RoomServices,
    public setup: RoomSetup,
  ) {
    this.roster = new Roster(services.now);
    this.audience = new Audience(this, services.now);
    this.opened = services.now();
    this.activeAt = this.opened;
  }

  get empty(): boolean {
    return this.roster.members.length === 0;
  }

  /** Whether nobody is connected, and no match waits for them. */
  get deserted(): boolean {
    return !this.inPlay && this.roster.members.every(({ peer }) => !peer);
  }

  get expired(): boolean {
    return this.services.now() - this.activeAt >= IDLE_EXPIRY;
  }

  /** How often to call `tick`. */
  get tickEvery(): number {
    return this.roster.members.length > 2 ? ROOM_TICK : DUEL_TICK;
  }

  /** What every member is told of the room. */
  get view(): Omit<Message<"room">, "type" | "you"> {
    const { host, locked, members } = this.roster;
    return {
      opened: this.opened,
      host: host?.id ?? 0,
      locked,
      ...this.setup,
      members: members.map(({ view }) => view),
      match: this.match?.view ?? null,
    };
  }

  private get inPlay(): boolean {
    return this.match?.over === false;
  }

  join(peer: Peer, hello: Message<"hello">): Member {
    const { roster } = this;
    const known = roster.seatOf(hello);
    if (!known && roster.members.some(({ key }) => key === hello.spare)) throw new Refusal("here");
    const member = known ?? roster.admit(hello, hello.watch ?? false);
    roster.connect(member, peer, hello);
    if (!known) {
      this.activeAt = this.services.now();
      member.bot = hello.bot ?? false;
      member.handling = hello.handling ?? {};
      member.ready = this.inPlay && member.spectator !== "watching";
      // A duel's results mean nothing beside a new opponent.
      if (!this.inPlay && !member.spectator && roster.players.length <= 2) this.match = undefined;
    }
    roster.setHidden(member, hello.hidden ?? false);
    return member;
  }

  drop(member: Member): void {
    this.roster.drop(member);
  }

  hear(member: Member, message: Request): void {
    const { roster } = this;
    const idle = message.type === "hidden" || (message.type === "play" && message.events.length === 0);
    if (!idle) this.activeAt = this.services.now();
    if (message.type === "play") {
      this.match?.play(member, message);
    } else if (message.type === "aim") {
      member.aim = message.aim;
      this.match?.aim(member);
    } else {
      if (message.type === "name") member.rename(message.name);
      else if (message.type === "ready") this.setReady(member, message.handling);
      else if (message.type === "hidden") roster.setHidden(member, message.hidden);
      else if (message.type === "watch") roster.assign(member, message.watch);
      else if (message.type === "leave") this.vacate(member, "left");
      else if (message.type === "dismiss") this.dismiss();
      // An order may cross a change of host on its way, so one from anyone else is no offence.
      else if (member === roster.host) this.obey(message);
      roster.changes++;
    }
  }

  tick(): void {
    this.match?.tick();
    this.roster.tick();
    this.tell(true);
  }

  tell(atTick = false): void {
    if (this.reviewed !== this.roster.changes) this.review();
    this.audience.tell(atTick);
  }

  close(refusal: Refusal): void {
    this.match?.stop();
    for (const { peer } of this.roster.members) peer?.refuse(refusal);
  }

  private obey(order: Message<"setup" | "start" | "lock" | "remove">): void {
    const { roster } = this;
    if (order.type === "lock") {
      roster.locked = order.locked;
    } else if (order.type === "start") {
      this.start();
    } else if (order.type === "remove") {
      const member = roster.members.find(({ id }) => id === order.id);
      if (!member || member === roster.host) return;
      this.vacate(member, "removed");
      member.peer?.refuse(new Refusal("removed"));
    } else if (!this.inPlay) {
      this.setup = { wins: order.wins, rules: order.rules };
      roster.log("setup", roster.host);
      // Nobody is ready for rules that they have not seen.
      for (const member of roster.members) member.ready = false;
    }
  }

  private dismiss(): void {
    const now = this.services.now();
    if (this.inPlay) return;
    for (const member of this.roster.members) if (member.hasLapsed(now)) this.vacate(member, "left");
  }

  private vacate(member: Member, how: "left" | "removed"): void {
    this.roster.remove(member, how);
    this.match?.leave(member);
    const { players } = this.roster;
    // A player left alone is not ready for an opponent they have not met.
    if (!member.spectator && players.length === 1) players[0].ready = false;
  }

  private setReady(member: Member, handling: JsonHandling | null): void {
    if (this.inPlay && this.match?.sideOf(member) !== -1) return;
    member.ready = handling !== null && !member.hidden && member.spectator !== "watching";
    member.handling = handling ?? member.handling;
  }

  /** Acts on a change of the roster: a match starts by itself once every player is ready. */
  private review(): void {
    const now = this.services.now();
    if (this.roster.players.every((player) => (player.ready && player.present) || player.hasLapsed(now)))
      this.start();
    this.reviewed = this.roster.changes;
  }

  /** Starts a match between those who are ready. */
  private start(): void {
    const ready = this.roster.players.filter((player) => player.ready && player.present);
    if (this.inPlay || ready.length < 2) return;
    this.match = new RefereedMatch(this.services, this.setup, this.roster, this.nextFirstRound);
    this.nextFirstRound += MAX_ROUNDS;
  }
}
