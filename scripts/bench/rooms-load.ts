// One duel of the rooms benchmark: real clients, playing real matches over WebSocket.

import type { RecordableHistogram } from "node:perf_hooks";
import { WebSocket } from "ws";
import { Button } from "#spec/rules.ts";
import type { CoreEngine } from "../../src/engine/engine.ts";
import { Edge } from "../../src/play/edges.ts";
import type { ClientWire, WireListener } from "../../src/rooms/client/channel.ts";
import { RoomClient } from "../../src/rooms/client/client.ts";
import type { ClientRound } from "../../src/rooms/client/client-round.ts";
import { newCode, newKey } from "../../src/rooms/codes.ts";
import { RoomPlayer } from "../../tests/support/room-player.ts";

export const MS_PER_PIECE = 500;
/** Parsing each message a second time would take a tenth of this process's time. */
const REPORT_WITH_MOVES = /\]\],"until":(\d+)\}$/;

export interface Tally {
  /** Microseconds from a `send` to another's `message` event, for what goes at once: a duel's moves, or attacks. */
  relay: RecordableHistogram;
  /** The same for the moves of a larger room, which wait for the server's tick. */
  gathered: RecordableHistogram;
  /** Of all messages received, without the headers of WebSocket and TCP. */
  bytes: number;
  pieces: number;
  messages: number;
  /** Connections that ended other than by leaving. */
  faults: number;
}

export function recordDelay(histogram: RecordableHistogram, ms: number): void {
  histogram.record(Math.max(1, Math.ceil(ms * 1000)));
}

/** One room and both its players, who rematch until they are told to leave. */
export class LoadRoom {
  private readonly code: string = newCode();
  private readonly clients: RoomClient[] = [];
  private readonly players: RoomPlayer[] = [0, 1].map(() => new RoomPlayer(MS_PER_PIECE));
  /** Each side's reports that the other has yet to hear of. */
  private readonly unheard: { round: number; until: number; sentAt: number }[][] = [[], []];
  private leaving = false;

  constructor(
    private readonly url: string,
    private readonly engine: CoreEngine,
    private readonly tally: Tally,
  ) {
    this.seat(0);
  }

  get playing(): boolean {
    const [host] = this.clients;
    return !host.round?.end && host.roundTime(performance.now()) >= 0;
  }

  tick(): void {
    if (this.clients.length === 1 && this.clients[0].connected) this.seat(1);
    const now = performance.now();
    for (const [side, client] of this.clients.entries()) {
      const { round } = client;
      if (round && !round.end && client.roundTime(now) >= 0) {
        this.players[side].play(now, round.sides[side].game.state, (time, edge) => {
          client.act(time, edge);
          if (edge === Edge.Press + Button.HardDrop) this.tally.pieces++;
        });
      }
      client.tick();
    }
  }

  leave(): void {
    this.leaving = true;
    for (const client of this.clients) client.leave();
  }

  private seat(side: number): void {
    const client: RoomClient = new RoomClient({
      engine: this.engine,
      now: () => performance.now(),
      dial: (listener) => this.dial(side, listener),
      key: newKey(),
      name: "",
      open: side === 0 ? { wins: 3, rules: "standard" } : undefined,
      onChange: () => {
        const { room, connected } = client;
        if (this.leaving) return;
        if (!connected) this.tally.faults++;
        else if (room && !client.you?.ready && (!room.match || client.matchOver)) client.setReady({});
      },
    });
    this.clients.push(client);
  }

  private dial(side: number, listener: WireListener): ClientWire {
    // Each room counts as an address of its own.
    const socket = new WebSocket(`${this.url}rooms?code=${this.code}`, {
      headers: { "x-forwarded-for": this.code },
    });
    socket.on("open", listener.opened).on("close", listener.closed).on("error", listener.closed);
    socket.on("message", (data: Buffer) => {
      this.tally.bytes += data.length;
      const arrivedAt = performance.now();
      listener.received(data.toString());
      this.timeRelay(1 - side, arrivedAt);
    });
    return {
      close: () => socket.close(),
      send: (text) => {
        const until = REPORT_WITH_MOVES.exec(text)?.[1];
        if (until) {
          const { round } = (this.clients[side].round as ClientRound).setup;
          this.unheard[side].push({ round, until: Number(until), sentAt: performance.now() });
        }
        socket.send(text);
        this.tally.messages++;
      },
    };
  }

  private timeRelay(from: number, arrivedAt: number): void {
    const unheard = this.unheard[from];
    const { round } = this.clients[1 - from];
    // Reports that cross the end of their round are never passed on.
    while (round && unheard.length > 0 && unheard[0].round < round.setup.round) unheard.shift();
    while (round && unheard.length > 0 && unheard[0].until <= round.confirmedUntil(from)) {
      recordDelay(this.tally.relay, arrivedAt - unheard[0].sentAt);
      unheard.shift();
    }
  }
}
