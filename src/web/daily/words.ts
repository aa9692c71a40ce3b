// What the menu, the Daily screen and the results say of the dailies.

import { t } from "../../language/t.ts";
import { formatDate } from "../../language/translate.ts";
import { type Day, dateOf, localDay, parseDay } from "../../study/daily/days.ts";
import { isDone, resultOn, streaksOf } from "../../study/daily/streak.ts";
import { readLink } from "../shell/failure.ts";
import { dailyResults } from "../store/daily.ts";

const IN_FULL = { weekday: "long", day: "numeric", month: "long" } as const;

export function dayWords(day: Day, parts: Intl.DateTimeFormatOptions = IN_FULL): string {
  return formatDate(dateOf(day).getTime(), { ...parts, timeZone: "UTC" });
}

/** One line for the menus, if there is a streak to speak of. */
export function dailyStatus(): string | undefined {
  const results = dailyResults.read();
  const today = localDay();
  const { current } = streaksOf(results, today);
  if (current === 0) return undefined;
  return isDone(resultOn(results, today))
    ? `${t("{days, plural, other {#-day streak}}", { days: current })} ✓`
    : t("{days, plural, other {Keep your #-day streak}}", { days: current });
}

export function lateWords(day: Day): string {
  return t("This one is for {date}, so it does not count today.", { date: dayWords(day) });
}

/** For the panel that ends a game or a puzzle of `day` that has counted. */
export function streakWords(day: Day): string {
  const today = localDay();
  const { current } = streaksOf(dailyResults.read(), today);
  if (day !== today)
    return t("It counts for {weekday}. Your streak is {days, number}.", {
      weekday: dayWords(day, { weekday: "long" }),
      days: current,
    });
  return current > 1
    ? t("{days, plural, other {That makes # days in a row.}}", { days: current })
    : t("Come back tomorrow to make it 2 days in a row.");
}

/** The day that an address names. */
export function dayAt(date: string): Day {
  return readLink(() => parseDay(date));
}
