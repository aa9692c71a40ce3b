// The menu: `#/`.

import { findMode, MODES, type Mode } from "../../../play/modes.ts";
import { modeTitle } from "../../../play/words.ts";
import { formatDay, localDay } from "../../../study/daily/days.ts";
import { bestLine, card } from "../../shell/cards.ts";
import { muteButton } from "../../shell/mute-button.ts";
import type { Shell } from "../../shell/shell.ts";
import { records } from "../../store/records.ts";
import { bookmarks, placeBookmark, routeAt } from "../../store/unfinished.ts";
import { h } from "../../widgets/dom.ts";
import { logo } from "../../widgets/logo.ts";

/** The mode of the latest result, or the first mode for a newcomer. */
function usualMode(): Mode {
  const results = records.read();
  const lastPlayed = ({ id }: Mode): number => results[id]?.slice(-1)[0]?.date ?? 0;
  return MODES.reduce((usual, mode) => (lastPlayed(mode) > lastPlayed(usual) ? mode : usual));
}

function titleAt(route: string): string {
  const [, screen, modeId] = route.split("/");
  if (screen === "play") return findMode(modeId) ? modeTitle(modeId) : "last";
  return screen === "bilines" ? modeTitle(screen) : screen;
}

/** Practice never ends, and a daily of another date may no longer count. */
function mayContinue(bookmark: string): boolean {
  const [, screen, date] = routeAt(bookmark).split("/");
  return screen === "daily" ? date === formatDay(localDay()) : screen !== "practice";
}

function playCard(left: string | undefined): HTMLElement {
  if (left) {
    const resume = card(routeAt(left), "T", "Continue", `Your ${titleAt(routeAt(left))} game`);
    resume.addEventListener("click", () => placeBookmark(left, "first"));
    return resume;
  }
  const mode = usualMode();
  return card(`#/play/${mode.id}`, "T", "Play", modeTitle(mode.id), bestLine(mode));
}

/** The streak takes the place of the card's words once its code arrives, so nothing moves. */
function dailyCard(): HTMLElement {
  const about = h("span", {}, "Today's game and puzzle");
  import("../../daily/words.ts").then(
    ({ dailyStatus }) => {
      const status = dailyStatus();
      if (status) about.replaceWith(h("span", { className: "best" }, status));
    },
    () => {},
  );
  return card("#/daily", "O", "Daily", about);
}

export function mount({ root, settings }: Shell): undefined {
  const latest = bookmarks.read().find(mayContinue);
  const play = playCard(latest);
  play.classList.add("primary");
  const cards = h(
    "div",
    { className: "cards" },
    play,
    dailyCard(),
    card("#/menu/modes", "I", "Modes", "Sprint, Ultra, Zen and more"),
    card("#/battle", "Z", "Battle", "Against a bot or a friend"),
    card("#/rooms", "S", "Rooms", "Battle online, by link"),
    card("#/menu/learn", "J", "Learn", "Lessons, puzzles and practice"),
    card("#/menu/progress", "L", "Progress", "Records, medals and replays"),
    card("#/settings", "T", "Settings", "Controls, look and sound"),
  );
  const menu = h("div", {}, cards);
  root.append(h("div", { className: "page home" }, h("header", {}, logo(), muteButton(settings)), menu));
  import("./reminders.ts").then(
    ({ addReminders }) => addReminders(menu, latest, settings),
    () => {},
  );
  play.focus({ preventScroll: true });
}
