import type { CoreEngine } from "../../engine/engine.ts";
import type { Handling } from "../../engine/types.ts";
import { Match, type TableRow, tableOf } from "../../play/match.ts";
import type { Aim } from "../../play/targets.ts";
import { type BattleReplay, battleReplay } from "../../replay/replay.ts";
import { QUICK_ROUND_TRIP } from "../limits.ts";
import { handlingToJson, type MemberView, type Message, type RoomSetup, VERSION } from "../protocol.ts";
import { Refusal } from "../refusals.ts";
import { type Announcement, changesBetween, factsOf, type RoomFacts } from "./announcements.ts";
import { Channel, type ChannelEnd, type ChannelOptions, type RoomMessage } from "./channel.ts";
import { ClientRound } from "./client-round.ts";

export interface ClientOptions extends Pick<ChannelOptions, "dial" | "now" | "returning"> {
  engine: CoreEngine;
  key: string;
  /** Set for a key that another tab may be using. The client then ends with `here`, and takes no seat from it. */
  ifAway?: boolean;
  /** The `charter` and `facts` that an earlier page had in this room. */
  charter?: string;
  facts?: RoomFacts;
  name: string;
  /** Opens the room with this set-up. Left out, the room must exist. */
  open?: RoomSetup;
  /** Joins a match that is in play on arrival, from its next round. */
  handling?: Handling;
  /** Joins as a spectator. */
  watch?: boolean;
  /** Marks the seat as a bot's. */
  bot?: boolean;
  /** Asks for names as `memberName` takes them, to show them in another language than the server's. */
  nameCodes?: boolean;
  /** Called when the room, the connection or the list of rounds has changed, or someone is out of a round. */
  onChange?(): void;
}

export type Connection = "connecting" | "good" | "stalled" | "reconnecting" | "ended";

function replayOf(names: string[], rounds: ClientRound[], forfeiter?: number): BattleReplay {
  const games = rounds.map((round) => names.map((_, side) => round.recording(side)));
  return battleReplay(names, games, forfeiter);
}

/** A member of a room. It has no timer: call `tick` every `CLIENT_TICK`, and `advanceTo` before drawing. */
export class RoomClient {
  room: Message<"room"> | undefined = undefined;
  /** The rounds of the present match, or of the last, in order. After a return the newest arrives first. */
  rounds: ClientRound[] = [];
  /** What happened while this member was last away. Clear it once it has been shown. */
  missed: Message<"missed"> | undefined = undefined;
  /** The newest change of each kind that touches this member. Clear it once it has been shown. */
  announcements: Announcement[] = [];
  /** The finished rounds of a match that a restart of the server cut short. Clear it once it has been kept. */
  cutShort: { replay: BattleReplay; side: number | undefined } | undefined = undefined;
  /** With this, any member can bring the room back after a restart of the server. */
  charter: string | undefined;
  /** What this member last knew of the room. */
  facts: RoomFacts | undefined;
  /** Those whom a host has removed, and can let back. */
  removed: Message<"roles">["removed"] = [];
  /** The ids of those whom the host stands in for. */
  keepers: number[] = [];
  aim: Aim = "random";
  private readonly channel: Channel;
  private name: string;
  private hidden = false;
  private followed: number | undefined = undefined;
  /** Whether the present connection has brought a view of the room. */
  private inTouch = false;
  private lastConnection: Connection = "connecting";

  constructor(private readonly options: ClientOptions) {
    const { dial, now, returning } = options;
    this.name = options.name;
    this.charter = options.charter;
    this.facts = options.facts;
    this.channel = new Channel({
      dial,
      now,
      returning,
      hello: () => this.hello(),
      hear: (message) => this.hear(message),
      broke: () => {
        this.inTouch = false;
        for (const round of this.rounds) round.loseConnection();
        options.onChange?.();
      },
    });
  }

  get connected(): boolean {
    return this.channel.seated;
  }

  get connection(): Connection {
    if (this.ending) return "ended";
    if (!this.connected) return this.room || this.options.returning ? "reconnecting" : "connecting";
    return this.channel.stalled || this.you?.away === "stalled" ? "stalled" : "good";
  }

  /** While reconnecting, the server's own reason for the break, if it gave one. */
  get setback(): ChannelEnd | undefined {
    return this.channel.setback;
  }

  get you(): MemberView | undefined {
    return this.room?.members.find(({ id }) => id === this.room?.you);
  }

  get isHost(): boolean {
    return this.room !== undefined && this.room.host === this.room.you;
  }

  /** Like `isWatching`, it counts a tap that waits for the connection. */
  get isReady(): boolean {
    const wish = this.channel.waiting("ready");
    return wish ? wish.handling !== null : !!this.you?.ready;
  }

