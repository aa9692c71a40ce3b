// Medals on the page: beside a mode, under a result, and all five in a row.

import "./medals.css";
import { t } from "../../language/t.ts";
import { FINISH, type Medal, type MedalProgress, medalProgress } from "../../play/medals.ts";
import { bestOf } from "../store/records.ts";
import { h, shape } from "../widgets/dom.ts";
import { formatClock, formatCount } from "../widgets/format.ts";

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: t("Bronze | medal"),
  silver: t("Silver | medal"),
  gold: t("Gold | medal"),
  platinum: t("Platinum | medal"),
  diamond: t("Diamond | medal"),
};

function formatThreshold(race: boolean, threshold: number): string {
  if (threshold === FINISH) return t("Finish | what earns the first medal: getting to the end");
  return race ? formatClock(threshold) : formatCount(threshold);
}

function inSeconds(seconds: number): string {
  return t("{seconds, number} s", { seconds });
}

/** Rounded up, so that gaining this much is always enough. */
function timeToGain(ms: number): string {
  if (ms < 10_000) return inSeconds(Math.ceil(ms / 100) / 10);
  const seconds = Math.ceil(ms / 1000);
  return seconds < 60 ? inSeconds(seconds) : formatClock(1000 * seconds);
}

export function heldMedalText(held: Medal | undefined, before: Medal | undefined): string {
  if (!held) return t("No medal yet");
  const medal = MEDAL_NAMES[held];
  return held === before ? t("Your medal: {medal}", { medal }) : t("New medal: {medal}", { medal });
}

/** What the best result lacks for the next medal, as in "Gold: 12 s faster". */
export function nextMedalText({ race, best, next }: MedalProgress): string {
  if (!next) return t("The highest medal");
  const { threshold } = next;
  const medal = MEDAL_NAMES[next.medal];
  if (best === undefined)
    return race
      ? t("{medal}: finish a game", { medal })
      : t("{medal}: score {points, number}", { medal, points: threshold });
  if (race)
    return t("{medal}: {time} faster | the time is as in 12 s or 1:05", {
      medal,
      time: timeToGain(best - threshold),
    });
  return t("{medal}: {points, plural, one {# more point} other {# more points}}", {
    medal,
    points: threshold - best,
  });
}

const PARTS = {
  ribbon: "M5 0h5l2 4 2-4h5l-4 9H9z",
  disc: "M12 6.5a8.3 8.3 0 1 0 .01 0z",
  star: "M12 9.8l1.5 3.2 3.4.4-2.5 2.4.6 3.4-3-1.7-3 1.7.6-3.4-2.5-2.4 3.4-.4z",
};

/** With no medal, an empty outline. Its name must stand beside it, as only colour tells the five apart. */
export function medalIcon(medal: Medal | undefined): SVGSVGElement {
  const svg = shape("svg", { class: "medal", viewBox: "0 0 24 24", "aria-hidden": "true" });
  if (medal) svg.dataset.medal = medal;
  for (const [part, d] of Object.entries(PARTS)) svg.append(shape("path", { "data-part": part, d }));
  return svg;
}

/** The medal that the player holds in a mode, if any: a small picture and its name. */
export function medalBadge(modeId: string): HTMLElement | undefined {
  const held = medalProgress(modeId, bestOf(modeId)?.ranking)?.held;
  return held && h("span", { className: "medal-badge" }, medalIcon(held), MEDAL_NAMES[held]);
}

/** The medal that is held after a game, and the way to the next. `isBest` says that the game itself is the measure. */
export function medalLine(now: MedalProgress, heldBefore: Medal | undefined, isBest: boolean): HTMLElement {
  const { held, next, best } = now;
  const gap = nextMedalText(now);
  const isFromBest = !isBest && next && best !== undefined;
  return h(
    "div",
    { className: held === heldBefore ? "medal-line" : "medal-line medal-won" },
    medalIcon(held),
    h(
      "p",
      {},
      h("b", {}, heldMedalText(held, heldBefore)),
      " ",
      h(
        "span",
        { className: "muted" },
        isFromBest ? t("{gap} (from your best) | the gap is as in Gold: 12 s faster", { gap }) : gap,
      ),
    ),
  );
}

/** Every medal of a mode, with what earns it. */
export function medalRow({ race, steps }: MedalProgress): HTMLElement {
  const items = steps.map(({ medal, threshold, earned }) => {
    const icon = medalIcon(earned ? medal : undefined);
    const picture = h(
      "span",
      { role: "img", "aria-label": earned ? t("Earned | of a medal") : t("Not earned | of a medal") },
      icon,
    );
    return h("li", {}, picture, h("b", {}, MEDAL_NAMES[medal]), " ", formatThreshold(race, threshold));
  });
  return h("ol", { className: "medal-row", "aria-label": t("Medals") }, ...items);
}
