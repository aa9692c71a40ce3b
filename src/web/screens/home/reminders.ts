// What the menu shows below its cards: the streak, the other unfinished games, and the advice to keep a backup.

import "../../style/forms.css";
import "./reminders.css";
import { botLevel } from "../../../bot/levels.ts";
import { t } from "../../../language/t.ts";
import { customMode, parseCustom } from "../../../play/custom.ts";
import { findMode } from "../../../play/modes.ts";
import { botName } from "../../../play/names.ts";
import { modeTitle } from "../../../play/words.ts";
import { parseDay } from "../../../study/daily/days.ts";
import { isDone } from "../../../study/daily/streak.ts";
import { dailyStatus, dayWords } from "../../daily/words.ts";
import { aimOf } from "../../guide/aims.ts";
import { saveKeyOf } from "../../solo/race-link.ts";
import { dailyResults, isOpenNow } from "../../store/daily.ts";
import { AT_RISK, adviceHeard, isAtRisk } from "../../store/keeping-advice.ts";
import { ladderTallies } from "../../store/ladder.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { puzzleProgress } from "../../store/puzzles.ts";
import { records } from "../../store/records.ts";
import { SaveSlot } from "../../store/saves.ts";
import { bookmarks, placeBookmark, routeAt } from "../../store/unfinished.ts";
import { parsePlan } from "../../versus/battle-plan.ts";
import { h } from "../../widgets/dom.ts";
import { notify, notifyFailure } from "../../widgets/notice.ts";
import { DAILY_ROUTE } from "../../widgets/routes.ts";
import { actions, button, ICONS, iconButton } from "../../widgets/widgets.ts";

/** A player with this many results has something to lose. */
const ADVISE_AFTER = 5;

/** By screen: the name of the game at a path, if that game is still live. */
const NAMES: Record<string, (path: string[]) => string | undefined> = {
  play: ([id]) => findMode(id) && modeTitle(id),
  bilines: () => modeTitle("bilines"),
  practice: () => t("Your other practice"),
  race: () => t("Race against a friend's run"),
  daily: ([date]) =>
    isOpenNow(parseDay(date)) ? t("Daily of {date}", { date: dayWords(parseDay(date)) }) : undefined,
  custom(path) {
    const custom = parseCustom(path.join("/"));
    const { level, seed } = custom;
    return [
      modeTitle("custom"),
      aimOf(customMode(custom)),
      t("Level {level, number}", { level }),
      ...(seed === undefined ? [] : [t("Seed {seed}", { seed: String(seed) })]),
    ].join(" · ");
  },
  battle(path) {
    const { kind, level, wins } = parsePlan(path);
    return kind === "friend"
      ? t("Battle with a friend, first to {wins, number}", { wins })
      : t("Battle with {name}, first to {wins, number} | the name is a bot's", {
          name: botName(botLevel(level)),
          wins,
        });
  },
};

/** Nothing if no screen would open it. */
function nameOf(route: string): string | undefined {
  const [, screen, ...path] = route.split("/");
  try {
    return NAMES[screen](path);
  } catch {
    return undefined;
  }
}

function gameRow(bookmark: string): HTMLElement[] {
  const route = routeAt(bookmark);
  const name = nameOf(route);
  if (!name) return [];
  function discard(): void {
    if (!confirm(`${t("Delete this unfinished game?")}\n${name}`)) return;
    new SaveSlot(saveKeyOf(route) + bookmark.slice(route.length)).clear();
    placeBookmark(bookmark, "nowhere");
    dispatchEvent(new HashChangeEvent("hashchange"));
  }
  const link = h("a", { href: route, onclick: () => placeBookmark(bookmark, "first") }, name);
  return [h("li", {}, link, iconButton(t("Delete {name}", { name }), ICONS.close, discard))];
}

function resultCount(): number {
  const counts = [
    ...Object.values(records.read()).map(({ length }) => length),
    ...Object.values(dailyResults.read()).map((day) => Number(isDone(day ?? {}))),
    ...Object.values(ladderTallies.read()).map((tally) => (tally ? tally.wins + tally.losses : 0)),
    ...Object.values(puzzleProgress.read().kinds).map(({ solved }) => solved),
  ];
  return counts.reduce((sum, count) => sum + count, 0);
}

function advice(settings: LiveSettings): HTMLElement {
  async function backUp(): Promise<void> {
    exporter.disabled = true;
    await import("../../backup/backup-file.ts")
      .then(({ saveBackup }) => saveBackup(settings.current))
      .then(notify, notifyFailure);
    exporter.disabled = false;
    if (adviceHeard.read()) note.remove();
  }
  function dismiss(): void {
    adviceHeard.update(() => true);
    note.remove();
  }
  const exporter = button(t("Export a backup"), backUp);
  const note = h(
    "section",
    { className: "group reminder", "aria-label": t("Keep your data") },
    h("p", {}, AT_RISK),
    actions(exporter, button(t("Dismiss"), dismiss)),
  );
  return note;
}

/** `continued` is the bookmark that has the first card. */
export async function addReminders(
  menu: HTMLElement,
  continued: string | undefined,
  settings: LiveSettings,
): Promise<void> {
  const all = bookmarks.read();
  // Learn opens this one.
  const practice = all.find((bookmark) => routeAt(bookmark) === "#/practice");
  const rows = all.filter((bookmark) => bookmark !== continued && bookmark !== practice).flatMap(gameRow);
  const isAdvised = !adviceHeard.read() && resultCount() >= ADVISE_AFTER && (await isAtRisk());
  const streak = dailyStatus();
  if (!isAdvised && !streak && rows.length === 0) return;
  const games = h(
    "section",
    { className: "group reminder" },
    h("h2", {}, t("Also unfinished")),
    h("ul", {}, ...rows),
  );
  menu.className = "with-reminders";
  menu.append(
    h(
      "div",
      { className: "reminders" },
      streak && h("a", { className: "button", href: DAILY_ROUTE }, streak),
      isAdvised && advice(settings),
      rows.length > 0 && games,
    ),
  );
}
