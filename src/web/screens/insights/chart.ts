// A chart of one figure in the order played: a dot for each game, and lines through them.

import { t } from "../../../language/t.ts";
import { RECENT, type Trend } from "../../../study/insights/insights.ts";
import { formatDate } from "../../widgets/dates.ts";
import { h, shape } from "../../widgets/dom.ts";

export interface Scale {
  /** Ever larger round steps. */
  stepAt(index: number): number;
  /** No tick lies above this. */
  most?: number;
  /** A figure over this many times the median is drawn at the top edge, or it would squeeze the others flat. */
  outlier?: number;
}

const MOST_BANDS = 5;
const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const SIZE = 100;
/** With more games than this, the dots are smaller. */
const CROWD = 60;
/** A line has at most this many corners. */
const CORNERS = 150;

/** Steps of 1, 2 and 5, from 10 to the power of `least`. */
export function decimalScale(least: number, most?: number): Scale {
  return { stepAt: (index) => [1, 2, 5][index % 3] * 10 ** (least + Math.floor(index / 3)), most };
}

export const TIME_SCALE: Scale = {
  stepAt: (index) => 1000 * (ROUND_SECONDS[index] ?? 900 * 2 ** (index - ROUND_SECONDS.length)),
  outlier: 2.5,
};

/** The upright axis: round figures that take in the values and the `target`, from the top of the chart down. */
export function ticksFor(
  { stepAt, most = Infinity, outlier }: Scale,
  values: readonly number[],
  target?: number,
): number[] {
  const sorted = Float64Array.from(values).sort();
  const ceiling = outlier ? outlier * sorted[sorted.length >> 1] : Infinity;
  const shown = sorted.filter((value) => value <= ceiling);
  const ends = [
    shown[0],
    shown[shown.length - 1],
    ...(target !== undefined && target <= ceiling ? [target] : []),
  ];
  for (let index = 0; ; index++) {
    const step = stepAt(index);
    const high = Math.min(Math.floor(Math.max(...ends) / step) + 1, Math.round(most / step));
    const low = Math.min(Math.floor(Math.min(...ends) / step), high - 1);
    if (high - low <= MOST_BANDS)
      return Array.from({ length: high - low + 1 }, (_, tick) => (high - tick) * step);
  }
}

export interface Chart {
  trend: Trend;
  scale: Scale;
  format(value: number): string;
  formatTick(value: number): string;
  /** If it is given, a line follows the best so far. */
  beats?(value: number, best: number): boolean;
  target?: { name: string; value: number };
}

/** A path for each class name. It stretches with its box. Its strokes do not, so a line of no length is a round dot. */
function plot(paths: Record<string, string | undefined | false>): SVGSVGElement {
  const svg = shape("svg", {
    class: "trend-plot",
    viewBox: `0 0 ${SIZE} ${SIZE}`,
    preserveAspectRatio: "none",
  });
  for (const [name, d] of Object.entries(paths)) if (d) svg.append(shape("path", { class: name, d }));
  return svg;
}

function describe({ trend: { points, averageAt }, format }: Chart): string {
  const last = points.length - 1;
  const [first, latest, average] = [points[0].value, points[last].value, averageAt(last)].map(format);
  return t(
    "{count, plural, =1 {Chart of 1 game: {first}.} other {Chart of # games. The first is {first}, the latest {latest}, and the recent average {average}.}}",
    { count: points.length, first, latest, average },
  );
}

/** The trend has at least one point. */
export function chartView(chart: Chart): HTMLElement {
  const { trend, scale, beats, target } = chart;
  const values = trend.points.map(({ value }) => value);
  const count = values.length;
  const ticks = ticksFor(scale, values, target?.value);
  const [top, bottom] = [ticks[0], ticks[ticks.length - 1]];
  const xOf = (index: number): string => ((SIZE * (index + 0.5)) / count).toFixed(2);
  const yOf = (value: number): string => ((SIZE * Math.max(top - value, 0)) / (top - bottom)).toFixed(2);
  const across = (value: number): string => `M0 ${yOf(value)}H${SIZE}`;

  const corners = [];
  for (let index = count - 1; index >= 0; index -= Math.ceil(count / CORNERS))
    corners.push(`${xOf(index)} ${yOf(trend.averageAt(index))}`);
  let best = values[0];
  let steps = `M${xOf(0)} ${yOf(best)}`;
  for (const [index, value] of values.entries()) {
    if (!beats?.(value, best)) continue;
    steps += `H${xOf(index)}V${yOf(value)}`;
    best = value;
  }

  const labels = ticks.map(chart.formatTick);
  if (scale.outlier && values.some((value) => value > top)) labels[0] += "+";
  const dates = new Set([0, count - 1].map((index) => formatDate(trend.points[index].date)));
  const key = (name: string, text: string): HTMLElement => h("span", { className: `key ${name}` }, text);
  return h(
    "div",
    {
      className: count > CROWD ? "trend-chart dense" : "trend-chart",
      role: "img",
      "aria-label": describe(chart),
    },
    h("div", { className: "ticks" }, ...labels.map((label) => h("span", {}, label))),
    plot({
      rules: ticks.map(across).join(""),
      target: target && across(target.value),
      games: values.map((value, index) => `M${xOf(index)} ${yOf(value)}h.001`).join(""),
      record: beats && `${steps}H${SIZE}`,
      average: count > 1 && `M${corners.join("L")}`,
    }),
    h("p", { className: "dates" }, ...Array.from(dates, (date) => h("span", {}, date))),
    h(
      "p",
      { className: "keys" },
      key("games", t("Each game")),
      count > 1 && key("average", t("Average of {count, number} | games", { count: RECENT })),
      beats && key("record", t("Best so far")),
      target && key("target", target.name),
    ),
  );
}
