// The real hub and the real clients, on a simulated clock and network. A seed fixes all that happens.

import { expect } from "vitest";
import { Button } from "#spec/rules.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { Edge } from "../../src/play/edges.ts";
import { RoomClient } from "../../src/rooms/client/client.ts";
import { newKey } from "../../src/rooms/codes.ts";
import { CLIENT_TICK, SERVER_TICK } from "../../src/rooms/limits.ts";
import { VERSION } from "../../src/rooms/protocol.ts";
import { Hub } from "../../src/rooms/server/hub.ts";
import { Signer } from "../../src/rooms/signer.ts";
import { RoomPlayer } from "../support/room-player.ts";

export const engine = await CoreEngine.load();
/** The key of whoever opens the room, and so the room's code. */
const CREATOR = "0123456789ABCDEFGHJKMNPQRS";
export const CODE = new Signer(CREATOR).code;
export const RULES = { wins: 1, rules: "standard" };
const STEP = 10;

/** One direction of a connection. Like TCP, it may delay what it carries but keeps it in order. */
class Pipe {
  queue = [];
  constructor(world, path, direction) {
    Object.assign(this, { world, path, direction });
  }
  push(deliver) {
    const { latency, jitter } = this.path;
    this.queue.push({ at: this.world.now + latency + this.world.random() * jitter, deliver });
  }
  pump() {
    if (this.world.now < this.path.stalledUntil[this.direction]) return;
    while (this.queue[0]?.at <= this.world.now) this.queue.shift().deliver();
  }
}

export class World {
  now = 0;
  players = [];
  /** The bytes of each of the server's games as it was disposed of. */
  lastBytes = new Map();
  /** How many of the server's games have not been disposed of. */
  liveGames = 0;

  constructor({ seed = 1, maxRooms = 100 } = {}) {
    let state = Math.imul(seed, 0x9e3779b1) | 1;
    this.random = () => {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      return (state >>> 0) / 2 ** 32;
    };
    const createGame = (options) => {
      const game = engine.createGame(options);
      const dispose = game.dispose.bind(game);
      this.liveGames++;
      game.dispose = () => {
        this.lastBytes.set(game, game.snapshot());
        this.liveGames--;
        dispose();
      };
      return game;
    };
    const newSeed = () => Math.floor(this.random() * 2 ** 32);
    this.restartServer = () => {
      this.hub?.shutdown();
      this.hub = new Hub({ engine: { createGame }, now: () => this.now, newSeed }, maxRooms);
    };
    this.restartServer();
  }

  between(least, most) {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  get match() {
    return this.hub.rooms.get(CODE)?.room.match;
  }

  /** The server's side of the round in play. */
  get referee() {
    return this.match.rounds.at(-1);
  }

  get roundTime() {
    return this.now - this.referee.setup.start;
  }

  /** Lets `ms` pass, calling `each` every step. */
  run(ms, each = () => {}) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now += STEP;
      if (this.now % SERVER_TICK === 0) this.hub.tick();
      for (const player of this.players) player.step();
      each();
    }
  }

  until(done, each = () => {}) {
    const limit = this.now + 30 * 60_000;
    while (!done() && this.now < limit) this.run(STEP, each);
    expect(done(), `waiting for ${done}`).toBeTruthy();
  }

  add(options = {}) {
    const player = new Player(this, options);
    this.players.push(player);
    return player;
  }

  /** Seats two players, and runs to the start of their first round. */
  start(first = {}, second = {}, rules = {}) {
    const host = this.add({ name: "Ada", open: { ...RULES, ...rules }, ...first });
    this.until(() => host.client.connected);
    const guest = this.add({ name: "Bo", ...second });
    this.until(() => guest.client.connected);
    for (const player of [host, guest]) player.client.setReady(player.options.handling ?? {});
    this.until(() => this.match && this.roundTime >= 0);
    return [host, guest];
  }

  /** Seats a player for each of `options`. The first opens the room. */
  gather(options, rules = {}) {
    const host = this.add({ open: { ...RULES, ...rules }, ...options[0] });
    this.until(() => host.client.connected);
    const players = [host, ...options.slice(1).map((each) => this.add(each))];
    this.until(() => players.every(({ client }) => client.connected));
    return players;
  }

  /** Seats them, and runs to the start of their first round. */
  startAll(options, rules = {}) {
    const players = this.gather(options, rules);
    for (const player of players) player.client.setReady(player.options.handling ?? {});
    this.until(() => this.match && this.roundTime >= 0);
    return players;
  }

  /** A connection with no client behind it and no delay, for sending anything at all. */
  raw({ code = CODE, address = undefined } = {}) {
    const heard = [];
    const link = {
      bufferedAmount: 0,
      send: (text) => heard.push(JSON.parse(text)),
      close: () => {
        raw.closed = true;
      },
    };
    const raw = {
      heard,
      link,
      closed: false,
      key: newKey(),
      send(message) {
        const text = typeof message === "string" ? message : JSON.stringify(message);
        raw.peer.receive(text, Buffer.byteLength(text));
        return raw;
      },
      hello: (more = {}) => raw.send({ type: "hello", version: VERSION, key: raw.key, name: "", ...more }),
      last: (type) => heard.findLast((message) => message.type === type),
      get refusal() {
        return raw.last("refused")?.reason;
      },
    };
    raw.peer = this.hub.connect(link, code, address);
    return raw;
  }
}

