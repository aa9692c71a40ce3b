import { MAX_REMEMBERED, MAX_REMOVED } from "../limits.ts";
import type { CharterTerms } from "./charter.ts";
import { Member } from "./member.ts";

export type RoleTerms = Omit<CharterTerms, "setup">;

/** Everyone whom a room knows by their key, here or not, and who of them is its host. */
export class Roles {
  locked = false;
  creator: Member | undefined = undefined;
  /** Longest unseen first. A locked room takes only these. */
  private known: Member[] = [];
  /** The last is the host, who stands in for those before. */
  private hosts: Member[] = [];
  private nextId = 0;

  get host(): Member | undefined {
    return this.hosts[this.hosts.length - 1];
  }

  /** Those whom the host stands in for, and cannot remove. */
  get keepers(): Member[] {
    const { creator, hosts, host } = this;
    return this.known.filter(
      (each) => each !== host && !each.bot && (each === creator || hosts.includes(each)),
    );
  }

  get removed(): Member[] {
    return this.known.filter(({ removed }) => removed);
  }

  get terms(): RoleTerms {
    const people = [...this.known]
      .sort((a, b) => a.id - b.id)
      .map(({ mark, id, removed, spectator, ownName }): CharterTerms["people"][number] =>
        removed
          ? [mark, id, "removed", ownName]
          : [mark, id, spectator === "watching" ? "watches" : "plays", ""],
      );
    return { locked: this.locked, people, creator: this.creator?.id, hosts: this.hosts.map(({ id }) => id) };
  }

  withMark(mark: string): Member | undefined {
    return this.known.find((member) => member.mark === mark);
  }

  withId(id: number): Member | undefined {
    return this.known.find((member) => member.id === id);
  }

  /** Someone new, who is not remembered until `note`. */
  stranger(mark: string): Member {
    return new Member(this.nextId++, mark);
  }

  /** Remembers a member as the one seen last. Past a limit, the longest unseen who is not `here` is forgotten. */
  note(member: Member, here: readonly Member[]): void {
    this.known = [...this.known.filter((other) => other !== member), member];
    const alike = this.known.filter(({ removed }) => removed === member.removed);
    const forgotten = alike
      .filter((other) => !here.includes(other) && other !== this.creator && other !== this.host)
      .slice(0, Math.max(alike.length - (member.removed ? MAX_REMOVED : MAX_REMEMBERED), 0));
    this.known = this.known.filter((other) => !forgotten.includes(other));
    this.hosts = this.hosts.filter((other) => !forgotten.includes(other));
  }

  /** Gives a member the name that they ask for, with a number if another has it. */
  rename(member: Member, name: string): void {
    const others = this.known.filter((other) => other !== member);
    member.rename(name, others);
  }

  /** A host who leaves is waited for no longer. */
  resign(member: Member): void {
    this.hosts = this.hosts.filter((other) => other !== member);
  }

  /** Gives the role back to whoever has returned to it, or finds a stand-in among those who are `here`. */
  settleHost(here: readonly Member[], now: number): void {
    const isPerson = ({ peer, bot }: Member): boolean => peer !== undefined && !bot;
    if (this.creator && isPerson(this.creator) && here.includes(this.creator)) this.hosts = [this.creator];
    const returned = this.hosts.findIndex(isPerson);
    if (returned >= 0) this.hosts.length = returned + 1;
    const { host } = this;
    if (host && !host.bot && !host.hasLapsed(now)) return;
    // A bot gives no orders, so it is the host only until there is a person.
    const people = here.filter(isPerson);
    const successor = people.find(({ present, spectator }) => present && !spectator) ?? people[0];
    if (successor) this.hosts = [...this.hosts.filter(({ bot }) => !bot), successor];
    else if (!host) this.hosts = here.slice(0, 1);
  }

  /** Takes a charter's word over its own. Returns those of `here` who then have no right to be. */
  adopt({ locked, people, creator, hosts }: RoleTerms, here: readonly Member[], now: number): Member[] {
    const earlier = this.known;
    const listed = new Map<number, Member>();
    this.nextId = Math.max(this.nextId, ...people.map(([, id]) => id + 1));
    for (const [mark, id, role, name] of people) {
      const member = this.withMark(mark) ?? (this.withId(id) ? this.stranger(mark) : new Member(id, mark));
      member.removed = role === "removed";
      member.ownName ||= name;
      if (!here.includes(member)) {
        member.spectator = role === "watches" ? "watching" : undefined;
        member.droppedAt ??= now;
      }
      listed.set(id, member);
    }
    this.known = [...listed.values()];
    this.locked = locked;
    this.creator = listed.get(creator ?? -1);
    this.hosts = hosts.flatMap((id) => listed.get(id) ?? []);
    const unlisted = earlier.filter((member) => here.includes(member) && !this.known.includes(member));
    if (!locked) for (const member of unlisted) this.note(member, here);
    return here.filter((member) => member.removed || !this.known.includes(member));
  }
}
