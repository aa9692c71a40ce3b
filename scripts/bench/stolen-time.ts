import { existsSync, readFileSync } from "node:fs";

const COUNTERS = "/proc/stat";
const STEAL = 7;

function ticks(): number[] {
  return readFileSync(COUNTERS, "utf8")
    .split(/\s+/)
    .slice(1, STEAL + 2)
    .map(Number);
}

/**
 * A virtual machine's host can stop it for milliseconds at a time, which spoils any 99th percentile. On Linux,
 * the returned function gives the share of time lost that way since this call.
 */
export function watchStolenTime(): () => string {
  if (!existsSync(COUNTERS)) return () => "unknown";
  const before = ticks();
  return () => {
    const spent = ticks().map((count, kind) => count - before[kind]);
    return `${((100 * spent[STEAL]) / spent.reduce((sum, count) => sum + count)).toFixed(1)}%`;
  };
}
