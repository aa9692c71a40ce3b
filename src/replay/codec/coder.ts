// An adaptive binary arithmetic coder. Writing and reading share one interface, so each layout is spelt
// out once: a writer codes the value that it is given, a reader ignores it, and both return the value.

import { ReplayError } from "./error.ts";

const CERTAIN = 0x10000;
const EVEN = CERTAIN / 2;
/** A context follows about this many of its latest bits. */
const MEMORY = 64;
const STATE_BYTES = 4;
const LENGTH_BITS = 6;
const MAX_LENGTH = 32;

/** Numbered contexts, each of which learns how likely its bit is to be 1. */
export class Model {
  readonly chances: Uint16Array;
  private readonly weights: Uint8Array;

  constructor(contexts: number) {
    this.chances = new Uint16Array(contexts).fill(EVEN);
    this.weights = new Uint8Array(contexts).fill(2);
  }

  learn(context: number, bit: number): void {
    this.chances[context] += Math.trunc((bit * CERTAIN - this.chances[context]) / this.weights[context]);
    if (this.weights[context] < MEMORY) this.weights[context]++;
  }
}

/** Learns how long whole numbers tend to be, and the second bit of each length. */
export class NumberModel {
  readonly lengths: Model = new Model(1 << LENGTH_BITS);
  readonly secondBits: Model = new Model(MAX_LENGTH + 1);
}

export abstract class Coder {
  protected low = 0;
  private high = 2 ** 32 - 1;

  /** The bit is 1 if the code lies at or below `middle`. */
  protected abstract choose(middle: number, bit: number): number;
  /** Moves on from a byte that can no longer change. */
  protected abstract shift(byte: number): void;

  flag(model: Model, context: number, value: boolean): boolean {
    return this.bit(model, context, value ? 1 : 0) === 1;
  }

  /** A number of `width` bits, highest first, each in the context of those before it. */
  symbol(model: Model, width: number, value: number): number {
    let node = 1;
    for (let place = width - 1; place >= 0; place--)
      node = 2 * node + this.bit(model, node, (value >> place) & 1);
    return node - (1 << width);
  }

  /** 0 to 2³² − 1, as its length in bits and then the bits below the leading 1. */
  whole(model: NumberModel, value: number): number {
    const length = this.symbol(model.lengths, LENGTH_BITS, MAX_LENGTH - Math.clz32(value));
    if (length > MAX_LENGTH) throw new ReplayError("longNumber");
    if (length < 2) return length;
    let result = 2 + this.bit(model.secondBits, length, (value >>> (length - 2)) & 1);
    for (let place = length - 3; place >= 0; place--)
      result = 2 * result + this.narrow(EVEN, (value >>> place) & 1);
    return result;
  }

  private bit(model: Model, context: number, value: number): number {
    const bit = this.narrow(model.chances[context], value);
    model.learn(context, bit);
    return bit;
  }

  private narrow(chance: number, value: number): number {
    const middle = this.low + Math.floor(((this.high - this.low) * chance) / CERTAIN);
    const bit = this.choose(middle, value);
    if (bit === 1) this.high = middle;
    else this.low = middle + 1;
    while (this.low >>> 24 === this.high >>> 24) {
      this.shift(this.low >>> 24);
      this.low = (this.low << 8) >>> 0;
      this.high = ((this.high << 8) | 0xff) >>> 0;
    }
    return bit;
  }
}

export class Writer extends Coder {
  private readonly bytes: number[] = [];

  finish(): number[] {
    for (let place = STATE_BYTES - 1; place >= 0; place--) this.shift((this.low >>> (8 * place)) & 0xff);
    return this.bytes;
  }

  protected choose(_middle: number, bit: number): number {
    return bit;
  }

  protected shift(byte: number): void {
    this.bytes.push(byte);
  }
}

export class Reader extends Coder {
  private code = 0;
  private used = 0;

  constructor(private readonly bytes: Uint8Array) {
    super();
    while (this.used < STATE_BYTES) this.shift();
  }

  finish(): void {
    if (this.used < this.bytes.length) throw new ReplayError("longBody");
  }

  protected choose(middle: number): number {
    return this.code <= middle ? 1 : 0;
  }

  protected shift(): void {
    if (this.used === this.bytes.length) throw new ReplayError("shortBody");
    this.code = ((this.code << 8) | this.bytes[this.used++]) >>> 0;
  }
}
