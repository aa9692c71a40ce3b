// TypeScript against WebAssembly, on this device: `#/bench`.

import "../../style/forms.css";
import "./bench.css";
import type { Report, WorkloadReport } from "../../../bench/catalogue.ts";
import { runBenchmark } from "../../../bench/runner.ts";
import { median } from "../../../bench/statistics.ts";
import { conclusionOf, formatRatio, LEGEND, noiseWarning, wasmRatios } from "../../../bench/wording.ts";
import { canRun } from "../../../engine/backend.ts";
import { t } from "../../../language/t.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { technicalDetail } from "../../widgets/explanation.ts";
import { group, saveFile } from "../../widgets/form.ts";
import { actions, button, muted, page } from "../../widgets/widgets.ts";
import { pageWorker } from "../../workers/page-worker.ts";
import workerUrl from "./bench.worker.ts?worker&url";
import { bar, taskCards } from "./cards.ts";

const QUESTION = t("Is WebAssembly faster than TypeScript on this device?");
const TERMS = [
  t(
    "Three builds of the engine do the same work. SIMD is WebAssembly that works on several numbers at once, Scalar is plain WebAssembly, and TypeScript runs as JavaScript. | keep the three names",
  ),
  t("Batched, one call does a lot of work. Per call, there is a call for each item, and each has a cost."),
  ...LEGEND,
];

function invitation(): string {
  if (canRun("simd"))
    return t("A run takes about a minute, and a quick one 15 seconds. Keep this tab in front.");
  return canRun("scalar")
    ? t("This browser has no SIMD, so that build is left out.")
    : t("WebAssembly is switched off in this browser, so only TypeScript can run.");
}

/** The two side by side, at their typical speeds so far. */
function race(workloads: WorkloadReport[]): Child[] {
  const ratios = wasmRatios(workloads);
  const typical = ratios.length > 0 ? median(ratios) : null;
  const lane = (name: string, backend: string, ratio: number | null): Child[] => [
    h("span", {}, name),
    bar(backend, typical && ratio ? ratio / Math.max(typical, 1) : 0),
    h("b", {}, formatRatio({ ratio })),
  ];
  return [...lane("WebAssembly", "simd", typical), ...lane("TypeScript", "ts", typical && 1)];
}

function problem(text: string | undefined): Child {
  return text && h("p", { className: "problem" }, text);
}

export function mount({ root }: Shell): Unmount {
  let running: AbortController | undefined;
  let report: Report | undefined;

  const status = h("div", { className: "rows", role: "status" });
  const lanes = h("div", { className: "bench-race", "aria-hidden": "true" });
  const progress = h("progress", { max: 1, value: 0, "aria-label": t("Benchmark") });
  const cards = taskCards();
  const start = button(t("Run | button: start the benchmark"), () => run(false), true);
  const startQuick = button(t("Quick run"), () => run(true));
  // A button of its own, so that the second half of a double click on Run does not land on it.
  const stop = button(t("Stop"), () => running?.abort());
  const save = button(t("Export JSON"), () =>
    saveFile("bitfall-bench.json", JSON.stringify(report, null, 2), "application/json"),
  );
  const hero = h(
    "section",
    { className: "group bench-hero" },
    status,
    lanes,
    actions(start, startQuick, stop, save),
    progress,
  );

  function show(
    state: "ready" | "running" | "stopped" | "done" | "failed",
    heading: string,
    ...notes: Child[]
  ): void {
    hero.dataset.state = state;
    setChildren(status, h("h2", {}, heading), ...notes);
    start.disabled = startQuick.disabled = state === "running";
    if (!running && document.activeElement === stop) start.focus({ preventScroll: true });
    stop.hidden = progress.hidden = !running;
    save.hidden = !report?.workloads.length;
  }

  function showResults(workloads: WorkloadReport[]): void {
    cards.show(workloads);
    setChildren(lanes, ...race(workloads));
  }

  function conclude(workloads: WorkloadReport[], isStopped: boolean): void {
    if (workloads.some(({ agreed }) => !agreed)) {
      setChildren(lanes, ...race([]));
      show("failed", QUESTION, problem(t("The builds gave different results, so these timings are void.")));
    } else if (isStopped) show("stopped", QUESTION, muted(t("Stopped.")));
    else show("done", conclusionOf(workloads) ?? invitation(), problem(noiseWarning(workloads)));
  }

  async function run(quick: boolean): Promise<void> {
    running = new AbortController();
    const { signal } = running;
    const workloads: WorkloadReport[] = [];
    report = undefined;
    showResults(workloads);
    // The same text, so that the buttons stay where they are.
    show("running", QUESTION, muted(invitation()));
    stop.focus();
    try {
      report = await runBenchmark({
        quick,
        signal,
        startWorker: () => pageWorker(workerUrl),
        platform: navigator.userAgent,
        onProgress(done) {
          progress.value = done;
        },
        onWorkload(workload) {
          workloads.push(workload);
          showResults(workloads);
        },
      }).finally(() => {
        running = undefined;
      });
      conclude(workloads, signal.aborted);
    } catch (error) {
      show(
        "failed",
        QUESTION,
        problem(t("The benchmark could not run. Reload the page, and try again.")),
        technicalDetail(error),
      );
    }
  }

  showResults([]);
  show("ready", QUESTION, muted(invitation()));
  const terms = group(t("How to read it"), ...TERMS.map((text) => muted(text)));
  root.append(page(t("Benchmark"), hero, cards.element, terms));
  return () => running?.abort();
}
