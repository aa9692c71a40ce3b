import { SILENCE, STALL } from "../limits.ts";
import { type ClientMessage, type Message, parseServerMessage, type ServerMessage } from "../protocol.ts";
import { Refusal } from "../refusals.ts";

/** These pings only keep the clock right, which drifts slowly. */
const PING_EVERY = 5000;
const ANSWER_WITHIN = 4000;
/** A ping goes sooner after so long a silence either way, so that both ends soon notice a stall. */
const LONGEST_QUIET = 400;
/** The first few pings follow each other closely, to set the clock before a round. */
const FIRST_PINGS = 4;
const FIRST_PING_EVERY = 250;
const RETRY_STEP = 250;
const LONGEST_RETRY = 1500;
const MAX_RETRIES = 40;
/** How often to ask a server that has restarted for a room which its host has yet to open again. */
const MAX_REOPEN_WAITS = 10;

export type RoomMessage = Message<"room" | "round" | "update" | "missed" | "roles">;

/** A tap that is kept through a break in the connection. */
type Wish = Message<"ready" | "watch">;

export interface WireListener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** The client's end of a connection, whatever carries it. */
export interface ClientWire {
  send(text: string): void;
  close(): void;
}

/** Why a channel has ended. A newer server may give a reason that has no sentence here, so it sends its own. */
export interface ChannelEnd {
  reason: string;
  message: string;
}

export interface ChannelOptions {
  /** Starts a connection. It calls `listener` only after it has returned. */
  dial(listener: WireListener): ClientWire;
  now(): number;
  hello(): Message<"hello">;
  hear(message: RoomMessage): void;
  /** Whether an earlier page had a place in the room. If so, a server that does not answer is tried again. */
  returning?: boolean;
  /** Called when the connection is lost, for now or for good. */
  broke(): void;
}

const SAMPLES = 16;
/** A better estimate is taken up only when it differs by this much, so that games do not jitter with it. */
const TOLERANCE = 40;

/** Estimates the server's clock from round trips. Each one bounds the difference between the two clocks. */
class ServerClock {
  /** The server's time less ours. Not a number until the first sample. */
  offset = Number.NaN;
  /** The longest of the recent round trips. */
  roundTrip = Infinity;
  private samples: [least: number, most: number][] = [];

  get sampleCount(): number {
    return this.samples.length;
  }

  sample(sent: number, serverTime: number, received: number): void {
    this.samples = [[serverTime - received, serverTime - sent], ...this.samples.slice(0, SAMPLES - 1)];
    this.roundTrip = Math.max(...this.samples.map(([low, high]) => high - low));
    let [least, most] = this.samples[0];
    for (const [low, high] of this.samples) {
      // Older samples that contradict newer ones are from before our clock drifted, or the device slept.
      if (low > most || high < least) break;
      least = Math.max(least, low);
      most = Math.min(most, high);
    }
    const middle = (least + most) / 2;
    if (!(Math.abs(middle - this.offset) < TOLERANCE)) this.offset = middle;
  }
}

/** A connection to a room that mends itself, and keeps track of the server's clock. */
export class Channel {
  readonly clock: ServerClock = new ServerClock();
  /** Whether the server has seated us on the present connection. */
  seated = false;
  ending: ChannelEnd | undefined = undefined;
  /** Why the last connection ended, if the server said, until there is another. */
  setback: ChannelEnd | undefined = undefined;
  private wire: ClientWire | undefined = undefined;
  private everSeated = false;
  private retries = 0;
  private reopenWaits = 0;
  private heardAt = 0;
  private sentAt = 0;
  private dialAt = -Infinity;
  private pingAt = Infinity;
  /** By when the server must say something. It counts from our own ping, as our timers may have slept. */
  private answerBy = Infinity;

  /** The newest wish of each type that may not have reached the server, and when it was last sent. */
  private readonly wishes: Map<Wish["type"], { wish: Wish; sent: number }> = new Map();

  constructor(private readonly options: ChannelOptions) {}

  get stalled(): boolean {
    return this.seated && this.options.now() - this.heardAt >= STALL && this.sentAt > this.heardAt;
  }

  tick(): void {
    const now = this.options.now();
    if (this.ending) return;
    if (!this.wire) {
      if (now >= this.dialAt) this.dial();
    } else if (now >= this.answerBy) {
      this.retry();
    } else if (now >= this.pingAt || (this.seated && this.isQuiet(now))) {
      this.ping();
    }
  }

