// Timer0: overflows every 30 ms from power-on, and counts its overflows in eight bits to choose pieces.

import { Reg } from "./state.ts";

export const OVERFLOW_MS = 30;

export class Timer0 {
  constructor(private readonly regs: Int32Array) {}

  get counter(): number {
    return this.regs[Reg.Counter];
  }

  /** 1 to 30. */
  get msToOverflow(): number {
    return OVERFLOW_MS - (this.regs[Reg.Time] % OVERFLOW_MS);
  }

  /** Counts the overflows in the next `ms`, and returns how many there are. */
  run(ms: number): number {
    const overflows = Math.floor((OVERFLOW_MS - this.msToOverflow + ms) / OVERFLOW_MS);
    this.regs[Reg.Counter] = (this.counter + overflows) & 0xff;
    return overflows;
  }
}
