// Counts and times as people read them.

import { formatNumber, language } from "../language/translate.ts";

export function formatCount(count: number): string {
  return formatNumber(count);
}

export function formatDecimal(value: number, digits: number): string {
  return language === "en"
    ? value.toFixed(digits)
    : formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** As in "1 line" and "1,200 lines". */
export function counted(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Minutes and seconds, as in 1:05. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** To the millisecond, as in 1:05.250. */
export function formatTime(ms: number): string {
  return `${formatClock(ms)}.${String(ms % 1000).padStart(3, "0")}`;
}

/** Only all is 100%, and only none is 0%. */
export function formatShare(count: number, total: number): string {
  const percent = (100 * count) / total;
  const isExact = count === 0 || count === total;
  const shown = isExact ? percent : Math.min(Math.max(percent, 0.01), 99.99);
  const digits = isExact ? 0 : 2;
  return language === "en"
    ? `${shown.toFixed(digits)}%`
    : formatNumber(shown / 100, { style: "percent", minimumFractionDigits: digits });
}
