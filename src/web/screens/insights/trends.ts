// The figures of one kind of game: a tile for each, and the chart of the one that is chosen.

import { t } from "../../../language/t.ts";
import { formatNumber } from "../../../language/translate.ts";
import { medalProgress } from "../../../play/medals.ts";
import { beats, findMode } from "../../../play/modes.ts";
import {
  type Figure,
  figuresOf,
  type PlayedGame,
  RECENT,
  resultTrend,
  standingIn,
  trendOf,
} from "../../../study/insights/insights.ts";
import { MEDAL_NAMES } from "../../medals/medals.ts";
import { bestOf, type GameRecord } from "../../store/records.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatClock, formatCount, formatRanking } from "../../widgets/format.ts";
import { muted } from "../../widgets/widgets.ts";
import { type Chart, chartView, decimalScale, TIME_SCALE } from "./chart.ts";
import { FIGURE_WORDS } from "./words.ts";

interface Series extends Chart {
  id: string;
  name: string;
  about: string;
  /** For the size of a change. */
  formatChange(size: number): string;
  isLowerBetter?: boolean;
}

function formatDecimal(value: number, decimals: number, unit?: "%"): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return unit ? formatNumber(value / 100, { style: "percent", ...digits }) : formatNumber(value, digits);
}

export function formatFigure(figure: Figure, value: number): string {
  const { decimals, unit } = FIGURE_WORDS[figure];
  return formatDecimal(value, decimals, unit);
}

function figureSeries(games: readonly PlayedGame[], figure: Figure): Series {
  const { name, about, decimals, unit } = FIGURE_WORDS[figure];
  return {
    id: figure,
    name,
    about,
    trend: trendOf(games, figure),
    scale: decimalScale(1 - decimals, unit ? 100 : undefined),
    format: (value) => formatFigure(figure, value),
    formatTick: (value) => formatDecimal(value, decimals - 1, unit),
    formatChange: (size) => formatDecimal(size, decimals),
  };
}

/** From the records, which outlast the replays. */
function resultSeries(mode: string, results: readonly GameRecord[]): Series {
  const race = findMode(mode)?.race ?? false;
  const next = medalProgress(mode, bestOf(mode)?.ranking)?.next;
  return {
    id: "result",
    name: race ? t("Time") : t("Score | noun"),
    about: race ? t("The time of each finished game") : t("The score of each game"),
    trend: resultTrend(results),
    scale: race ? TIME_SCALE : decimalScale(1),
    format: (value) => formatRanking(race, Math.round(value)),
    formatTick: race ? formatClock : formatCount,
    formatChange: (size) =>
      race ? t("{seconds, number, ::.0} s", { seconds: size / 1000 }) : formatCount(Math.round(size)),
    isLowerBetter: race,
    beats: (value, best) => beats({ race }, value, best),
    target:
      next && Number.isFinite(next.threshold)
        ? { name: MEDAL_NAMES[next.medal], value: next.threshold }
        : undefined,
  };
}

function changeView({ formatChange, isLowerBetter = false }: Series, change: number | undefined): Child {
  if (change === undefined) return undefined;
  const size = formatChange(Math.abs(change));
  if (size === formatChange(0)) return h("small", {}, t("No change"));
  return h(
    "small",
    { "data-better": String(change < 0 === isLowerBetter) },
    `${change < 0 ? "−" : "+"}${size}`,
  );
}

export function trendsView(
  kind: string,
  games: readonly PlayedGame[],
  results: readonly GameRecord[],
  chosen: string | undefined,
  choose: (figure: string) => void,
): Child {
  const figures = games.length > 0 ? figuresOf(games[games.length - 1]) : [];
  const all = [resultSeries(kind, results), ...figures.map((figure) => figureSeries(games, figure))].filter(
    ({ trend }) => trend.points.length > 0,
  );
  if (all.length === 0) return undefined;
  const shown = all.find(({ id }) => id === chosen) ?? all[0];
  const tiles = all.map((series) => {
    const { average, change } = standingIn(series.trend);
    const { id, name, format } = series;
    return h(
      "button",
      {
        type: "button",
        className: "button",
        "aria-pressed": String(series === shown),
        "data-key": id,
        onclick: () => choose(id),
      },
      h("span", {}, name),
      " ",
      h("b", {}, format(average)),
      " ",
      changeView(series, change),
    );
  });
  const count = shown.trend.points.length;
  return h(
    "section",
    { className: "rows trends" },
    h("h2", { className: "subhead" }, t("Through time | title over charts")),
    count > 1 &&
      muted(
        count < 2 * RECENT
          ? t("Averages of your latest games, {count, number} at most.", { count: RECENT })
          : t(
              "Averages of your latest {count, number} games, with the change from the {count, number} before.",
              { count: RECENT },
            ),
      ),
    h("div", { className: "trend-tiles" }, ...tiles),
    h("div", { className: "night tile" }, h("h3", {}, shown.about), chartView(shown)),
  );
}
