// One mode's results so far: a few figures, their chart, and the same as a table.

import type { MedalStep } from "../../../play/medals.ts";
import { splitsOf } from "../../../play/tally.ts";
import { splitFigures } from "../../solo/splits.ts";
import type { GameRecord } from "../../store/records.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { figures } from "../../widgets/widgets.ts";
import { formatDate, historyChart } from "./chart.ts";

/** How many of the latest results make the average. */
const RECENT = 10;
/** The chart shows the best, and this many of the latest. */
const CHARTED = 500;

function everyResult(race: boolean, results: readonly GameRecord[]): HTMLElement {
  const row = (cell: "th" | "td", ...texts: string[]): HTMLElement =>
    h("tr", {}, ...texts.map((text) => h(cell, {}, text)));
  const body = h("tbody");
  // Hundreds of dates take a slow phone a while to format, so they wait until they are asked for.
  function ontoggle(): void {
    if (body.firstChild) return;
    for (const { date, ranking } of results)
      body.prepend(row("td", formatDate(date), formatRanking(race, ranking)));
  }
  return h(
    "details",
    { ontoggle },
    h("summary", {}, "Every result, latest first"),
    h("table", {}, h("thead", {}, row("th", "Date", race ? "Time" : "Score")), body),
  );
}

export function modeHistory(
  race: boolean,
  results: readonly GameRecord[],
  best: GameRecord,
  next: MedalStep | undefined,
): Child[] {
  const recent = results.slice(-RECENT).map(({ ranking }) => ranking);
  const average = Math.round(recent.reduce((sum, ranking) => sum + ranking) / recent.length);
  const times = best.splits ?? [];
  return [
    results.length > 1 &&
      figures([
        ["Latest", formatRanking(race, recent[recent.length - 1])],
        ["Recent average", formatRanking(race, average)],
        ["Date of best", formatDate(best.date)],
      ]),
    splitFigures(splitsOf(times.length, times), times.length, "Splits of your best"),
    historyChart(
      race,
      results.filter((result, at) => result === best || at >= results.length - CHARTED),
      next,
    ),
    everyResult(race, results),
  ];
}
