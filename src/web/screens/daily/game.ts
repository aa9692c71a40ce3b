// A date's game, as a solo game whose result goes to that day.

import { beats, type Mode, rankingOf } from "../../../play/modes.ts";
import { type Day, localDay } from "../../../study/daily/days.ts";
import { resultOn } from "../../../study/daily/streak.ts";
import { dailyGame } from "../../../study/daily/week.ts";
import { DAILY_ROUTE, gameRoute } from "../../daily/routes.ts";
import { lateWords, streakWords } from "../../daily/words.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import type { KeptGame, ResultExtras } from "../../solo/plan.ts";
import { playSolo } from "../../solo/solo.ts";
import { addDailyResult, beginDay, dailyResults, isOpenNow } from "../../store/daily.ts";
import { h } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { notify } from "../../widgets/notice.ts";
import { linkButton } from "../../widgets/widgets.ts";

/** How a game stood when it ended, for when its results are shown again. */
interface Verdict {
  /** Only a game that reached its goal has one. */
  ranking: number | undefined;
  bestBefore: number | undefined;
  counted: boolean;
}

const verdicts = new WeakMap<KeptGame, Verdict>();

function note(className: string, text: string): HTMLElement {
  return h("p", { className }, text);
}

function bestOn(day: Day): number | undefined {
  return resultOn(dailyResults.read(), day).best;
}

function keep(day: Day, { mode, recording: { result } }: KeptGame): Verdict {
  const ranking = result.status === "won" ? (rankingOf(mode, result) ?? 0) : undefined;
  const bestBefore = bestOn(day);
  return { ranking, bestBefore, counted: ranking !== undefined && addDailyResult(day, { best: ranking }) };
}

function verdictLine(day: Day, mode: Mode, { ranking, bestBefore, counted }: Verdict): HTMLElement {
  if (ranking === undefined) return note("muted", `To finish it: ${dailyGame(day).task.toLowerCase()}.`);
  if (!counted) return note("muted", lateWords(day));
  if (bestBefore === undefined) return note("badge", streakWords(day));
  const best = formatRanking(mode.race, bestBefore);
  return beats(mode, ranking, bestBefore)
    ? note("badge", `Best of the day, beating ${best}`)
    : note("muted", `Best of the day ${best}`);
}

function extrasOf(day: Day, ending: KeptGame): ResultExtras {
  const verdict = verdicts.get(ending) as Verdict;
  return {
    ...(verdict.ranking !== undefined && { heading: "Daily game complete" }),
    lines: [verdictLine(day, ending.mode, verdict)],
    buttons: [linkButton(day === localDay() ? "Daily" : "Today's daily", DAILY_ROUTE)],
  };
}

export function playDaily(shell: Shell, day: Day): Promise<Unmount> {
  const { mode, options } = dailyGame(day);
  beginDay(day);
  if (!isOpenNow(day)) notify(lateWords(day));
  return playSolo(shell, {
    mode,
    options,
    route: gameRoute(day),
    back: DAILY_ROUTE,
    title: "Daily",
    unranked: "Daily games set no records.",
    // Read before each try, as the last one may have bettered it.
    get best() {
      const ranking = bestOn(day);
      return ranking === undefined ? undefined : { ranking };
    },
    onEnd: (ending) => verdicts.set(ending, keep(day, ending)),
    extras: (ending) => extrasOf(day, ending),
  });
}
