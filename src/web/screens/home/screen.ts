// The menu: `#/`.

import { t } from "../../../language/t.ts";
import { MODES, type Mode } from "../../../play/modes.ts";
import { modeTitle } from "../../../play/words.ts";
import { formatDay, localDay } from "../../../study/daily/days.ts";
import { bestLine, card, cards } from "../../shell/cards.ts";
import { muteButton } from "../../shell/mute-button.ts";
import type { Shell } from "../../shell/shell.ts";
import { records } from "../../store/records.ts";
import { bookmarks, placeBookmark, routeAt } from "../../store/unfinished.ts";
import { h } from "../../widgets/dom.ts";
import { logo } from "../../widgets/logo.ts";
import { iconButton } from "../../widgets/widgets.ts";

const GEAR = "M12 9a3 3 0 1 0 .01 0M10 3h4l1 3 3-1 2 4-2 3 2 3-2 4-3-1-1 3h-4l-1-3-3 1-2-4 2-3-2-3 2-4 3 1z";

/** The mode of the latest result, or the first mode for a newcomer. */
function usualMode(): Mode {
  const results = records.read();
  const lastPlayed = ({ id }: Mode): number => results[id]?.slice(-1)[0]?.date ?? 0;
  return MODES.reduce((usual, mode) => (lastPlayed(mode) > lastPlayed(usual) ? mode : usual));
}

/** The mode that is played at `route`, or else the name of its screen. */
function gameAt(route: string): string {
  const [, screen, modeId] = route.split("/");
  return screen === "play" ? (modeId ?? "") : screen;
}

/** Practice never ends, and a daily of another date may no longer count. */
function mayContinue(bookmark: string): boolean {
  const [, screen, date] = routeAt(bookmark).split("/");
  return screen === "daily" ? date === formatDay(localDay()) : screen !== "practice";
}

export function mount({ root, settings }: Omit<Shell, "engine">): undefined {
  const left = bookmarks.read().find(mayContinue);
  const mode = usualMode();
  const game = left ? gameAt(routeAt(left)) : mode.id;
  const battle = t("Battle");
  const title = { battle, race: t("Race | noun") }[game] ?? modeTitle(game);
  const play = left
    ? card(routeAt(left), "O", t("Continue | button: go on with an unfinished game"), title)
    : card(`#/play/${game}`, "O", t("Play"), title, bestLine(mode));
  if (left) play.addEventListener("click", () => placeBookmark(left, "first"));
  play.classList.add("primary");
  const list = cards(
    play,
    card("#/menu/modes", "I", t("Modes"), t("Daily, Sprint, Dig and more")),
    card("#/battle", "Z", battle, t("A bot, a friend or online")),
    card("#/menu/learn", "S", t("Learn"), t("Lessons, puzzles and openers")),
    card("#/menu/progress", "T", t("Your games"), t("Records, reviews, TETR.IO and Jstris")),
  );
  const menu = h("div", {}, list);
  const gear = iconButton(t("Settings"), GEAR, () => location.assign("#/settings"));
  root.append(
    h("div", { className: "page home" }, h("header", {}, logo(), muteButton(settings), gear), menu),
  );
  // The menu works without these two. Neither moves what is there already.
  import("../../shell/card-pictures.ts").then(
    ({ addPictures }) => addPictures(list, [game, "modes", "battle", "learn", "progress"]),
    () => {},
  );
  import("./reminders.ts").then(
    ({ addReminders }) => addReminders(menu, left, settings),
    () => {},
  );
  play.focus({ preventScroll: true });
}
