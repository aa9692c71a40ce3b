import { CODE_PATTERN } from "../codes.ts";
import {
  ARRIVAL_RATE,
  CATCH_UP_RATE,
  CONNECTIONS_PER_ROOM,
  HISTORY_RATE,
  MAX_ADDRESS_CONNECTIONS,
  MAX_ADDRESS_ROOMS,
  RateLimiter,
  SERVER_CATCH_UP_RATE,
} from "../limits.ts";
import type { Message } from "../protocol.ts";
import { type Reason, Refusal } from "../refusals.ts";
import { readCharter } from "./charter.ts";
import type { Member } from "./member.ts";
import { Peer, type ServerWire } from "./peer.ts";
import type { RefereedMatch, RoomServices } from "./refereed-match.ts";
import { Room } from "./room.ts";

/** How often to look for connections that are silent or slow, which takes seconds to tell. */
const SWEEP_EVERY = 500;

const MEBIBYTE = 1 << 20;
/** For each room that a server allows. A duel of five rounds takes under half of it. */
const BYTES_PER_ROOM = MEBIBYTE / 2;
/** The longest match of 32 players fits in this. */
const LEAST_BYTES = 128 * MEBIBYTE;
/** New rooms may fill only this share, so that the matches in play have space to go on. */
const SHARE_FOR_NEW_ROOMS = 0.75;

// What V8 takes for the objects around a game, an attack and a note, rounded up.
const GAME_BYTES = 4096;
const ATTACK_BYTES = 128;
const NOTE_BYTES = 128;

/** How much memory a match takes. */
export function bytesOf(match: RefereedMatch | undefined): number {
  let bytes = 0;
  for (const { sides, notes } of match?.rounds ?? []) {
    bytes += notes.length * NOTE_BYTES;
    for (const { recorded, attacks } of sides)
      bytes += GAME_BYTES + recorded.edges.byteLength + attacks.length * ATTACK_BYTES;
  }
  return bytes;
}

/** What one address has in use. */
interface Usage {
  connections: number;
  /** The codes of the rooms that it opened, oldest first. */
  rooms: Set<string>;
  arrivals: RateLimiter;
  catchUp: RateLimiter;
  history: RateLimiter;
}

interface OpenRoom {
  code: string;
  room: Room;
  opener: Usage;
  tickAt: number;
}

/** All the rooms of one server, and the limits that they share. */
export class Hub {
  readonly rooms: Map<string, OpenRoom> = new Map();
  readonly peers: Set<Peer> = new Set();
  readonly addresses: Map<string, Usage> = new Map();
  private shutDown = false;
  private readonly catchUp: RateLimiter = new RateLimiter(SERVER_CATCH_UP_RATE);
  private catchUpsSent = 0;
  private sweepAt = -Infinity;
  /** What the matches took at the last sweep. */
  private bytes = 0;

  constructor(
    private readonly services: RoomServices,
    private readonly maxRooms: number,
    private readonly maxBytes: number = Math.max(maxRooms * BYTES_PER_ROOM, LEAST_BYTES),
  ) {}

  /** Takes a connection to the room `code`. One with no `address` is held only to the server's own limits. */
  connect(link: ServerWire, code: string, address: string | undefined): Peer {
    const usage = this.usageOf(address);
    const reason = this.reasonToTurnAway(code, usage);
    let seat: { room: Room; member: Member } | undefined;
    const peer: Peer = new Peer(link, this.services.now, {
      hear: (message) => {
        if (message.type === "hello") {
          const room = this.roomFor(code, message, usage);
          const { member, returning } = room.join(peer, message);
          seat = { room, member };
          // The seat has a limit of its own, so a class that reloads uses up nothing that it shares.
          if (returning) usage.arrivals.refund();
        } else {
          seat?.room.hear(seat.member, message);
        }
        if (message.type === "leave") peer.close();
        seat?.room.tell();
      },
      mayCatchUp: (roundIsOver) => this.mayCatchUp(roundIsOver ? usage.history : usage.catchUp),
      gone: () => {
        this.peers.delete(peer);
        usage.connections--;
        seat?.room.roster.drop(seat.member);
      },
    });
    this.peers.add(peer);
    usage.connections++;
    if (reason) peer.refuse(new Refusal(reason));
    return peer;
  }

  /** Each room keeps a beat of its own. If all wrote to their members together, every attack would wait for that. */
  tick(): void {
    const now = this.services.now();
    if (now >= this.sweepAt) this.sweep(now);
    for (const open of this.rooms.values()) if (now >= open.tickAt) this.tickRoom(open, now);
  }

