// What a player has done on each day, and the streaks in it. A streak is worked out from the days and never
// stored, so a clock that is wrong for a while destroys nothing.

import { beats } from "../../play/modes.ts";
import { type Day, formatDay, parseDay } from "./days.ts";
import { dailyGame } from "./week.ts";

export interface DayResult {
  /** The best ranking of the daily game, if it was finished. */
  best?: number;
  /** Whether the daily puzzle was solved. */
  solved?: boolean;
}

/** By `formatDay`. A day is here once its game or its puzzle has been opened on that day. */
export type DailyResults = Partial<Record<string, DayResult>>;

export function resultOn(results: DailyResults, day: Day): DayResult {
  return results[formatDay(day)] ?? {};
}

export function isDone({ best, solved }: DayResult): boolean {
  return best !== undefined || solved === true;
}

/**
 * Whether what is finished today counts for `day`. A day that was begun stays open for one more, as midnight
 * may come during a game; and for one before, as a flight may set the date back.
 */
export function isOpen(results: DailyResults, day: Day, today: Day): boolean {
  return day === today || (Math.abs(day - today) === 1 && formatDay(day) in results);
}

/** Every day of both, with the better of each result. */
export function mergedResults(stored: DailyResults, added: DailyResults): DailyResults {
  const merged = { ...stored };
  for (const [date, { best, solved } = {}] of Object.entries(added)) {
    const before = stored[date] ?? {};
    const isBetter = best !== undefined && beats(dailyGame(parseDay(date)).mode, best, before.best);
    merged[date] = { ...before, ...(isBetter && { best }), ...(solved && { solved }) };
  }
  return merged;
}

interface Streaks {
  /** It lasts through today, even if nothing is finished yet. */
  current: number;
  longest: number;
}

export function streaksOf(results: DailyResults, today: Day): Streaks {
  const dates = Object.keys(results).sort();
  const days = dates.map(parseDay).filter((day) => isDone(resultOn(results, day)));
  const streaks = { current: 0, longest: 0 };
  let first = 0;
  for (const [index, day] of days.entries()) {
    if (days[index - 1] !== day - 1) first = day;
    const length = day - first + 1;
    streaks.longest = Math.max(streaks.longest, length);
    if (first <= today + 1 && day >= today - 1) streaks.current = Math.max(streaks.current, length);
  }
  return streaks;
}
