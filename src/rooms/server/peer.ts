import { memberName } from "../../play/names.ts";
import {
  MAX_BACKLOG_BYTES,
  MAX_HELLO_BYTES,
  MAX_MESSAGE_BYTES,
  MESSAGE_RATE,
  RateLimiter,
  SILENCE,
  STALL,
} from "../limits.ts";
import { type ClientMessage, parseClientMessage, type ServerMessage } from "../protocol.ts";
import { Refusal } from "../refusals.ts";

/** The server's end of a connection, whatever carries it. */
export interface ServerWire {
  /** The bytes that have been sent but have not yet left. */
  readonly bufferedAmount: number;
  send(text: string): void;
  /** `reason` is empty when the client asked to leave. */
  close(reason: string): void;
}

interface PeerListener {
  /** Whether an update that catches up may go out now. If so, it is charged to the connection's address. */
  mayCatchUp(roundIsOver: boolean): boolean;
  /** May throw a `Refusal`. */
  hear(message: Exclude<ClientMessage, { type: "ping" }>): void;
  /** Called once, however the connection ends. */
  gone(): void;
}

/** A message with English in place of the codes for names. */
function withNamesInWords(text: string): string {
  if (!text.includes('"#')) return text;
  return JSON.stringify(JSON.parse(text), (key, value) =>
    key === "name" ? memberName(value) : key === "names" ? value.map(memberName) : value,
  );
}

/** One client as the server sees it. Every limit on a single connection is held here. */
export class Peer {
  /** Whether its greeting asked for `roles` messages. */
  wantsRoles = false;
  private wantsNameCodes = false;
  private open = true;
  private greeted = false;
  private probed = false;
  private heardAt: number;
  private drainedAt: number;
  private readonly messages: RateLimiter = new RateLimiter(MESSAGE_RATE);

  constructor(
    private readonly link: ServerWire,
    private readonly now: () => number,
    private readonly listener: PeerListener,
  ) {
    this.heardAt = now();
    this.drainedAt = now();
  }

  get writable(): boolean {
    return this.open && this.link.bufferedAmount < MAX_BACKLOG_BYTES;
  }

  get stalled(): boolean {
    return this.now() - this.heardAt >= STALL;
  }

  mayCatchUp(roundIsOver: boolean): boolean {
    return this.listener.mayCatchUp(roundIsOver);
  }

  /** Takes a frame of `bytes` bytes. One without text, such as a WebSocket ping, only counts toward the rate. */
  receive(text: string | undefined, bytes: number): void {
    if (!this.open) return;
    try {
      if (!this.messages.take(this.now())) throw new Refusal("rate");
      if (bytes > (this.greeted ? MAX_MESSAGE_BYTES : MAX_HELLO_BYTES)) throw new Refusal("size");
      if (text !== undefined) this.hear(parseClientMessage(text));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error);
    }
  }

  tick(): void {
    const now = this.now();
    if (this.writable) this.drainedAt = now;
    if (now - this.drainedAt >= SILENCE) {
      this.refuse(new Refusal("slow"));
    } else if (now - this.heardAt >= SILENCE) {
      this.refuse(new Refusal("silent"));
    } else if (now - this.heardAt >= SILENCE / 2 && !this.probed) {
      // A hidden tab's timers may sleep for a minute, but a message still wakes it.
      this.probed = true;
      this.send({ type: "probe" });
    }
  }

  send(message: ServerMessage): void {
    this.write(JSON.stringify(message));
  }

  write(text: string): void {
    if (this.writable) this.link.send(this.wantsNameCodes ? text : withNamesInWords(text));
  }

  refuse({ reason, message, retry }: Refusal): void {
    if (this.open) this.link.send(JSON.stringify({ type: "refused", reason, message, retry }));
    this.close(reason);
  }

  close(reason = ""): void {
    if (!this.open) return;
    this.open = false;
    this.link.close(reason);
    this.listener.gone();
  }

  private hear(message: ClientMessage): void {
    if (this.greeted === (message.type === "hello"))
      throw new Refusal("malformed", "hello must come first, and only once");
    if (message.type === "hello") {
      this.wantsRoles = message.charter !== undefined;
      this.wantsNameCodes = !!message.nameCodes;
    }
    this.greeted = true;
    this.probed = false;
    this.heardAt = this.now();
    if (message.type === "ping") this.send({ type: "pong", sent: message.sent, time: this.heardAt });
    else this.listener.hear(message);
  }
}
