// What a clear sends in TETR.IO, in either season.

import { comboMinimum, isQuadOrSpin } from "#spec/attack.ts";
import { MAX_ATTACK_LINES, Spin } from "#spec/rules.ts";
import type { Clear } from "../field.ts";
import type { Options } from "./options.ts";

/** By the lines cleared. A mini sends what a plain clear does. */
const PLAIN = [0, 0, 1, 2, 4];
const FULL_SPIN = [0, 2, 4, 6, 10];

/** The first season's bonus, which grows with the earlier clears of a chain. */
function growingBonus(earlier: number): number {
  if (earlier === 1) return 1;
  const level = Math.log1p(0.8 * earlier);
  return Math.floor(1 + level) + (1 + (level % 1)) / 3;
}

export class Attacker {
  multiplier: number;
  private combo = 0;
  private chain = 0;

  constructor(private readonly options: Options) {
    this.multiplier = options.garbagemultiplier;
  }

  private multiplied(lines: number): number {
    return Math.min(Math.floor(lines * this.multiplier), MAX_ATTACK_LINES);
  }

  /** The separate attacks of a lock, in order. Some may be of no lines. */
  attacksOf({ lines, garbage, perfect }: Clear, spin: Spin): number[] {
    const { options } = this;
    const attacks: number[] = [];
    if (lines === 0) {
      this.combo = 0;
      return attacks;
    }
    const isDifficult = isQuadOrSpin(lines, spin);
    const isPerfect = perfect && options.allclears;
    const perfectLinks = isPerfect ? options.allclear_b2b : 0;
    const links = options.allclear_b2b_dupes
      ? perfectLinks + Number(isDifficult)
      : Math.max(perfectLinks, Number(isDifficult));
    if (links === 0 && options.b2bcharging && this.chain > options.b2bcharge_at) {
      const surge = this.multiplied(this.chain - options.b2bcharge_at + options.b2bcharge_base);
      const third = Math.round(surge / 3);
      attacks.push(third, third, surge - 2 * third);
    }
    this.chain = links === 0 ? 0 : this.chain + links;

    let sent = (spin === Spin.Full ? FULL_SPIN : PLAIN)[lines];
    if (this.chain > 1 && (isDifficult || options.allclear_b2b_sends))
      sent += options.b2bchaining ? growingBonus(this.chain - 1) : 1;
    sent *= 1 + this.combo / 4;
    if (this.combo > 1) sent = Math.max(sent, comboMinimum(this.combo));
    this.combo++;
    attacks.push(this.multiplied(sent) + Number(options.garbagespecialbonus && isDifficult && garbage > 0));
    if (isPerfect) attacks.push(this.multiplied(options.allclear_garbage));
    return attacks;
  }
}
