// Today's game and puzzle, the streak, and the last days.

import "./daily.css";
import { t } from "../../../language/t.ts";
import { type Day, dateOf, localDay, msToMidnight } from "../../../study/daily/days.ts";
import { type DailyResults, isDone, isOpen, resultOn, streaksOf } from "../../../study/daily/streak.ts";
import { dailyGame, dailyPuzzle } from "../../../study/daily/week.ts";
import type { PuzzleGoal } from "../../../study/puzzles/goal.ts";
import { describeGoal } from "../../../study/puzzles/words.ts";
import { dayWords } from "../../daily/words.ts";
import { pictureOf } from "../../shell/card-pictures.ts";
import { card, cards } from "../../shell/cards.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { dailyResults } from "../../store/daily.ts";
import { isBookmarked } from "../../store/unfinished.ts";
import { h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { dailyGameRoute, dailyPuzzleRoute } from "../../widgets/routes.ts";
import { figures, muted, page } from "../../widgets/widgets.ts";

export const DAILY_TITLE: string = t("Daily");
const DAYS_SHOWN = 14;

/** What the day's game asks for, in a few words. */
export function taskWords(day: Day): string {
  const { goal, rules } = dailyGame(day).options;
  if ("ms" in goal) return t("Survive {seconds, number} s, for points", { seconds: goal.ms / 1000 });
  if ("dig" in goal)
    return t("Clear {count, plural, one {# garbage line} other {# garbage lines}}", { count: goal.dig });
  const count = goal.lines;
  return rules?.previews === undefined
    ? t("Clear {count, plural, one {# line} other {# lines}}", { count })
    : t(
        "Clear {count, plural, one {# line} other {# lines}}, with {next, plural, one {# next piece} other {# next pieces}} shown",
        { count, next: rules.previews },
      );
}

function gameCard(results: DailyResults, day: Day, title: string): HTMLElement {
  const { mode, options } = dailyGame(day);
  const kind = "ms" in options.goal ? "ultra" : "dig" in options.goal ? "dig" : "sprint";
  const { best } = resultOn(results, day);
  const state = isBookmarked(dailyGameRoute(day))
    ? t("Unfinished | a game that can be continued")
    : best !== undefined &&
      `✓ ${t("Best {result} | the player's record in a mode", { result: formatRanking(mode.race, best) })}`;
  return card(dailyGameRoute(day), "O", title, taskWords(day), state, pictureOf(kind));
}

function todaysCards(results: DailyResults, today: Day): HTMLElement {
  const { best, solved } = resultOn(results, today);
  const game = gameCard(results, today, t("Today's game"));
  const goal = describeGoal(dailyPuzzle(today).goal as PuzzleGoal);
  const puzzle = card(
    dailyPuzzleRoute(today),
    "O",
    t("Today's puzzle"),
    goal,
    solved && `✓ ${t("Solved")}`,
    pictureOf("puzzles"),
  );
  (best !== undefined && !solved ? puzzle : game).classList.add("primary");
  const yesterday = today - 1;
  const isLeft = isBookmarked(dailyGameRoute(yesterday)) && isOpen(results, yesterday, today);
  return cards(game, puzzle, isLeft && gameCard(results, yesterday, t("Yesterday's game")));
}

function dayTile(results: DailyResults, day: Day, today: Day): HTMLElement {
  const { best, solved } = resultOn(results, day);
  const date = dayWords(day);
  const done = Number(best !== undefined) + Number(solved === true);
  const label = [
    t("{date}: nothing finished", { date }),
    solved ? t("{date}: puzzle finished", { date }) : t("{date}: game finished", { date }),
    t("{date}: game and puzzle finished", { date }),
  ][done];
  const tile = h(
    "div",
    { className: "day-tile tile", role: "img", title: label, "aria-label": label, "data-done": String(done) },
    h("small", {}, dayWords(day, { weekday: "narrow" })),
    h("b", {}, ["", "✓", "★"][done] || String(dateOf(day).getUTCDate())),
  );
  if (day === today) tile.setAttribute("aria-current", "date");
  return tile;
}

function adviceOn(results: DailyResults, today: Day, streak: number): string {
  if (isDone(resultOn(results, today)))
    return t("Today is done. Tomorrow: {goal}", { goal: taskWords(today + 1) });
  return streak > 0
    ? t("Finish the game or the puzzle to keep your streak.")
    : t("Finish the game or the puzzle to start a streak.");
}

function streakGroup(results: DailyResults, today: Day): HTMLElement {
  const { current, longest } = streaksOf(results, today);
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => today - DAYS_SHOWN + 1 + index);
  const inDays = (days: number): string => t("{days, plural, one {# day} other {# days}}", { days });
  const streak = t("Streak | days in a row");
  const counts = figures([
    [streak, inDays(current)],
    [t("Longest | streak"), inDays(longest)],
  ]);
  counts.classList.add("big");
  return h(
    "section",
    { className: "group", "aria-label": streak },
    counts,
    h("div", { className: "day-tiles" }, ...days.map((day) => dayTile(results, day, today))),
    muted(adviceOn(results, today, current)),
  );
}

export function showToday({ root }: Shell): Unmount {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let shown = "";

  /** Another tab, midnight or a new time zone may have changed what there is to show. */
  function refresh(): void {
    clearTimeout(timer);
    timer = setTimeout(refresh, msToMidnight());
    const results = dailyResults.read();
    const today = localDay();
    const screen = page(
      DAILY_TITLE,
      h(
        "p",
        { className: "muted intro" },
        t("{date}. Everybody gets the same pieces today.", { date: dayWords(today) }),
      ),
      todaysCards(results, today),
      streakGroup(results, today),
    );
    screen.classList.add("daily");
    if (screen.innerHTML === shown) return;
    shown = screen.innerHTML;
    setChildren(root, screen);
    root.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }

  refresh();
  return stopAll(listen(window, "storage", refresh), listen(document, "visibilitychange", refresh), () =>
    clearTimeout(timer),
  );
}
