// Timer1: a 16-bit counter behind a prescaler, in clear-on-match mode. As on the AT90S8515, its period
// is `OCR1A` ticks, and a count that is already past `OCR1A` must wrap before it can match.

import { Reg } from "./state.ts";

const CLOCKS_PER_MS = 4000;
const PRESCALER = 1024;
/** The prescaler runs freely from power-on, and is back in step with the milliseconds after this many. */
const PRESCALER_CYCLE_MS = 32;
const COUNT_MASK = 0xffff;

export const TICK_MS = PRESCALER / CLOCKS_PER_MS;

function ticksBy(ms: number): number {
  return Math.floor((ms * CLOCKS_PER_MS) / PRESCALER);
}

export class Timer1 {
  constructor(private readonly regs: Int32Array) {}

  get tcnt1(): number {
    return this.regs[Reg.Tcnt1];
  }

  set tcnt1(count: number) {
    this.regs[Reg.Tcnt1] = count & COUNT_MASK;
  }

  get ocr1a(): number {
    return this.regs[Reg.Ocr1a];
  }

  set ocr1a(compare: number) {
    this.regs[Reg.Ocr1a] = compare & COUNT_MASK;
  }

  /** Counts through the next `ms`. `onMatch` may write the registers, and returns false to stop the timer. */
  run(ms: number, onMatch: () => boolean): void {
    const phase = this.regs[Reg.Time] % PRESCALER_CYCLE_MS;
    let ticks = ticksBy(phase + ms) - ticksBy(phase);
    for (;;) {
      const toMatch = ((this.ocr1a - this.tcnt1 - 1) & COUNT_MASK) + 1;
      if (ticks < toMatch) break;
      ticks -= toMatch;
      this.tcnt1 = 0;
      if (!onMatch()) return;
    }
    this.tcnt1 += ticks;
  }
}
