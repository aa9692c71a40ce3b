import { formatCount } from "../formats/figures.ts";

const QUIET_MS = 1000;
export const ERASE_LINE = "\r\x1b[K";

/** How far back the present pace is measured. */
const RECENT_MS = 5000;

/** Says how far work has come and how long it may take, and promises no end that is not in sight. */
export class Forecast {
  private readonly recent: { ms: number; done: number }[] = [{ ms: 0, done: 0 }];

  describe(ms: number, done: number, detail?: string): string {
    const { recent } = this;
    while (recent.length > 1 && ms - recent[1].ms >= RECENT_MS) recent.shift();
    // Work seldom keeps one pace, so the slower of two counts: since the start, and of late.
    const pace = Math.min(done / ms, (done - recent[0].done) / (ms - recent[0].ms));
    recent.push({ ms, done });
    const seconds = Math.ceil((1 - done) / pace / 1000);
    const left = pace > 0 && done < 1 ? `about ${formatCount(seconds)} s to go` : "time left unknown";
    const percent = Math.min(Math.floor(1000 * done), 999) / 10;
    return `${percent.toFixed(1)}%: ${[detail, left].filter(Boolean).join(", ")}`;
  }
}

/** Progress on stderr. Short work gets none, a terminal one line that changes, and a log a line now and then. */
export class Progress {
  private readonly start: number = performance.now();
  private nextAt: number = this.start + QUIET_MS;
  private shown = false;
  private readonly forecast = new Forecast();

  get ms(): number {
    return performance.now() - this.start;
  }

  /** `done` runs from 0 to 1. `detail` is asked for only when a line is due. */
  show(done: number, detail?: () => string): void {
    const { stderr } = process;
    const now = performance.now();
    if (now < this.nextAt) return;
    this.nextAt = now + (stderr.isTTY ? 200 : 2000);
    this.shown = true;
    const line = this.forecast.describe(this.ms, done, detail?.());
    stderr.write(stderr.isTTY ? ERASE_LINE + line : `${line}\n`);
    // Work that never yields would not hear that its reader, such as `head`, has gone.
    if ((stderr.errored as NodeJS.ErrnoException | null)?.code === "EPIPE") process.exit(1);
  }

  /** Call before printing the result. */
  clear(): void {
    if (this.shown && process.stderr.isTTY) process.stderr.write(ERASE_LINE);
  }
}
