// A chart of results in the order played: a dot for each, a line for the best so far, and one for the next medal.

import type { MedalStep } from "../../../play/medals.ts";
import { beats } from "../../../play/modes.ts";
import { MEDAL_NAMES } from "../../medals/medals.ts";
import type { GameRecord } from "../../store/records.ts";
import { h, shape } from "../../widgets/dom.ts";
import { formatClock, formatCount, formatRanking } from "../../widgets/format.ts";

const MOST_BANDS = 5;
const ROUND_SECONDS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
/** A time over this many times the median is drawn at the top edge, or it would squeeze the others flat. */
const SLOWEST_SHOWN = 2.5;

/** Ever larger round steps. */
function stepAt(race: boolean, index: number): number {
  if (!race) return [1, 2, 5][index % 3] * 10 ** (1 + Math.floor(index / 3));
  return 1000 * (ROUND_SECONDS[index] ?? 900 * 2 ** (index - ROUND_SECONDS.length));
}

/** The upright axis: round figures that take in the results and the `target`, from the top of the chart down. */
export function ticksFor(race: boolean, rankings: readonly number[], target = rankings[0]): number[] {
  const sorted = [...rankings].sort((a, b) => a - b);
  const ceiling = race ? SLOWEST_SHOWN * sorted[sorted.length >> 1] : Infinity;
  const shown = [...sorted.filter((ranking) => ranking <= ceiling), ...(target <= ceiling ? [target] : [])];
  const [least, most] = [Math.min(...shown), Math.max(...shown)];
  for (let index = 0; ; index++) {
    const step = stepAt(race, index);
    const [low, high] = [Math.floor(least / step), Math.floor(most / step) + 1];
    if (high - low <= MOST_BANDS)
      return Array.from({ length: high - low + 1 }, (_, tick) => (high - tick) * step);
  }
}

const SIZE = 100;
/** With more results than this, the dots are smaller. */
const CROWD = 60;

export function formatDate(date: number): string {
  return new Date(date).toLocaleDateString(undefined, { day: "numeric", month: "short", year: "numeric" });
}

/** A path for each class name. It stretches with its box. Its strokes do not, so a line of no length is a round dot. */
function plot(paths: Record<string, string | undefined>): SVGSVGElement {
  const svg = shape("svg", { class: "plot", viewBox: `0 0 ${SIZE} ${SIZE}`, preserveAspectRatio: "none" });
  for (const [name, d] of Object.entries(paths)) if (d) svg.append(shape("path", { class: name, d }));
  return svg;
}

function describe(race: boolean, rankings: readonly number[], best: number): string {
  const [first, latest] = [rankings[0], rankings[rankings.length - 1]].map((one) => formatRanking(race, one));
  if (rankings.length === 1) return `Chart of 1 game: ${first}.`;
  return `Chart of ${rankings.length} games. The first is ${first}, the latest ${latest}, and the best ${formatRanking(race, best)}.`;
}

/** `results` has at least one. */
export function historyChart(race: boolean, results: readonly GameRecord[], target?: MedalStep): HTMLElement {
  const rankings = results.map(({ ranking }) => ranking);
  const ticks = ticksFor(race, rankings, target?.threshold);
  const [top, bottom] = [ticks[0], ticks[ticks.length - 1]];
  const xOf = (index: number): string => ((SIZE * (index + 0.5)) / rankings.length).toFixed(2);
  const yOf = (ranking: number): string => ((SIZE * Math.max(top - ranking, 0)) / (top - bottom)).toFixed(2);
  const across = (ranking: number): string => `M0 ${yOf(ranking)}H${SIZE}`;

  let best = rankings[0];
  let steps = `M${xOf(0)} ${yOf(best)}`;
  rankings.forEach((ranking, index) => {
    if (!beats({ race }, ranking, best)) return;
    steps += `H${xOf(index)}V${yOf(ranking)}`;
    best = ranking;
  });

  const labels = ticks.map(race ? formatClock : formatCount);
  if (Math.max(...rankings) > top) labels[0] += "+";
  const dates = new Set([results[0], results[results.length - 1]].map(({ date }) => formatDate(date)));
  const key = (name: string, text: string): HTMLElement => h("span", { className: `key ${name}` }, text);
  return h(
    "div",
    {
      className: results.length > CROWD ? "history-chart dense" : "history-chart",
      role: "img",
      "aria-label": describe(race, rankings, best),
    },
    h("div", { className: "ticks" }, ...labels.map((label) => h("span", {}, label))),
    plot({
      rules: ticks.map(across).join(""),
      target: target && across(target.threshold),
      games: rankings.map((ranking, index) => `M${xOf(index)} ${yOf(ranking)}h.001`).join(""),
      record: `${steps}H${SIZE}`,
    }),
    h("p", { className: "dates" }, ...Array.from(dates, (date) => h("span", {}, date))),
    h(
      "p",
      { className: "keys" },
      key("games", "Each game"),
      key("record", "Best so far"),
      target && key("target", MEDAL_NAMES[target.medal]),
    ),
  );
}
