// A room of more than two in the rooms benchmark. So that one core can drive a thousand, each player runs only its
// own game, and cuts the others' out of an update before it is parsed. The server cannot tell.

import { WebSocket } from "ws";
import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import type { CoreEngine } from "../../src/engine/engine.ts";
import { Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import {
  Channel,
  type ClientWire,
  type RoomMessage,
  type WireListener,
} from "../../src/rooms/client/channel.ts";
import { MirroredGame } from "../../src/rooms/client/mirrored-game.ts";
import { OwnGame } from "../../src/rooms/client/own-game.ts";
import { newCode, newKey } from "../../src/rooms/codes.ts";
import { attacksIn, type Message, optionsOf, VERSION } from "../../src/rooms/protocol.ts";
import { RoomPlayer } from "../../tests/support/room-player.ts";
import { MS_PER_PIECE, recordDelay, type Tally } from "./rooms-load.ts";

const GAMES = '"games":[';

/** The text of one side's entry in an update's `games`, or "". Only an entry ends in two brackets. */
function entryOf(update: string, from: number, side: number): string {
  const start = update.startsWith(`[${side},`, from) ? from : update.indexOf(`]],[${side},`, from) + 3;
  return start < from ? "" : update.slice(start, update.indexOf("]]", start) + 2);
}

interface Round {
  setup: Message<"round">;
  mirror: MirroredGame;
  own: OwnGame;
  live: boolean;
  /** The lines of attack that have been reported. */
  sent: number;
  /** When the last attack was reported, until its target has heard of it. */
  attackedAt?: number;
  /** Reports with moves that the player on the side before has yet to hear of. */
  unheard: { until: number; sentAt: number }[];
}

class LightPlayer {
  readonly channel: Channel;
  round: Round | undefined = undefined;
  private readonly hands: RoomPlayer = new RoomPlayer(MS_PER_PIECE);
  private side = -1;

  constructor(
    private readonly room: GroupRoom,
    opens: boolean,
  ) {
    const key = newKey();
    const open = opens ? ({ wins: 3, rules: "standard" } as const) : undefined;
    this.channel = new Channel({
      now: () => performance.now(),
      dial: (listener) => this.dial(listener),
      hello: () => ({ type: "hello", version: VERSION, key, name: "", open }),
      hear: (message) => this.hear(message),
      broke: () => {
        if (this.channel.ending?.reason !== "left") room.tally.faults++;
      },
    });
  }

  /** The round's clock: negative during the countdown, and not a number between rounds. */
  timeAt(local: number): number {
    return this.round?.live
      ? Math.round(local + this.channel.clock.offset - this.round.setup.start)
      : Number.NaN;
  }

  tick(): void {
    const now = performance.now();
    if (this.round && this.timeAt(now) >= 0) this.play(this.round, now);
    this.channel.tick();
  }

  private play(round: Round, now: number): void {
    const { own, mirror, setup } = round;
    const { state } = mirror.recorded.game;
    this.hands.play(now, state, (time, edge) => {
      own.act(this.timeAt(time), edge);
      if (edge === Edge.Press + Button.HardDrop) this.room.tally.pieces++;
    });
    own.advanceTo(this.timeAt(now));
    for (let report = own.report(setup.round, false); report; report = own.report(setup.round, false)) {
      const sentAt = performance.now();
      if (state.field(Field.Sent) > round.sent) round.attackedAt = sentAt;
      round.sent = state.field(Field.Sent);
      if (report.events.length > 0 && state.playing) round.unheard.push({ until: report.until, sentAt });
      this.channel.send(report);
    }
  }

  private hear(message: RoomMessage): void {
    const { room, round } = this;
    if (message.type === "room") {
      const { you, members, match } = message;
      this.side = match?.ids.indexOf(you) ?? -1;
      if (this.side >= 0) room.sides[this.side] = this;
      const ready = members.some(({ id, ready }) => id === you && ready);
      if (members.length === room.size && !ready && (!match || match.result))
        this.channel.send({ type: "ready", handling: {} });
    } else if (message.type === "round") {
      round?.mirror.recorded.game.dispose();
      const mirror = new MirroredGame(new RecordedGame(room.engine, optionsOf(message)[this.side]));
      this.round = { setup: message, mirror, own: new OwnGame(mirror), live: false, sent: 0, unheard: [] };
    } else if (message.type === "update" && message.round === round?.setup.round) {
      round.live = !message.end;
      for (const progress of message.games) {
        for (const [, , attacker] of attacksIn(progress)) this.timeAttack(attacker);
        const from = round.mirror.confirmed.length;
        round.mirror.confirm(progress);
        if (round.live) round.own.reconcile(from);
      }
    }
  }

  private timeAttack(attacker: number): void {
    const { round } = this.room.sides[attacker];
    if (round?.attackedAt === undefined) return;
    recordDelay(this.room.tally.relay, performance.now() - round.attackedAt);
    round.attackedAt = undefined;
  }

  /** Times the moves of the next side, and returns the update with this side's game alone. */
  private trim(update: string): string {
    const from = update.indexOf(GAMES) + GAMES.length;
    const next = (this.side + 1) % this.room.size;
    const unheard = this.room.sides[next]?.round?.unheard ?? [];
    const until = unheard.length > 0 ? Number(entryOf(update, from, next).split(",", 2)[1]) : Number.NaN;
    for (; unheard[0]?.until <= until; unheard.shift())
      recordDelay(this.room.tally.gathered, performance.now() - unheard[0].sentAt);
    const end = update[from] === "]" ? from : update.indexOf("]]]", from) + 2;
    return update.slice(0, from) + entryOf(update, from, this.side) + update.slice(end);
  }

  private dial(listener: WireListener): ClientWire {
    const { url, code, tally } = this.room;
    const socket = new WebSocket(`${url}rooms?code=${code}`, {
      skipUTF8Validation: true,
      headers: { "x-forwarded-for": code },
    });
    socket.on("open", listener.opened).on("close", listener.closed).on("error", listener.closed);
    socket.on("message", (data: Buffer) => {
      tally.bytes += data.length;
      const text = data.toString();
      listener.received(text.startsWith('{"type":"update"') ? this.trim(text) : text);
    });
    return {
      close: () => socket.close(),
      send(text) {
        socket.send(text);
        tally.messages++;
      },
    };
  }
}

/** One room and all its players, who rematch until they are told to leave. */
export class GroupRoom {
  readonly code: string = newCode();
  /** The players by their side in the match. */
  readonly sides: LightPlayer[] = [];
  private readonly players: LightPlayer[];
  private turns = 0;

  constructor(
    readonly url: string,
    readonly engine: CoreEngine,
    readonly tally: Tally,
    readonly size: number,
  ) {
    this.players = Array.from({ length: size }, (_, index) => new LightPlayer(this, index === 0));
  }

  get playing(): boolean {
    return this.players[0].timeAt(performance.now()) >= 0;
  }

  /** Gives the next player a turn. The others wait until the first has opened the room. */
  tick(): void {
    const [host] = this.players;
    (host.channel.seated ? this.players[this.turns++ % this.size] : host).tick();
  }

  leave(): void {
    for (const { channel } of this.players) {
      channel.send({ type: "leave" });
      channel.end({ reason: "left", message: "" });
    }
  }
}
