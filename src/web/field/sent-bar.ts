const SHOWN_MS = 500;
const DRAIN_MS_A_LINE = 50;

/** The lines in the bar under the hold box: an attack shows whole for a moment, then drains into the total. */
export class SentBar {
  private lines = 0;
  private drainsAt = 0;

  add(lines: number, now: number): void {
    if (lines === 0) return;
    this.lines = this.linesAt(now) + lines;
    this.drainsAt = now + SHOWN_MS;
  }

  linesAt(now: number): number {
    if (now < this.drainsAt) return this.lines;
    return Math.max(0, this.lines - 1 - (((now - this.drainsAt) / DRAIN_MS_A_LINE) | 0));
  }

  empty(): void {
    this.lines = 0;
  }
}
