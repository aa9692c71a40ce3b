// One TETR.IO player's incoming attacks: how they arrive, cancel and rise.

import { MAX_ATTACK_LINES, WIDTH } from "#spec/rules.ts";
import type { Field } from "../field.ts";
import { checkLimit, damaged, fieldOf, unsupported } from "../refusal.ts";
import { IMPORT_LIMITS, ImportEvent } from "../types.ts";
import type { Options } from "./options.ts";
import { generator } from "./random.ts";

/** Two rules changed with no option to show it. Since these times, in milliseconds: */
const CANCELLING_MOVES_HOLE = Date.UTC(2025, 4, 6, 19);
const OPENING_HAS_LAST_PIECE = Date.UTC(2025, 1, 16);

const NO_HOLE = -1;

interface Incoming {
  sender: unknown;
  id: unknown;
  lines: number;
  /** Only the oldest files store it. */
  hole: number;
  /** The frame from which it can rise. */
  ready: number;
}

interface Sent {
  /** Undefined until the file names a target. */
  target: unknown;
  id: number;
  lines: number;
}

function wholeUpTo(most: number, at: string, value: unknown): number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most
    ? value
    : damaged(at);
}

export class Garbage {
  private readonly incoming: Incoming[] = [];
  private waiting = 0;
  private shown = 0;
  /** Attacks that their target may not have seen yet. */
  private inFlight: Sent[] = [];
  private targets: unknown[] = [undefined];
  private sentAttacks = 0;
  private sentLines = 0;
  private hole = NO_HOLE;
  private holeIsNew = false;
  private readonly draw: () => number;

  /** `date` is in milliseconds. */
  constructor(
    private readonly field: Field,
    private readonly options: Options,
    private readonly date: number,
  ) {
    this.draw = generator(options.seed);
  }

  /** Takes a message from the server. The old layout keeps some of its fields outside its `data`. */
  hear(message: unknown, frame: number): void {
    const type = fieldOf(message, "type");
    const data = fieldOf(message, "data");
    const read = (name: string): unknown => fieldOf(data, name) ?? fieldOf(message, name);
    if (type === "target") {
      const targets = read("targets");
      if (!Array.isArray(targets)) damaged("ige.targets");
      checkLimit("players", targets.length);
      this.targets = targets;
    }
    if ((type !== "interaction" && type !== "interaction_confirm") || read("type") !== "garbage") return;
    const sender = read("gameid");
    const id = read("iid") ?? read("cid");
    if (type === "interaction_confirm") {
      const attack = this.incoming.find((attack) => attack.id === id && attack.sender === sender);
      if (attack) attack.ready = frame + this.options.garbagespeed;
      return;
    }
    if ((read("size") ?? 1) !== 1) unsupported("garbageholesize", read("size"));
    const hole = this.options.version > 15 ? NO_HOLE : wholeUpTo(WIDTH - 1, "ige.column", read("column"));
    let lines = wholeUpTo(MAX_ATTACK_LINES, "ige.amt", read("amt"));
    const seen = read("ackiid");
    if (this.options.passthrough === "zero" && typeof seen === "number")
      lines = this.cross(sender, seen, lines);
    if (lines === 0) return;
    checkLimit("attacks", this.incoming.push({ sender, id, lines, hole, ready: Number.POSITIVE_INFINITY }));
    this.waiting += lines;
    this.show();
  }

  /** Attacks that pass each other on the network cancel. Returns what is left of the newcomer. */
  private cross(sender: unknown, seen: number, lines: number): number {
    let left = lines;
    this.inFlight = this.inFlight.filter((sent) => {
      if (sent.target !== undefined && sent.target !== sender) return true;
      if (sent.id <= seen) return false;
      const cancelled = Math.min(sent.lines, left);
      left -= cancelled;
      sent.lines -= cancelled;
      return sent.lines > 0;
    });
    return left;
  }

  /** Logs the waiting lines, if they have changed. */
  show(): void {
    if (this.waiting !== this.shown) this.field.log(ImportEvent.Incoming, this.waiting);
    this.shown = this.waiting;
  }

  private moveHole(): void {
    this.hole = Math.floor(this.draw() * WIDTH);
    this.holeIsNew = true;
  }

  private take(index: number, lines: number, movesHole: boolean): void {
    this.waiting -= lines;
    this.incoming[index].lines -= lines;
    if (this.incoming[index].lines > 0) return;
    this.incoming.splice(index, 1);
    if (movesHole && this.draw() < this.options.messiness_change) this.moveHole();
  }

  /** Cancels waiting lines with an attack of the piece that has just locked, and sends the rest. */
  answer(attack: number): void {
    const opening = this.options.openerphase - Number(this.date < OPENING_HAS_LAST_PIECE);
    const isDoubled = this.field.pieces <= opening && this.waiting >= this.sentLines;
    const lines = attack - this.waiting;
    for (let power = isDoubled ? 2 * attack : attack; power > 0 && this.waiting > 0; ) {
      const cancelled = Math.min(power, this.incoming[0].lines);
      power -= cancelled;
      this.take(0, cancelled, this.date > CANCELLING_MOVES_HOLE);
    }
    if (lines <= 0) return;
    this.sentLines += lines;
    for (const target of this.targets) {
      // An attack so far back has long been seen, though a silent target has not said so.
      if (this.inFlight.push({ target, id: ++this.sentAttacks, lines }) > IMPORT_LIMITS.attacks)
        this.inFlight.shift();
    }
  }

  /** Raises the rows that are ready. False if one finds no room, which loses the game. */
  raise(frame: number): boolean {
    const { garbagecap, garbagecapmax, messiness_inner } = this.options;
    for (let rows = Math.min(garbagecap, garbagecapmax); rows >= 1; rows--) {
      const index = this.incoming.findIndex(({ ready }) => ready <= frame);
      if (index < 0) break;
      if (this.field.isFullToTop()) return false;
      if ((this.hole === NO_HOLE || this.draw() < messiness_inner) && !this.holeIsNew) this.moveHole();
      this.holeIsNew = false;
      const { hole } = this.incoming[index];
      this.field.rise(hole === NO_HOLE ? this.hole : hole);
      this.take(index, 1, true);
    }
    return true;
  }
}
