import { DUEL_TICK, IDLE_EXPIRY, MAX_ROUNDS, ROOM_TICK } from "../limits.ts";
import type { JsonHandling, MemberMessage, Message, RoomSetup } from "../protocol.ts";
import { Refusal } from "../refusals.ts";
import { Audience, type RoomState } from "./audience.ts";
import { CharterSigner, type CharterTerms } from "./charter.ts";
import type { Member } from "./member.ts";
import type { Peer } from "./peer.ts";
import { RefereedMatch, type RoomServices } from "./refereed-match.ts";
import { Roster } from "./roster.ts";

/** What a room's members may do, and when its matches start. */
export class Room {
  match: RefereedMatch | undefined = undefined;
  readonly roster: Roster;
  rolesText = "";
  private readonly notary: CharterSigner;
  /** Whether the charter is behind the room, as it may be for a second. */
  private unsigned = false;
  private readonly audience: Audience;
  private readonly opened: number;
  private nextFirstRound = 0;
  private activeAt: number;
  /** The roster's `changes` when they were last acted on. */
  private reviewed = -1;

  constructor(
    private readonly services: RoomServices,
    code: string,
    public setup: RoomSetup,
  ) {
    this.notary = new CharterSigner(code);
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
  get view(): RoomState {
    const { roles, members } = this.roster;
    return {
      opened: this.opened,
      host: roles.host?.id ?? 0,
      locked: roles.locked,
      ...this.setup,
      members: members.map(({ view }) => view),
      match: this.match?.view ?? null,
    };
  }

  private get inPlay(): boolean {
    return this.match?.over === false;
  }

  private get terms(): CharterTerms {
    return { setup: this.setup, ...this.roster.roles.terms };
  }

  /** Returns the member, and whether they had a place on the list. */
  join(peer: Peer, hello: Message<"hello">): { member: Member; returning: boolean } {
    const { roster, notary } = this;
    if (hello.charter) this.restore(hello.charter);
    // A code that was made up has no signer, so the room is its first member's.
    const isFirst = !roster.roles.creator && !notary.signed;
    const isCreator = (peer.wantsRoles && notary.isCreators(hello.key)) || isFirst;
    const known = roster.ownerOf(hello);
    if (hello.open && !known && !isCreator) throw new Refusal("taken");
    const returning = known !== undefined && roster.members.includes(known);
    const member = roster.enter(peer, hello, isCreator);
    if (!returning) this.welcome(member, hello);
    return { member, returning };
  }

  hear(member: Member, message: MemberMessage): void {
    const { roster } = this;
    const idle = message.type === "hidden" || (message.type === "play" && message.events.length === 0);
    if (!idle) this.activeAt = this.services.now();
    if (message.type === "play") {
      this.match?.play(member, message);
    } else if (message.type === "aim") {
      member.aim = message.aim;
      this.match?.aim(member);
    } else {
      if (message.type === "name") roster.roles.rename(member, message.name);
      else if (message.type === "ready") this.setReady(member, message.handling);
      else if (message.type === "hidden") roster.setHidden(member, message.hidden);
      else if (message.type === "watch") roster.assign(member, message.watch);
      else if (message.type === "leave") this.leave(member);
      else if (message.type === "dismiss") this.dismiss();
      // An order may cross a change of host on its way, so one from anyone else is no offence.
      else if (member === roster.roles.host) this.obey(message);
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
    if (this.unsigned) this.publishRoles(this.services.now());
    this.audience.tell(atTick);
  }

  close(refusal: Refusal): void {
    this.match?.stop();
    this.publishRoles();
    for (const { peer } of this.roster.members) {
      if (peer?.wantsRoles) peer.write(this.rolesText);
      peer?.refuse(refusal);
    }
  }

  /** Goes by a member's charter, if it is newer than the room's own. */
  private restore(signed: string): void {
    const charter = this.notary.accept(signed);
    if (!charter) return;
    if (JSON.stringify(charter.setup) !== JSON.stringify(this.setup)) this.changeSetup(charter.setup);
    for (const member of this.roster.adopt(charter)) {
      this.vacate(member, member.removed ? "removed" : "left");
      member.peer?.refuse(new Refusal(member.removed ? "removed" : "locked"));
    }
    this.notary.settle(this.terms);
  }

  private welcome(member: Member, { handling }: Message<"hello">): void {
    const { match, inPlay } = this;
    this.activeAt = this.services.now();
    if (match && match.sideOf(member) >= 0) match.rejoin(member);
    else if (inPlay)
      member.ready = handling !== undefined && !member.hidden && member.spectator !== "watching";
    // A duel's results mean nothing beside a new opponent.
    else if (!member.spectator && this.roster.players.length <= 2) this.match = undefined;
  }

  private obey(order: Message<"setup" | "start" | "lock" | "remove" | "readmit">): void {
    const { roles, members } = this.roster;
    if (order.type === "lock") {
      roles.locked = order.locked;
    } else if (order.type === "start") {
      this.start();
    } else if (order.type !== "setup") {
      const member = roles.withId(order.id);
      if (!member || member === roles.host || roles.keepers.includes(member)) return;
      member.removed = order.type === "remove";
      if (member.removed && members.includes(member)) {
        this.vacate(member, "removed");
        member.peer?.refuse(new Refusal("removed"));
      }
      if (member.removed) roles.resign(member);
      roles.note(member, this.roster.members);
    } else if (!this.inPlay) {
      this.changeSetup(order);
    }
  }

  private changeSetup({ wins, rules }: RoomSetup): void {
    const { roster } = this;
    this.setup = { wins, rules };
    roster.log("setup", roster.roles.host);
    // Nobody is ready for rules that they have not seen.
    for (const member of roster.members) member.ready = false;
  }

  private leave(member: Member): void {
    this.roster.roles.resign(member);
    this.vacate(member, "left");
  }

  /** With no `now`, it signs however many charters there have lately been. */
  private publishRoles(now?: number): void {
    this.unsigned = !this.notary.update(this.terms, now);
    const { removed, keepers } = this.roster.roles;
    const message: Message<"roles"> = {
      type: "roles",
      charter: this.notary.signed ?? null,
      removed: removed.map(({ id, ownName }) => ({ id, name: ownName })),
      keepers: keepers.map(({ id }) => id),
    };
    const text = JSON.stringify(message);
    // The same string compares at once with what each connection has been told.
    if (text !== this.rolesText) this.rolesText = text;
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
    this.roster.settleHost();
    this.unsigned = true;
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
