// A game's time at every tenth line, as the results and Records show it.

import "./splits.css";
import type { Split } from "../../play/tally.ts";
import { formatSplit } from "../field/lead.ts";
import { type Child, h } from "../widgets/dom.ts";
import { formatTime } from "../widgets/format.ts";
import { figures } from "../widgets/widgets.ts";

function gapToBest(behind: number): HTMLElement {
  return h("span", { className: behind > 0 ? "behind" : "ahead" }, formatSplit(behind));
}

/** Nothing if there are no splits, or only the finish, which the result already gives. */
export function splitFigures(splits: readonly Split[], goal: number, title = "Splits"): Child {
  if (splits.every(({ lines }) => lines === goal)) return undefined;
  const list = figures(
    splits.map(({ lines, time, behind }) => [
      `${lines} lines`,
      h("span", {}, formatTime(time).slice(0, -2), " ", behind !== undefined && gapToBest(behind)),
    ]),
  );
  const isCompared = splits[0].behind !== undefined;
  const caption = h("h3", {}, isCompared ? `${title}, and seconds from the best to beat` : title);
  return h("section", { className: "splits" }, caption, list);
}
