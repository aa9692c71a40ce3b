// A line for each task, which unfolds into its tables.

import {
  BACKEND_TITLES,
  type CallStyle,
  TASKS,
  type TaskId,
  type WorkloadReport,
} from "../../../bench/catalogue.ts";
import {
  formatRate,
  formatRatio,
  formatSpread,
  verdictOf,
  WASM_ONLY,
  wasmRatios,
} from "../../../bench/wording.ts";
import { BACKENDS, canRun } from "../../../engine/backend.ts";
import { t } from "../../../language/t.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { muted } from "../../widgets/widgets.ts";

const TASK_WORDS: Record<TaskId, [title: string, rate: string]> = {
  scan: [t("Finding full lines"), t("Boards searched in a second.")],
  clear: [t("Clearing lines"), t("Clears in a second.")],
  collision: [t("Testing for collisions"), t("Tests in a second.")],
  "t-spin": [t("Detecting T-spins"), t("Tests in a second.")],
  synthesis: [t("Making sound"), t("Samples of sound in a second.")],
  games: [t("Playing whole games"), t("Pieces in a second.")],
  perft: [t("Counting placements (perft)"), t("Placements in a second.")],
  agent: [t("An agent's loop | a program lists the moves and plays one"), t("Pieces in a second.")],
};

const MODE_NAMES: Record<CallStyle, string> = {
  batched: t("Batched | much work in one call of a function"),
  "per call": t("Per call | one call of a function for each item"),
};

/** `share` of the track is filled, in the colour of a backend. */
export function bar(backend: string, share: number): HTMLElement {
  const filled = h("span", { className: `bench-bar ${backend}` });
  filled.style.width = `${100 * share}%`;
  return h("span", { className: "bench-track" }, filled);
}

function headings(): HTMLElement {
  const names = [
    t("Build | a version of the engine; at most 9 letters"),
    t("Rate | how much in a second; at most 9 letters"),
    t("Spread | of measurements; at most 9 letters"),
    t("Ratio | at most 9 letters"),
  ];
  return h("thead", {}, h("tr", {}, ...names.map((name) => h("th", { scope: "col" }, name))));
}

/** `fastest` is the rate that fills a bar. */
function table(workload: WorkloadReport, fastest: number): HTMLElement {
  const rows = BACKENDS.filter(canRun).map((backend) => {
    const result = workload.results.find((one) => one.backend === backend);
    const track = result && bar(backend, result.opsPerSecond / fastest);
    const title = h("th", { scope: "row", translate: false }, BACKEND_TITLES[backend], track);
    if (!result) return h("tr", {}, title, h("td", { className: "muted", colSpan: 3 }, WASM_ONLY));
    return h(
      "tr",
      {},
      title,
      h("td", {}, formatRate(result.opsPerSecond)),
      h("td", { className: "muted" }, formatSpread(result)),
      h("td", { className: "bench-ratio" }, formatRatio(result)),
    );
  });
  const caption = h(
    "caption",
    {},
    h("span", {}, MODE_NAMES[workload.mode]),
    " ",
    h("b", { className: workload.agreed ? "" : "problem" }, verdictOf(workload)),
  );
  return h("table", {}, caption, headings(), h("tbody", {}, ...rows));
}

function taskCard(task: TaskId): { element: HTMLElement; show(workloads: WorkloadReport[]): void } {
  const [title, rate] = TASK_WORDS[task];
  const range = h("b");
  const tables = h("div", { className: "rows" });
  const summary = h("summary", {}, h("span", {}, title), range);
  const element = h("details", { className: "bench-card tile" }, summary, muted(rate), tables);

  function show(workloads: WorkloadReport[]): void {
    const own = workloads.filter((workload) => workload.task === task);
    const fastest = Math.max(
      ...own.flatMap(({ results }) => results.map(({ opsPerSecond }) => opsPerSecond)),
    );
    const ratios = wasmRatios(own).sort((a, b) => a - b);
    element.hidden = own.length === 0;
    setChildren(range, [...new Set(ratios.map((ratio) => formatRatio({ ratio })))].join("–"));
    setChildren(tables, ...own.map((workload) => table(workload, fastest)));
  }

  return { element, show };
}

/** The cards stay as results come in, so that one which is open stays open. */
export function taskCards(): { element: HTMLElement; show(workloads: WorkloadReport[]): void } {
  const cards = TASKS.map(({ id }) => taskCard(id));
  const element = h("div", { className: "bench-cards" }, ...cards.map((card) => card.element));
  return {
    element,
    show(workloads: WorkloadReport[]): void {
      element.hidden = workloads.length === 0;
      for (const card of cards) card.show(workloads);
    },
  };
}