/** A page: a client with a clock of its own, a path to the server, and fingers if it has a `pace`. */
class Player {
  /** While set, the page's timers and frames do not run, but messages still reach it. */
  hidden = false;
  /** How many edges the fingers have made in a game that was running. */
  edgesMade = 0;
  connections = [];
  bytesHeard = 0;

  constructor(world, options) {
    const { latency = 0, jitter = 0, pace } = options;
    Object.assign(this, { world, options });
    this.key = options.key ?? (options.open ? CREATOR : newKey());
    this.path = { latency, jitter, stalledUntil: { up: 0, down: 0 }, downUntil: 0 };
    this.fingers = pace && new RoomPlayer(pace);
    this.load(options.open, false);
  }

  get local() {
    return this.origin + this.world.now * (1 + (this.options.drift ?? 0));
  }

  load(open, returning) {
    this.origin = this.world.between(0, 1e7) + 0.25;
    const { name = "", watch, bot, lateHandling: handling } = this.options;
    const { charter, facts } = this.client ?? {};
    const dial = (listener) => this.dial(listener);
    this.client = new RoomClient({
      nameCodes: true,
      engine,
      dial,
      now: () => this.local,
      key: this.key,
      charter,
      facts,
      handling,
      name,
      open,
      watch: returning ? undefined : watch,
      bot,
      returning,
    });
  }

  /** Loses all but what a page stores, and comes back after `ms`. */
  reload(ms) {
    this.client.dispose();
    this.asleepUntil = this.world.now + ms;
    if (this.fingers) this.fingers = new RoomPlayer(this.options.pace);
    this.load(undefined, true);
  }

  stall(ms, directions = ["up", "down"]) {
    for (const direction of directions) this.path.stalledUntil[direction] = this.world.now + ms;
  }

  /** Breaks the connection, losing what is in flight, and lets no other through for `ms`. */
  cut(ms, { silently = false } = {}) {
    this.path.downUntil = this.world.now + ms;
    for (const { peer, listener } of this.connections.splice(0)) {
      if (silently) continue;
      peer?.close();
      listener.closed();
    }
  }

  dial(listener) {
    const { world, path } = this;
    const [up, down] = ["up", "down"].map((direction) => new Pipe(world, path, direction));
    const connection = { up, down, listener, peer: undefined };
    const link = {
      bufferedAmount: 0,
      send: (text) => {
        this.bytesHeard += text.length;
        down.push(() => listener.received(text));
      },
      close: () => down.push(() => listener.closed()),
    };
    this.connections = [...this.connections.slice(-2), connection];
    up.push(() => {
      if (world.now < path.downUntil) return link.close();
      down.push(() => listener.opened());
      connection.peer = world.hub.connect(link, this.options.code ?? CODE, this.options.address);
    });
    return {
      send: (text) => up.push(() => connection.peer?.receive(text, text.length)),
      close: () => up.push(() => connection.peer?.close()),
    };
  }

  step() {
    for (const { up, down } of this.connections) {
      up.pump();
      down.pump();
    }
    if (this.hidden || this.world.now < this.asleepUntil) return;
    const { client, local } = this;
    const state = client.round?.own && client.round.sides[client.side].game.state;
    if (this.fingers && state?.playing && !client.round.end && client.roundTime(local) >= 0) {
      this.fingers.play(local, state, (time, edge) => {
        client.act(time, edge);
        this.edgesMade++;
      });
    }
    if (this.world.now % CLIENT_TICK === 0) client.tick();
    else if (!this.options.drawsRarely) client.advanceTo(local);
  }
}

export function topOut({ client, local }) {
  for (let piece = 0; piece < 20; piece++)
    for (const edge of [Edge.Press, Edge.Release]) client.act(local, edge + Button.HardDrop);
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const edgesOf = (log) =>
  Array.from({ length: log.length }, (_, index) => [log.timeAt(index), log.edgeAt(index)]);
