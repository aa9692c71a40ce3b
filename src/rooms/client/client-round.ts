import type { CoreEngine } from "../../engine/engine.ts";
import type { EdgeSink } from "../../play/edges.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import type { Knockout, RoundEnd } from "../../play/round.ts";
import type { AimChange } from "../../play/targets.ts";
import type { BattleGame } from "../../replay/replay.ts";
import { CLIENT_TICK, LEAD } from "../limits.ts";
import { type Message, type Note, optionsOf, type SentAttack } from "../protocol.ts";
import { MirroredGame } from "./mirrored-game.ts";
import { OwnGame } from "./own-game.ts";

/** An opponent's field plays at its own pace, and skips ahead only when it is further behind than this. */
const MOST_BUFFERED = 3 * CLIENT_TICK;

/** One round as a client has it: its own game ahead of the server, and the others a little behind. */
export class ClientRound implements EdgeSink {
  /** One for each side that the match had as the round began, even one that sits it out. */
  readonly sides: RecordedGame[];
  /** The sides that play in this round. */
  readonly entrants: number[];
  /** A client that only watches has none. */
  own: OwnGame | undefined;
  /** Once it is set, all games stand as they did at that time on the server. */
  end: RoundEnd | undefined = undefined;
  /** Those who are out, earliest first. */
  knockouts: Knockout[] = [];
  /** Whether the present connection has told us where the round stands. */
  inStep = false;
  /** The server's notes, by side. */
  private knockoutOf: (Knockout | undefined)[] = [];
  private leftTimes: (number | undefined)[] = [];
  private aims: (AimChange[] | undefined)[] = [];
  private readonly mirrors: MirroredGame[];
  private opponents: MirroredGame[];
  /** The first parts of an update that comes in several. */
  private parts: Message<"update">[] = [];
  /** From the round's first update until its last. */
  private live = false;
  private time = 0;

  constructor(
    private readonly engine: CoreEngine,
    readonly setup: Message<"round">,
    private readonly side: number | undefined,
  ) {
    this.sides = optionsOf(setup).map((options) => new RecordedGame(engine, options));
    this.entrants = [...this.sides.keys()].filter((each) => setup.handling[each]);
    this.mirrors = this.sides.map((recorded) => new MirroredGame(recorded));
    this.opponents = this.mirrors.filter((_, each) => each !== side);
    this.own = side !== undefined && setup.handling[side] ? new OwnGame(this.mirrors[side]) : undefined;
  }

  /** Whether a side's game is running, as far as it has been shown. */
  isIn(side: number): boolean {
    return (
      this.entrants.includes(side) && this.leftAt(side) === undefined && this.sides[side].game.state.playing
    );
  }

  /** A side's place, once it is certain. */
  placeOf(side: number): number | undefined {
    return this.knockoutOf[side]?.place ?? (this.end?.outcome === side ? 1 : undefined);
  }

  /** When a side left the round, if it did. */
  leftAt(side: number): number | undefined {
    return this.leftTimes[side];
  }

  /** The side to show to someone who follows `followed`: that one while it is in, then whoever knocked it out. */
  focusFor(followed: number | undefined): number {
    if (followed !== undefined && this.end && this.entrants.includes(followed)) return followed;
    let focus = followed;
    // A knockout leads to a player who may have gone out earlier, so the trail can loop.
    for (let steps = 0; focus !== undefined && steps <= this.knockouts.length; steps++) {
      if (this.isIn(focus)) return focus;
      focus = this.knockoutOf[focus]?.by ?? undefined;
    }
    return this.entrants.find((side) => this.isIn(side)) ?? this.entrants[0];
  }

  attacksOn(side: number): readonly SentAttack[] {
    return this.mirrors[side].attacks;
  }

  /** How far the server is known to have run a side's game. */
  confirmedUntil(side: number): number {
    return this.mirrors[side].confirmedUntil;
  }

  act(time: number, edge: number): void {
    // A countdown that ends a moment early by a newer estimate of the clock must not lose its edges.
    if (this.live && time > -LEAD / 2) this.own?.act(time, edge);
  }

  advanceTo(time: number): void {
    if (!this.live || !(time >= 0)) return;
    this.own?.advanceTo(time);
    for (let index = 0; index < this.opponents.length; index++) {
      const opponent = this.opponents[index];
      const { shownUntil, confirmedUntil } = opponent;
      const paced = Math.max(shownUntil + time - this.time, confirmedUntil - MOST_BUFFERED, shownUntil);
      opponent.showUntil(Math.min(paced, confirmedUntil));
    }
    this.time = time;
  }

  loseConnection(): void {
    this.inStep = false;
    this.parts = [];
  }

  update(message: Message<"update">): void {
    if (this.end) return;
    this.parts.push(message);
    if (message.more) return;
    const fromNothing = !this.inStep;
    if (fromNothing) this.forgetServer();
    const from = this.side === undefined ? 0 : (this.mirrors[this.side]?.confirmed.length ?? 0);
    for (const { games, notes = [] } of this.parts.splice(0)) {
      for (const progress of games) this.mirrors[progress[0]].confirm(progress);
      for (const note of notes) this.note(note);
    }
    this.inStep = true;
    this.end = message.end;
    this.live = !this.end;
    if (this.end) {
      for (const mirror of this.mirrors) mirror.settleAt(Math.min(this.end.time, mirror.confirmedUntil));
      return;
    }
    this.own?.reconcile(from);
    if (fromNothing) for (const opponent of this.opponents) opponent.settleAt(opponent.confirmedUntil);
  }

  report(slowLink: boolean): Message<"play"> | undefined {
    return this.inStep && this.live ? this.own?.report(this.setup.round, slowLink) : undefined;
  }

  /** A side's part in a replay, once the round has ended. The side may have joined the match later. */
  recording(side: number): BattleGame {
    if (!this.entrants.includes(side)) {
      const unplayed = new RecordedGame(this.engine, { ...this.sides[0].options, handling: {} });
      const recording = unplayed.recording();
      unplayed.game.dispose();
      return { ...recording, exit: "absent" };
    }
    const aims = this.aims[side];
    const left = (this.leftAt(side) ?? Infinity) <= (this.end?.time ?? 0);
    return {
      ...this.sides[side].recording(),
      ...(left && { exit: "left" }),
      ...(aims && { aims }),
    };
  }

  dispose(): void {
    for (const { game } of this.sides) game.dispose();
  }

  private forgetServer(): void {
    for (const mirror of this.mirrors) mirror.forgetServer();
    this.own?.forgetServer();
    this.knockouts = [];
    this.knockoutOf = [];
    this.leftTimes = [];
    this.aims = [];
  }

  private note(note: Note): void {
    const { player, time } = note;
    if (note.type === "aim") {
      this.aims[player] ??= [];
      this.aims[player].push({ time, aim: note.aim });
    } else if (note.type === "out") {
      const knockout = { player, time, place: note.place, by: note.by };
      this.knockouts.push(knockout);
      this.knockoutOf[player] = knockout;
    } else {
      this.leftTimes[player] = time;
      if (player === this.side) this.becomeSpectator(player, time);
    }
  }

  private becomeSpectator(side: number, time: number): void {
    this.own = undefined;
    this.opponents = this.mirrors;
    this.mirrors[side].settleAt(time);
  }
}
