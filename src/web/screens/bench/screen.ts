// TypeScript against WebAssembly, on this device: `#/bench`.

import "../../style/forms.css";
import "./bench.css";
import type { Report, WorkloadReport } from "../../../bench/catalogue.ts";
import { runBenchmark } from "../../../bench/runner.ts";
import { disagreementIn, LEGEND } from "../../../bench/wording.ts";
import { canRun } from "../../../engine/backend.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { saveFile } from "../../widgets/form.ts";
import { messageOf } from "../../widgets/format.ts";
import { actions, button, page } from "../../widgets/widgets.ts";
import { pageWorker } from "../../workers/page-worker.ts";
import workerUrl from "./bench.worker.ts?worker&url";
import { cards } from "./cards.ts";

const ABOUT =
  "Times the same work on three builds of the engine: WebAssembly with SIMD (vector instructions), " +
  "scalar WebAssembly without them, and TypeScript. The figures are explained below the results.";
const CALL_STYLES =
  "Batched, one call does a lot of work. Per call, JavaScript makes a call for each item, and each call has a cost.";

function legend(): HTMLElement {
  const items = [CALL_STYLES, ...LEGEND].map((text) => h("li", {}, text));
  return h("section", { className: "bench-legend" }, h("h2", {}, "How to read it"), h("ul", {}, ...items));
}

function invitation(): string {
  if (canRun("simd"))
    return "A run takes about a minute, and a quick one 15 seconds. Keep this tab in front.";
  return canRun("scalar")
    ? "This browser has no WebAssembly SIMD, so that build is left out."
    : "WebAssembly is switched off in this browser, so only TypeScript can run.";
}

export function mount({ root }: Shell): Unmount {
  let running: AbortController | undefined;
  let report: Report | undefined;

  const status = h("p", { role: "status" });
  const progress = h("progress", { max: 1, value: 0, "aria-label": "Progress" });
  const results = h("div", { className: "bench-cards" }, ...cards([]));
  const start = button("Run", () => run(false), true);
  const startQuick = button("Quick run", () => run(true));
  // A button of its own, so that the second half of a double click on Run does not land on it.
  const stop = button("Stop", () => running?.abort());
  const save = button("Export JSON", () =>
    saveFile("bitfall-bench.json", JSON.stringify(report, null, 2), "application/json"),
  );

  function show(text: string, failed = false): void {
    setText(status, text);
    status.className = failed ? "bench-failed" : "muted";
    start.disabled = running !== undefined;
    startQuick.disabled = running !== undefined;
    if (!running && document.activeElement === stop) start.focus({ preventScroll: true });
    stop.disabled = !running;
    save.disabled = running !== undefined || !report?.workloads.length;
  }

  async function run(quick: boolean): Promise<void> {
    running = new AbortController();
    const { signal } = running;
    const workloads: WorkloadReport[] = [];
    report = undefined;
    setChildren(results, ...cards(workloads));
    show("Starting…");
    stop.focus();
    let failure: string | undefined;
    try {
      report = await runBenchmark({
        quick,
        signal,
        startWorker: () => pageWorker(workerUrl),
        platform: navigator.userAgent,
        onProgress(done, name) {
          progress.value = done;
          show(`Timing ${name}…`);
        },
        onWorkload(workload) {
          workloads.push(workload);
          setChildren(results, ...cards(workloads));
        },
      });
      failure = disagreementIn(workloads);
    } catch (error) {
      failure = messageOf(error);
    }
    running = undefined;
    if (failure) show(`Failed: ${failure}.`, true);
    else if (signal.aborted) show("Stopped.");
    else {
      progress.value = 1;
      show("Done. All checksums agree.");
    }
  }

  show(invitation());
  const screen = page(
    "Benchmark",
    h("p", {}, ABOUT),
    actions(start, startQuick, stop, save),
    progress,
    status,
    results,
    legend(),
  );
  screen.classList.add("bench");
  root.append(screen);
  return () => running?.abort();
}
