import { Field } from "#spec/game.ts";
import { Spin, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { shapeBits } from "../../../engine/cells.ts";
import type { GameState } from "../../../engine/game-state.ts";
import { BRIGHTEST } from "../look.ts";

/** A glow fades by one level in this time. */
const STEP_MS = 30;
/** All glows fade together at this interval, so that most frames of a fade draw nothing. */
const REDRAW_MS = 60;
const LOCK_LEVEL = 4;
const TRAIL_ROWS = 3;
const NEVER = -1;

function beatOf(now: number): number {
  return now - (now % REDRAW_MS);
}

/** Light that fades over cells after a lock or a clear. It is only drawn, so it never delays play. */
export class Glow {
  private readonly until: Int32Array = new Int32Array(WIDTH * VISIBLE_HEIGHT);
  private lastUntil = 0;
  /** Those in which a cell may be glowing. */
  private rows = 0;
  private askedAt = NEVER;

  isLit(): boolean {
    return this.rows !== 0;
  }

  /** The rows whose light may have changed since it was last asked, a bit each. */
  staleRows(now: number): number {
    const { rows } = this;
    if (rows === 0 || beatOf(now) === this.askedAt) return 0;
    this.askedAt = beatOf(now);
    if (this.askedAt >= this.lastUntil) this.rows = 0;
    return rows;
  }

  levelAt(index: number, now: number): number {
    const left = this.until[index] - beatOf(now);
    return left <= 0 ? 0 : Math.min(BRIGHTEST, ((left + STEP_MS - 1) / STEP_MS) | 0);
  }

  putOut(): void {
    this.until.fill(0);
    this.lastUntil = 0;
    this.askedAt = NEVER;
  }

  lightLock(state: GameState, dropped: boolean, now: number): void {
    for (let y = 0; y < VISIBLE_HEIGHT; y++) {
      // The ends of a row fade first, so that it seems to close on its middle.
      if (state.cleared(y))
        for (let x = 0; x < WIDTH; x++) this.light(x, y, BRIGHTEST - (Math.abs(2 * x + 1 - WIDTH) >> 1), now);
    }
    if (state.field(Field.LockLines) > 0) return;

    const shape = shapeBits(state.field(Field.LockPiece), state.field(Field.LockRotation));
    const level = state.field(Field.LockSpin) === Spin.None ? LOCK_LEVEL : BRIGHTEST;
    for (let bit = 0; bit < 16; bit++) {
      if (((shape >> bit) & 1) === 0) continue;
      const x = state.field(Field.LockX) + (bit & 3);
      const y = state.field(Field.LockY) + state.field(Field.LockRisen) + (bit >> 2);
      this.light(x, y, level, now);
      for (let up = 1; dropped && up <= TRAIL_ROWS; up++) this.light(x, y + up, up === 1 ? 2 : 1, now);
    }
  }

  private light(x: number, y: number, level: number, now: number): void {
    if (y >= VISIBLE_HEIGHT) return;
    const until = beatOf(now) + level * STEP_MS;
    this.until[y * WIDTH + x] = Math.max(this.until[y * WIDTH + x], until);
    this.rows |= 1 << y;
    this.askedAt = NEVER;
    this.lastUntil = Math.max(this.lastUntil, until);
  }
}