  get isWatching(): boolean {
    return this.channel.waiting("watch")?.watch ?? this.you?.spectator === "watching";
  }

  /** This member's index in the match's names and in each round's games, if it is in the match. */
  get side(): number | undefined {
    const side = this.room?.match?.ids.indexOf(this.room.you) ?? -1;
    return side < 0 ? undefined : side;
  }

  /** The side to show large: the player's own while it is in, and then the one followed. */
  get focus(): number | undefined {
    const { round, side } = this;
    if (!round || (side !== undefined && round.isIn(side))) return side;
    return round.focusFor(this.followed ?? side);
  }

  get ending(): ChannelEnd | undefined {
    return this.channel.ending;
  }

  /** The match's newest round, once it has been announced. */
  get round(): ClientRound | undefined {
    return this.rounds[this.rounds.length - 1];
  }

  /** Whether the match has a result, and all its rounds are here. */
  get matchOver(): boolean {
    const match = this.room?.match;
    return !!match?.result && this.rounds.length === match.rounds && this.rounds.every(({ end }) => end);
  }

  /** The running table of the match, best first. */
  table(): TableRow[] {
    const match = this.room?.match;
    if (!match) return [];
    const { wins } = Match.after(match.outcomes, match.names.length);
    const outcome = match.result?.outcome;
    const stayed = [...wins.keys()].filter((side) => side !== match.forfeiter);
    const leaders = stayed.filter((side) => stayed.every((other) => wins[other] <= wins[side]));
    // A forfeit may go against the score, and a draw is shared whatever else the table counts.
    return tableOf(wins, this.rounds, outcome === undefined ? [] : outcome === "draw" ? leaders : [outcome]);
  }

  /** The match as a replay, once it is over. */
  replay(): BattleReplay | undefined {
    const match = this.room?.match;
    if (!match?.result || !this.matchOver) return undefined;
    const { names, forfeiter, result } = match;
    const replay = replayOf(names, this.rounds, forfeiter);
    const { outcome, forfeit } = result;
    return forfeit && names.length > 2 && outcome !== "draw" ? { ...replay, stayed: outcome } : replay;
  }

  /** The server's clock at a time of ours. Not a number until the server has answered a ping. */
  serverTime(local: number): number {
    return local + this.channel.clock.offset;
  }

  /** The round's clock at a time of ours: negative during the countdown. */
  roundTime(local: number): number {
    return Math.round(this.serverTime(local) - (this.round?.setup.start ?? Number.NaN));
  }

  /** Takes an edge of the player's, stamped with our clock. */
  act(local: number, edge: number): void {
    if (!this.ending) this.round?.act(this.roundTime(local), edge);
  }

  advanceTo(local: number): void {
    if (!this.ending) this.round?.advanceTo(this.roundTime(local));
  }

  tick(): void {
    this.advanceTo(this.options.now());
    const slowLink = this.channel.clock.roundTrip > QUICK_ROUND_TRIP;
    for (let report = this.round?.report(slowLink); report; report = this.round?.report(slowLink))
      this.channel.send(report);
    this.channel.tick();
    if (this.connection === this.lastConnection) return;
    this.lastConnection = this.connection;
    this.options.onChange?.();
  }

  rename(name: string): void {
    this.name = name;
    this.channel.send({ type: "name", name });
  }

  /** Gets ready to play with this handling, or with none stops being ready. */
  setReady(handling: Handling | undefined): void {
    this.channel.wish({ type: "ready", handling: handling ? handlingToJson(handling) : null });
  }

  /** Chooses whom attacks go to, in this round and the next. */
  setAim(aim: Aim): void {
    this.aim = aim;
    this.channel.send({ type: "aim", aim });
  }

  /** Says whether the page is out of sight. A hidden player is away, and is not ready. */
  setHidden(hidden: boolean): void {
    this.hidden = hidden;
    if (hidden) this.channel.withdraw("ready");
    this.channel.send({ type: "hidden", hidden });
  }

  /** Becomes a spectator, and so out of any round in play, or asks for a seat. */
  setWatching(watch: boolean): void {
    this.channel.wish({ type: "watch", watch });
  }

  /** Chooses the `focus` for the time in which this member is not playing. */
  follow(side: number): void {
    this.followed = side;
  }

  /** For the host, between matches. Afterwards nobody is ready. */
  changeSetup({ wins, rules }: RoomSetup): void {
    this.channel.send({ type: "setup", wins, rules });
  }

  /** For the host. Starts a match between those who are ready, if two are. */
  start(): void {
    this.channel.send({ type: "start" });
  }

