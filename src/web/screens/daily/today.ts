// Today's game and puzzle, the streak, and the last days.

import { stopAll } from "../../widgets/dom.ts";
import { muted } from "../../widgets/widgets.ts";
import "../../style/forms.css";
import "./daily.css";
import { type Day, localDay, msToMidnight } from "../../../study/daily/days.ts";
import { type DailyResults, isDone, isOpen, resultOn, streaksOf } from "../../../study/daily/streak.ts";
import { dailyGame, dailyPuzzle } from "../../../study/daily/week.ts";
import type { PuzzleGoal } from "../../../study/puzzles/goal.ts";
import { describeGoal } from "../../../study/puzzles/words.ts";
import { dayWords } from "../../daily/words.ts";
import { card, cards } from "../../shell/cards.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { dailyResults } from "../../store/daily.ts";
import { isBookmarked } from "../../store/unfinished.ts";
import { h, listen, setChildren } from "../../widgets/dom.ts";
import { counted, formatRanking } from "../../widgets/format.ts";
import { dailyGameRoute, dailyPuzzleRoute } from "../../widgets/routes.ts";
import { figures, page } from "../../widgets/widgets.ts";

const DAYS_SHOWN = 14;

/** What the day's game asks for, in a few words. */
export function taskWords(day: Day): string {
  const { goal, rules } = dailyGame(day).options;
  if ("ms" in goal) return `Survive ${goal.ms / 1000} s, for points`;
  const previews = rules?.previews === undefined ? "" : `, ${counted(rules.previews, "preview")}`;
  return "dig" in goal ? `Clear ${goal.dig} grey rows` : `Clear ${goal.lines} lines${previews}`;
}

function gameCard(results: DailyResults, day: Day, title: string): HTMLElement {
  const { mode } = dailyGame(day);
  const { best } = resultOn(results, day);
  const state = isBookmarked(dailyGameRoute(day))
    ? "Unfinished: play on"
    : best !== undefined && `✓ Today's best: ${formatRanking(mode.race, best)}`;
  return card(dailyGameRoute(day), "L", title, taskWords(day), state);
}

function todaysCards(results: DailyResults, today: Day): HTMLElement {
  const { best, solved } = resultOn(results, today);
  const game = gameCard(results, today, "Today's game");
  const goal = describeGoal(dailyPuzzle(today).goal as PuzzleGoal);
  const puzzle = card(dailyPuzzleRoute(today), "T", "Today's puzzle", goal, solved && "✓ Solved");
  (best !== undefined && !solved ? puzzle : game).classList.add("primary");
  const yesterday = today - 1;
  const isLeft = isBookmarked(dailyGameRoute(yesterday)) && isOpen(results, yesterday, today);
  return cards(game, puzzle, isLeft && gameCard(results, yesterday, "Yesterday's game"));
}

function dayTile(results: DailyResults, day: Day, today: Day): HTMLElement {
  const { best, solved } = resultOn(results, day);
  const done = [best !== undefined && "game", solved && "puzzle"].filter(Boolean);
  const label = `${dayWords(day)}: ${done.join(" and ") || "nothing"} finished`;
  const tile = h(
    "div",
    { className: "day-tile", role: "img", title: label, "aria-label": label },
    h("small", {}, dayWords(day, { weekday: "short" })),
    h("b", {}, ["", "✓", "★"][done.length] || dayWords(day, { day: "numeric" })),
  );
  tile.classList.toggle("day-done", done.length > 0);
  if (day === today) tile.setAttribute("aria-current", "date");
  return tile;
}

function streakGroup(results: DailyResults, today: Day): HTMLElement {
  const { current, longest } = streaksOf(results, today);
  const days = Array.from({ length: DAYS_SHOWN }, (_, index) => today - DAYS_SHOWN + 1 + index);
  const advice = isDone(resultOn(results, today))
    ? `Today is done. Tomorrow: ${taskWords(today + 1).toLowerCase()}.`
    : `Finish the game or the puzzle to ${current > 0 ? "keep your streak" : "start a streak"}.`;
  return h(
    "section",
    { className: "group", "aria-label": "Streak" },
    figures([
      ["Streak", counted(current, "day")],
      ["Longest", counted(longest, "day")],
    ]),
    h("p", {}, advice),
    h("div", { className: "day-tiles" }, ...days.map((day) => dayTile(results, day, today))),
    muted("✓ is the game or the puzzle, and ★ is both."),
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
      "Daily",
      h("p", { className: "muted intro" }, `${dayWords(today)}. Everybody gets the same pieces today.`),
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