  send(message: ClientMessage): void {
    if (!this.seated) return;
    this.sentAt = this.options.now();
    this.wire?.send(JSON.stringify(message));
  }

  /** Sends a wish now, and again on each new connection until a later ping has been answered. */
  wish(wish: Wish): void {
    this.wishes.delete(wish.type);
    this.wishes.set(wish.type, { wish, sent: this.seated ? this.options.now() : Infinity });
    this.send(wish);
  }

  /** The wish that waits for a connection, if any does. */
  waiting<Type extends Wish["type"]>(type: Type): Message<Type> | undefined {
    return this.seated ? undefined : (this.wishes.get(type)?.wish as Message<Type> | undefined);
  }

  withdraw(type: Wish["type"]): void {
    this.wishes.delete(type);
  }

  /** Tries again at once, even after an ending. */
  restart(): void {
    this.ending = undefined;
    this.retries = 0;
    this.reopenWaits = 0;
    this.dialAt = -Infinity;
  }

  end(ending: ChannelEnd): void {
    this.ending ??= ending;
    this.hangUp();
  }

  private isQuiet(now: number): boolean {
    const awaitsAnswer = this.answerBy < Infinity;
    return now - this.sentAt >= LONGEST_QUIET || (now - this.heardAt >= LONGEST_QUIET && !awaitsAnswer);
  }

  private dial(): void {
    const wire: ClientWire = this.options.dial({
      opened: () => {
        if (wire !== this.wire) return;
        wire.send(JSON.stringify(this.options.hello()));
        this.ping();
      },
      received: (text) => {
        if (wire === this.wire) this.receive(text);
      },
      closed: () => {
        if (wire === this.wire) this.retry();
      },
    });
    this.wire = wire;
    this.answerBy = this.options.now() + SILENCE;
  }

  private ping(): void {
    const sent = this.options.now();
    this.sentAt = sent;
    this.wire?.send(JSON.stringify({ type: "ping", sent }));
    this.pingAt = sent + (this.clock.sampleCount < FIRST_PINGS ? FIRST_PING_EVERY : PING_EVERY);
    this.answerBy = Math.min(this.answerBy, sent + ANSWER_WITHIN);
  }

  private receive(text: string): void {
    let message: ServerMessage;
    try {
      message = parseServerMessage(text);
    } catch {
      this.end(new Refusal("version"));
      return;
    }
    this.answerBy = Infinity;
    this.heardAt = this.options.now();
    if (message.type === "pong") {
      this.clock.sample(message.sent, message.time, this.options.now());
      for (const [type, { sent }] of this.wishes) if (sent < message.sent) this.wishes.delete(type);
    } else if (message.type === "probe") {
      this.ping();
    } else if (message.type === "refused") {
      this.setback = message;
      if (this.mayPass(message)) this.retry();
      else this.end(message);
    } else if (message.type === "roles") {
      this.options.hear(message);
    } else {
      const isBack = !this.seated;
      this.seated = true;
      this.everSeated = true;
      this.setback = undefined;
      this.retries = 0;
      this.reopenWaits = 0;
      this.options.hear(message);
      if (isBack) for (const { wish } of [...this.wishes.values()]) this.wish(wish);
    }
  }

  private get hadPlace(): boolean {
    return this.everSeated || !!this.options.returning;
  }

  /** Whether a refusal may be gone by the next try. A server that has restarted does not know the room at first. */
  private mayPass({ reason, retry }: Message<"refused">): boolean {
    if (reason === "unknown") return this.retries > 0 && this.reopenWaits++ < MAX_REOPEN_WAITS;
    return this.hadPlace && (retry || reason === "shutdown");
  }

  private retry(): void {
    this.dialAt = this.options.now() + Math.min(this.retries++ * RETRY_STEP, LONGEST_RETRY);
    if (!this.hadPlace) this.end(new Refusal("unreachable"));
    else if (this.retries > MAX_RETRIES) this.end(this.setback ?? new Refusal("lost"));
    else this.hangUp();
  }

  private hangUp(): void {
    const { wire } = this;
    this.wire = undefined;
    this.seated = false;
    this.pingAt = Infinity;
    for (const kept of this.wishes.values()) kept.sent = Infinity;
    wire?.close();
    this.options.broke();
  }
}