  /** For the host. A locked room takes nobody new, but its members can come back. */
  setLocked(locked: boolean): void {
    this.channel.send({ type: "lock", locked });
  }

  /** For the host. `id` is a member's. */
  remove(id: number): void {
    this.channel.send({ type: "remove", id });
  }

  /** For the host. Lets one who was removed come back, even to a locked room. */
  readmit(id: number): void {
    this.channel.send({ type: "readmit", id });
  }

  /** Connects again at once, even after an ending. */
  retry(): void {
    this.channel.restart();
  }

  /** Between matches, frees the seats of those who have not come back in time. */
  dismiss(): void {
    this.channel.send({ type: "dismiss" });
  }

  /** Gives up the seat, and any match in play. */
  leave(): void {
    this.channel.send({ type: "leave" });
    this.dispose();
  }

  /** Hangs up, but keeps the seat. */
  dispose(): void {
    this.channel.end(new Refusal("left"));
    this.dropRounds();
  }

  private hello(): Message<"hello"> {
    const { key, ifAway, open, handling, bot, nameCodes } = this.options;
    const { room, name, hidden, charter = null } = this;
    const watch = room ? this.isWatching : this.options.watch;
    // A room whose code was made up has no charter. After a restart of the server, its host brings it back.
    const reopen = room && this.isHost && !charter ? { wins: room.wins, rules: room.rules } : undefined;
    const wishes = { handling: handling && handlingToJson(handling), watch, bot, hidden, reopen, charter };
    return {
      type: "hello",
      version: VERSION,
      key,
      name,
      nameCodes,
      ...wishes,
      ...(!room && { ifAway, open }),
    };
  }

  private hear(message: RoomMessage): void {
    if (message.type === "room") {
      this.hearRoom(message);
    } else if (message.type === "roles") {
      this.charter = message.charter ?? this.charter;
      this.removed = message.removed;
      this.keepers = message.keepers;
    } else if (message.type === "missed") {
      this.missed = message;
    } else if (message.type === "round") {
      if (!this.roundNumbered(message.round))
        this.rounds.push(new ClientRound(this.options.engine, message, this.side));
      this.rounds.sort((a, b) => a.setup.round - b.setup.round);
      // The aim may have changed while there was no connection to say so on.
      if (this.side !== undefined && message.handling.length > 2) this.setAim(this.aim);
    } else {
      // An attack is recorded when it arrives, not when the game was last drawn.
      const now = this.options.now();
      const round = this.roundNumbered(message.round);
      const wasInStep = round?.inStep;
      this.advanceTo(now);
      round?.update(message);
      this.advanceTo(now);
      if (!message.end && !message.notes && round?.inStep === wasInStep) return;
    }
    this.options.onChange?.();
  }

  private hearRoom(room: Message<"room">): void {
    const reopened = this.room !== undefined && room.opened !== this.room.opened;
    const isAnotherMatch = room.match?.firstRound !== this.room?.match?.firstRound;
    if (reopened) this.salvage();
    if (reopened || isAnotherMatch) this.dropRounds();
    const facts = factsOf(room);
    // A host who has been there throughout made the changes, and need not be told of them.
    const madeThem = this.inTouch && this.isHost && room.host === room.you;
    const changes = changesBetween(this.facts, facts, room, this.name);
    for (const change of changes) {
      if (madeThem && (change.what === "setup" || change.what === "lock")) continue;
      this.announcements = [...this.announcements.filter(({ what }) => what !== change.what), change];
    }
    // A tap on Ready is spent once it shows or has started a match, and was not meant for other rules.
    const shows =
      this.inTouch && !this.you?.ready && room.members.some(({ id, ready }) => ready && id === room.you);
    const hasStarted = isAnotherMatch && room.match?.ids.includes(room.you);
    if (shows || hasStarted || changes.some(({ what }) => what === "setup")) this.channel.withdraw("ready");
    if (JSON.stringify(facts) !== JSON.stringify(this.facts)) this.facts = facts;
    this.room = room;
    this.inTouch = true;
    if (this.hidden !== (this.you?.away === "hidden")) this.setHidden(this.hidden);
  }

  private salvage(): void {
    const match = this.room?.match;
    const finished = this.rounds.filter(({ end }) => end);
    if (match && !this.matchOver && finished.length > 0)
      this.cutShort = { replay: replayOf(match.names, finished), side: this.side };
  }

  private roundNumbered(number: number): ClientRound | undefined {
    return this.rounds.find(({ setup }) => setup.round === number);
  }

  private dropRounds(): void {
    for (const round of this.rounds) round.dispose();
    this.rounds = [];
    this.followed = undefined;
  }
}
