import { cpus } from "node:os";
import { Worker } from "node:worker_threads";
import type { Command } from "commander";
import { BACKEND_TITLES, isWasmOnly, type WorkloadReport } from "../../../bench/catalogue.ts";
import { runBenchmark } from "../../../bench/runner.ts";
import {
  conclusionOf,
  disagreementIn,
  formatRate,
  formatRatio,
  formatSpread,
  LEGEND,
  noiseWarning,
  verdictOf,
  WASM_ONLY,
} from "../../../bench/wording.ts";
import { BACKENDS, canRun } from "../../../engine/backend.ts";
import { ERASE_LINE } from "../../progress.ts";
import { startThread } from "../../threads.ts";

function line(name: string, unit: string, columns: string[], verdict: string): string {
  return `${name.padEnd(19)}${unit.padEnd(10)}${columns.map((text) => text.padStart(19)).join("")}  ${verdict}`.trimEnd();
}

function rowOf(workload: WorkloadReport): string {
  const columns = workload.results.map(
    (result) =>
      formatRate(result.opsPerSecond) + formatSpread(result).padStart(5) + formatRatio(result).padStart(5),
  );
  if (isWasmOnly(workload.task, workload.mode)) columns.push(WASM_ONLY);
  return line(workload.name, `${workload.unit}/s`, columns, verdictOf(workload));
}

async function bench({ quick = false, json }: { quick?: boolean; json?: boolean }): Promise<void> {
  const platform = `Node ${process.versions.node}, ${cpus()[0]?.model.trim() ?? process.arch}`;
  const progress = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(ERASE_LINE + text));
  const titles = BACKENDS.filter(canRun).map((backend) => BACKEND_TITLES[backend]);
  if (!json) console.log(`${platform}\n\n${line("Workload", "Unit", titles, "")}`);
  const report = await runBenchmark({
    quick,
    platform,
    startWorker: () => startThread(new Worker(new URL("./bench.worker.js", import.meta.url))),
    onProgress: (done, name) => progress(`${Math.floor(100 * done)}% ${name}`),
    onWorkload(workload) {
      progress("");
      if (!json) console.log(rowOf(workload));
    },
  });
  const workloads = [...report.workloads, ...report.wasmOnly];
  const disagreement = disagreementIn(workloads);
  if (json) console.log(JSON.stringify(report));
  if (disagreement) throw new Error(disagreement);
  const lines = [conclusionOf(workloads), noiseWarning(workloads), ...LEGEND, "All checksums agree."];
  if (!json) console.log(`\n${lines.filter(Boolean).join("\n")}`);
}

export function define(command: Command): void {
  command
    .option("--quick", "take fewer and shorter samples: about 15 seconds, not a minute")
    .option("--json", "print the results as JSON")
    .action(bench);
}
