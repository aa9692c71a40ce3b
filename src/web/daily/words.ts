// What the menu, the Daily screen and the results say of the dailies.

import { type Day, dateOf, localDay, parseDay } from "../../study/daily/days.ts";
import { isDone, resultOn, streaksOf } from "../../study/daily/streak.ts";
import { readLink } from "../shell/failure.ts";
import { dailyResults } from "../store/daily.ts";

const IN_FULL = { weekday: "long", day: "numeric", month: "long" } as const;

/** In English, like the rest of the page. */
export function dayWords(day: Day, parts: Intl.DateTimeFormatOptions = IN_FULL): string {
  return dateOf(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** One line for the menu's card, if there is a streak to speak of. */
export function dailyStatus(): string | undefined {
  const results = dailyResults.read();
  const today = localDay();
  const { current } = streaksOf(results, today);
  if (current === 0) return undefined;
  return isDone(resultOn(results, today)) ? `${current}-day streak ✓` : `Keep your ${current}-day streak`;
}

export function lateWords(day: Day): string {
  return `This one is for ${dayWords(day)}, so it does not count today.`;
}

/** For the panel that ends a game or a puzzle of `day` that has counted. */
export function streakWords(day: Day): string {
  const today = localDay();
  const { current } = streaksOf(dailyResults.read(), today);
  if (day !== today) return `It counts for ${dayWords(day, { weekday: "long" })}. Your streak is ${current}.`;
  return current > 1
    ? `That makes ${current} days in a row.`
    : "Come back tomorrow to make it 2 days in a row.";
}

/** The day that an address names. */
export function dayAt(date: string): Day {
  return readLink(() => parseDay(date));
}
