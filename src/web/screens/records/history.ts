// One mode's results so far: a few figures, the splits of the best, and a table.

import { t } from "../../../language/t.ts";
import { splitsOf } from "../../../play/splits.ts";
import { resultTrend } from "../../../study/insights/insights.ts";
import { splitFigures } from "../../solo/splits.ts";
import type { GameRecord } from "../../store/records.ts";
import { formatDate } from "../../widgets/dates.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { figures } from "../../widgets/widgets.ts";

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
    h("summary", {}, t("Every result, latest first")),
    h("table", {}, h("thead", {}, row("th", t("Date"), race ? t("Time") : t("Score | noun"))), body),
  );
}

export function modeHistory(race: boolean, results: readonly GameRecord[], best: GameRecord): Child[] {
  const average = Math.round(resultTrend(results).averageAt(results.length - 1));
  const times = best.splits ?? [];
  return [
    results.length > 1 &&
      figures([
        [t("Latest | result"), formatRanking(race, results[results.length - 1].ranking)],
        [t("Recent average"), formatRanking(race, average)],
        [t("Date of best"), formatDate(best.date)],
      ]),
    splitFigures(splitsOf(times.length, times), times.length, t("Splits of your best")),
    everyResult(race, results),
  ];
}
