// Medals on the page: beside a mode, under a result, and all five in a row.

import "./medals.css";
import { FINISH, type Medal, type MedalProgress, medalProgress } from "../../play/medals.ts";
import { bestOf } from "../store/records.ts";
import { h, shape } from "../widgets/dom.ts";
import { counted, formatClock, formatCount } from "../widgets/format.ts";

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
  platinum: "Platinum",
  diamond: "Diamond",
};

function formatThreshold(race: boolean, threshold: number): string {
  if (threshold === FINISH) return "Finish";
  return race ? formatClock(threshold) : formatCount(threshold);
}

/** Rounded up, so that gaining this much is always enough. */
function timeToGain(ms: number): string {
  if (ms < 10_000) return `${Math.ceil(ms / 100) / 10} s`;
  const seconds = Math.ceil(ms / 1000);
  return seconds < 60 ? `${seconds} s` : formatClock(1000 * seconds);
}

export function heldMedalText(held: Medal | undefined, before: Medal | undefined): string {
  return held ? `${held === before ? "Your" : "New"} medal: ${MEDAL_NAMES[held]}` : "No medal yet";
}

/** What the best result lacks for the next medal, as in "12 s faster for Gold". */
export function nextMedalText({ race, best, next }: MedalProgress): string {
  if (!next) return "The highest medal";
  const { threshold } = next;
  const medal = MEDAL_NAMES[next.medal];
  if (best === undefined) return `${race ? "Finish" : `Score ${formatCount(threshold)}`} for ${medal}`;
  if (race) return `${timeToGain(best - threshold)} faster for ${medal}`;
  return `${counted(threshold - best, "more point")} for ${medal}`;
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
  const from = !isBest && next && best !== undefined ? "From your best, " : "";
  return h(
    "div",
    { className: held === heldBefore ? "medal-line" : "medal-line medal-won" },
    medalIcon(held),
    h(
      "p",
      {},
      h("b", {}, heldMedalText(held, heldBefore)),
      " ",
      h("span", { className: "muted" }, from + nextMedalText(now)),
    ),
  );
}

/** Every medal of a mode, with what earns it. */
export function medalRow({ race, steps }: MedalProgress): HTMLElement {
  const items = steps.map(({ medal, threshold, earned }) => {
    const icon = medalIcon(earned ? medal : undefined);
    const picture = h("span", { role: "img", "aria-label": earned ? "Earned:" : "Not earned:" }, icon);
    return h("li", {}, picture, h("b", {}, MEDAL_NAMES[medal]), " ", formatThreshold(race, threshold));
  });
  return h("ol", { className: "medal-row", "aria-label": "Medals" }, ...items);
}
