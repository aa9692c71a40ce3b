import type { CoreEngine } from "../../engine/engine.ts";
import { Match } from "../../play/match.ts";
import { COUNTDOWN, MAX_GROUP_EDGES, MAX_MATCH_EDGES, MAX_ROUNDS, ROUND_BREAK, SEATS } from "../limits.ts";
import type { JsonHandling, MatchView, Message, RoomSetup } from "../protocol.ts";
import { Refusal } from "../refusals.ts";
import type { Member } from "./member.ts";
import { Referee } from "./referee.ts";
import type { Roster } from "./roster.ts";

/** What rooms need from the world around them. */
export interface RoomServices {
  engine: CoreEngine;
  /** Milliseconds, on a clock that never goes back. */
  now(): number;
  newSeed(): number;
}

interface Entrant {
  member: Member;
  handling: JsonHandling;
  /** Set while the player is out of the room, or once they have sent too many edges. */
  gone: boolean;
}

/** The rounds of one match on the server. It keeps their edges, for a player who comes back with nothing. */
export class RefereedMatch {
  readonly rounds: Referee[] = [];
  /** One for each side. */
  readonly entrants: Entrant[] = [];
  private readonly match: Match;
  private forfeiter: number | undefined = undefined;
  private nextRoundAt = Infinity;
  private notesLogged = 0;

  /** Rounds are numbered through all of a room's matches, so that a stray message fits no other. */
  constructor(
    private readonly services: RoomServices,
    readonly setup: RoomSetup,
    private readonly roster: Roster,
    private readonly firstRound: number,
  ) {
    this.match = new Match(0, setup.wins, MAX_ROUNDS);
    roster.log("started");
    this.startRound();
  }

  get view(): MatchView {
    const { firstRound, entrants, forfeiter, match } = this;
    return {
      firstRound,
      rounds: this.rounds.length,
      wins: this.setup.wins,
      ids: entrants.map(({ member }) => member.id),
      names: entrants.map(({ member }) => member.name),
      bots: [...entrants.keys()].filter((side) => entrants[side].member.bot),
      outcomes: match.outcomes,
      result: match.result,
      forfeiter,
    };
  }

  get over(): boolean {
    return this.match.result !== null;
  }

  private get round(): Referee {
    return this.rounds[this.rounds.length - 1];
  }

  /** -1 for a member who is not in the match. */
  sideOf(member: Member): number {
    return this.entrants.findIndex((entrant) => entrant.member === member);
  }

  tick(): void {
    if (this.over) return;
    this.round.tick(this.services.now());
    this.score();
    for (let side = 0; side < this.entrants.length; side++) if (!this.canPlay(side)) this.withdraw(side);
    if (!this.over && this.services.now() >= this.nextRoundAt) this.startRound();
  }

  play(member: Member, message: Message<"play">): void {
    const side = this.sideOf(member);
    if (this.over || side < 0 || this.entrants[side].gone || message.round !== this.round.setup.round) return;
    let edges = message.events.length;
    for (const { sides } of this.rounds) edges += sides[side]?.recorded.edges.length ?? 0;
    if (edges > (this.entrants.length === 2 ? MAX_MATCH_EDGES : MAX_GROUP_EDGES)) {
      this.leave(member);
      throw new Refusal("edges");
    }
    this.round.play(side, message, this.services.now());
    this.score();
  }

  aim(member: Member): void {
    this.round.aim(this.sideOf(member), member.aim);
  }

  leave(member: Member): void {
    const side = this.sideOf(member);
    if (side < 0) return;
    this.entrants[side].gone = true;
    this.withdraw(side);
  }

  /** One who is back in the room plays on from the next round. */
  rejoin(member: Member): void {
    const side = this.sideOf(member);
    if (side >= 0) this.entrants[side].gone = false;
  }

  /** Ends the match early, as a draw. */
  stop(): void {
    if (!this.over) this.round.stop(this.match.stop().outcome);
  }

  private canPlay(side: number): boolean {
    const { gone, member } = this.entrants[side];
    return !gone && !member.spectator && !member.hasLapsed(this.services.now());
  }

  /** The others play on, unless there is only one. */
  private withdraw(side: number): void {
    if (this.over) return;
    const staying = [...this.entrants.keys()].filter((each) => this.canPlay(each));
    if (staying.length >= 2) {
      this.round.withdraw(side);
      this.score();
      return;
    }
    // Of several who are missing, the forfeit is that of one who was in this round.
    const missing = (each: number): boolean => !!this.round.setup.handling[each] && !this.canPlay(each);
    const { outcome } = this.match.stop(side, staying[0]);
    const inRound = [side, ...this.entrants.keys()].find((each) => each !== outcome && missing(each));
    this.forfeiter = inRound ?? side;
    this.round.stop(outcome);
    this.roster.log("forfeit", this.entrants[this.forfeiter].member);
    this.logResult();
  }

  private startRound(): void {
    const { engine, now, newSeed } = this.services;
    for (const member of this.roster.players) {
      if (!member.ready || !member.present || this.entrants.length === SEATS) continue;
      member.ready = false;
      if (this.sideOf(member) >= 0) continue;
      this.entrants.push({ member, handling: member.handling, gone: false });
      this.match.wins.push(0);
    }
    this.nextRoundAt = Infinity;
    this.notesLogged = 0;
    this.rounds.push(
      new Referee(engine, {
        type: "round",
        round: this.firstRound + this.rounds.length,
        start: now() + COUNTDOWN,
        seed: newSeed(),
        rules: this.setup.rules,
        handling: this.entrants.map(({ handling }, side) => (this.canPlay(side) ? handling : null)),
      }),
    );
    for (const { member } of this.entrants) this.aim(member);
    this.roster.changes++;
  }

  private score(): void {
    const { end, notes } = this.round;
    while (this.notesLogged < notes.length) {
      const note = notes[this.notesLogged++];
      if (note.type === "out") this.roster.log("out", this.entrants[note.player].member, note.place);
    }
    if (!end || this.match.outcomes.length === this.rounds.length) return;
    this.match.add(end.outcome);
    this.roster.log("round", end.outcome === "draw" ? undefined : this.entrants[end.outcome].member);
    if (this.over) this.logResult();
    else this.nextRoundAt = this.services.now() + ROUND_BREAK;
  }

  private logResult(): void {
    const outcome = this.match.result?.outcome;
    this.roster.log("match", typeof outcome === "number" ? this.entrants[outcome].member : undefined);
  }
}
