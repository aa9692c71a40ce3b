// The results of the daily games and puzzles, by date.

import { MAX_COUNT } from "#spec/rules.ts";
import { flag, objectWith, wholeNumber } from "../../engine/arguments.ts";
import { type Day, formatDay, localDay, parseDay } from "../../study/daily/days.ts";
import { type DailyResults, type DayResult, isOpen, mergedResults } from "../../study/daily/streak.ts";
import { askToKeepData } from "./persistence.ts";
import { recordOf, Stored } from "./stored.ts";

function parseResult(data: unknown): DayResult {
  const { best, solved } = objectWith("each day", data, ["best", "solved"]);
  return {
    ...(best !== undefined && { best: wholeNumber("best", best, 0, MAX_COUNT) }),
    ...(solved !== undefined && { solved: flag("solved", solved) }),
  };
}

function parseResults(data: unknown): DailyResults {
  const days = Object.entries(recordOf("the days", data, parseResult));
  return Object.fromEntries(days.map(([date, result]) => [formatDay(parseDay(date)), result]));
}

export const dailyResults: Stored<DailyResults> = new Stored({
  name: "daily results",
  upgrades: [],
  empty: {},
  parse: parseResults,
});

/** Whether what is finished now counts for `day`. */
export function isOpenNow(day: Day): boolean {
  return isOpen(dailyResults.read(), day, localDay());
}

function addIfOpen(day: Day, result: DayResult): boolean {
  if (!isOpenNow(day)) return false;
  dailyResults.update((stored) => mergedResults(stored, { [formatDay(day)]: result }));
  return true;
}

/** Call when a day's game or puzzle is put on the screen, so that it still counts after midnight. */
export function beginDay(day: Day): void {
  addIfOpen(day, {});
}

/** Tells whether the result counts. */
export function addDailyResult(day: Day, result: DayResult): boolean {
  const counts = addIfOpen(day, result);
  if (counts) askToKeepData();
  return counts;
}