  shutdown(): void {
    this.shutDown = true;
    const refusal = new Refusal("shutdown");
    for (const { room } of this.rooms.values()) room.close(refusal);
    for (const peer of this.peers) peer.refuse(refusal);
    this.rooms.clear();
  }

  private tickRoom(open: OpenRoom, now: number): void {
    const { code, room } = open;
    const before = this.catchUpsSent;
    room.tick();
    open.tickAt = now + room.tickEvery - ((now - open.tickAt) % room.tickEvery);
    if (room.empty || room.expired) {
      this.closeRoom(code);
    } else if (this.catchUpsSent > before) {
      // It goes to the back, so that rooms take turns.
      this.rooms.delete(code);
      this.rooms.set(code, open);
    }
  }

  private sweep(now: number): void {
    this.sweepAt = now + SWEEP_EVERY;
    for (const peer of this.peers) peer.tick();
    this.keepToBudget();
    for (const [address, { connections, rooms, arrivals }] of this.addresses)
      if (connections === 0 && rooms.size === 0 && arrivals.isFull(now)) this.addresses.delete(address);
  }

  /** Rooms that nobody is in give way first, and then the largest. */
  private keepToBudget(): void {
    this.bytes = 0;
    for (const { room } of this.rooms.values()) this.bytes += bytesOf(room.match);
    if (this.bytes <= this.maxBytes) return;
    const inOrder = [...this.rooms.values()]
      .map(({ code, room }) => ({ code, deserted: Number(room.deserted), bytes: bytesOf(room.match) }))
      .filter(({ bytes }) => bytes > 0)
      .sort((a, b) => b.deserted - a.deserted || b.bytes - a.bytes);
    for (const { code, bytes } of inOrder) {
      if (this.bytes <= this.maxBytes) return;
      this.closeRoom(code, "memory");
      this.bytes -= bytes;
    }
  }

  private mayCatchUp(ofAddress: RateLimiter): boolean {
    const now = this.services.now();
    if (!ofAddress.take(now)) return false;
    const may = this.catchUp.take(now);
    if (may) this.catchUpsSent++;
    else ofAddress.refund();
    return may;
  }

  private usageOf(address: string | undefined): Usage {
    const known = address === undefined ? undefined : this.addresses.get(address);
    const usage: Usage = known ?? {
      connections: 0,
      rooms: new Set(),
      arrivals: new RateLimiter(ARRIVAL_RATE),
      catchUp: new RateLimiter(CATCH_UP_RATE),
      history: new RateLimiter(HISTORY_RATE),
    };
    if (address !== undefined) this.addresses.set(address, usage);
    return usage;
  }

  private reasonToTurnAway(code: string, usage: Usage): Reason | undefined {
    if (this.shutDown) return "shutdown";
    if (!usage.arrivals.take(this.services.now())) return "arrivals";
    if (usage.connections >= MAX_ADDRESS_CONNECTIONS) return "addressConnections";
    if (this.peers.size >= Math.max(this.maxRooms * CONNECTIONS_PER_ROOM, MAX_ADDRESS_CONNECTIONS))
      return "connections";
    return CODE_PATTERN.test(code) ? undefined : "code";
  }

  private roomFor(code: string, hello: Message<"hello">, opener: Usage): Room {
    const existing = this.rooms.get(code)?.room;
    if (existing) return existing;
    const setup = hello.open ?? hello.reopen ?? (hello.charter && readCharter(hello.charter, code)?.setup);
    if (!setup) throw new Refusal("unknown");
    this.makeSpace(opener);
    const room = new Room(this.services, code, setup);
    this.rooms.set(code, { code, room, opener, tickAt: this.services.now() });
    opener.rooms.add(code);
    return room;
  }

  /** Rooms that nobody is in wait for their players, but give way to their opener's next. */
  private makeSpace({ rooms }: Usage): void {
    const deserted = [...rooms].filter((code) => this.rooms.get(code)?.room.deserted);
    if (rooms.size - deserted.length >= MAX_ADDRESS_ROOMS) throw new Refusal("addressRooms");
    if (this.bytes > SHARE_FOR_NEW_ROOMS * this.maxBytes) throw new Refusal("rooms");
    const crowded = rooms.size >= 2 * MAX_ADDRESS_ROOMS || this.rooms.size >= this.maxRooms;
    if (crowded && deserted.length > 0) this.closeRoom(deserted[0]);
    if (this.rooms.size >= this.maxRooms) throw new Refusal("rooms");
  }

  private closeRoom(code: string, reason: Reason = "expired"): void {
    const entry = this.rooms.get(code);
    entry?.room.close(new Refusal(reason));
    entry?.opener.rooms.delete(code);
    this.rooms.delete(code);
  }
}
