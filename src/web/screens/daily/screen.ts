// `#/daily` shows today's game and puzzle, and `#/daily/<date>` plays a date's game.

import { t } from "../../../language/t.ts";
import { beats, type Mode } from "../../../play/modes.ts";
import { type Day, localDay } from "../../../study/daily/days.ts";
import { resultOn } from "../../../study/daily/streak.ts";
import { dailyGame } from "../../../study/daily/week.ts";
import { dayAt, lateWords, streakWords } from "../../daily/words.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { playSolo } from "../../solo/solo.ts";
import { addDailyResult, beginDay, dailyResults, isOpenNow } from "../../store/daily.ts";
import { h } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { DAILY_ROUTE, dailyGameRoute } from "../../widgets/routes.ts";
import { linkButton, muted } from "../../widgets/widgets.ts";
import { DAILY_TITLE, showToday, taskWords } from "./today.ts";

function bestOn(day: Day): number | undefined {
  return resultOn(dailyResults.read(), day).best;
}

/** Adds a finished game to its day, and says what came of that. */
function countGame(day: Day, mode: Mode, ranking: number): HTMLElement {
  const bestBefore = bestOn(day);
  if (!addDailyResult(day, { best: ranking })) return muted(lateWords(day));
  if (bestBefore === undefined) return h("p", { className: "badge" }, streakWords(day));
  const best = formatRanking(mode.race, bestBefore);
  return beats(mode, ranking, bestBefore)
    ? h("p", { className: "badge" }, t("Best of the day, beating {best}", { best }))
    : muted(t("Best of the day {best}", { best }));
}

function playDaily(shell: Shell, day: Day): Promise<Unmount> {
  const { mode, options } = dailyGame(day);
  beginDay(day);
  if (!isOpenNow(day)) notify(lateWords(day));
  return playSolo(shell, {
    mode,
    options,
    route: dailyGameRoute(day),
    back: DAILY_ROUTE,
    title: DAILY_TITLE,
    unranked: t("Daily games set no records."),
    // Read before each try, as the last one may have bettered it.
    get best() {
      const ranking = bestOn(day);
      return ranking === undefined ? undefined : { ranking };
    },
    onEnd({ recording, ranking = 0 }) {
      const buttons = [linkButton(day === localDay() ? DAILY_TITLE : t("Today's daily"), DAILY_ROUTE)];
      return recording.result.status === "won"
        ? { heading: t("Daily game complete"), lines: [countGame(day, mode, ranking)], buttons }
        : { lines: [muted(t("Goal: {goal}", { goal: taskWords(day) }))], buttons };
    },
  });
}

export function mount(shell: Shell, [date]: string[]): Unmount | Promise<Unmount> {
  return date ? playDaily(shell, dayAt(date)) : showToday(shell);
}
