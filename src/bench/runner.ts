// Runs each workload on a worker for each backend, one at a time and in turn, and sums up the samples.

import { BACKENDS, type Backend, canRun } from "../engine/backend.ts";
import type { JobWorker } from "../engine/worker.ts";
import {
  type CallStyle,
  doesOneJob,
  isWasmOnly,
  type Measurement,
  MODES,
  type Report,
  TASKS,
  type TaskId,
  type WorkloadReport,
  workloadName,
} from "./catalogue.ts";
import type { benchJobs, Sample } from "./sampler.ts";
import { median, quantile } from "./statistics.ts";

interface RunOptions {
  quick: boolean;
  platform: string;
  /** Starts a worker that serves `benchJobs`. */
  startWorker(): JobWorker<typeof benchJobs>;
  /** Hears the share done, from 0 to 1, and the workload in hand. */
  onProgress?(done: number, name: string): void;
  onWorkload?(workload: WorkloadReport): void;
  /** Ends the run at once, with the workloads that are complete. */
  signal?: AbortSignal;
}

interface Schedule {
  /** The warm-up ends after this many rounds in which no backend got faster, or at its limit. */
  calmRounds: number;
  mostWarmUps: number;
  rounds: number;
  ms: number;
}

const FULL: Schedule = { calmRounds: 5, mostWarmUps: 30, rounds: 11, ms: 60 };
const QUICK: Schedule = { calmRounds: 3, mostWarmUps: 15, rounds: 5, ms: 20 };
/** A smaller gain than this is noise, not a compiler at work. */
const LEAST_GAIN = 1.05;

/** A round has a sample from each backend. */
type Round = Sample[];

/** Engines compile hot code again in several steps, and WebKit takes far longer over it than the others. */
function isWarm(warmUps: Round[], { calmRounds, mostWarmUps }: Schedule): boolean {
  if (warmUps.length <= calmRounds) return false;
  const settled = warmUps[0].every((_, backend) => {
    const rates = warmUps.map((round) => round[backend].opsPerSecond);
    return Math.max(...rates.slice(-calmRounds)) <= LEAST_GAIN * Math.max(...rates.slice(0, -calmRounds));
  });
  return settled || warmUps.length >= mostWarmUps;
}

function resultsOf(backends: Backend[], timed: Round[]): Measurement[] {
  const twin = backends.indexOf("ts");
  const samplesOf = (index: number): number[] => timed.map((round) => round[index].opsPerSecond);
  return backends.map((backend, index) => {
    const samples = samplesOf(index);
    const rate = median(samples);
    return {
      backend,
      opsPerSecond: Math.round(rate),
      checksum: timed[0][index].checksum,
      spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / rate,
      ratio: twin < 0 ? null : rate / median(samplesOf(twin)),
      samples: samples.map(Math.round),
    };
  });
}

export async function runBenchmark(options: RunOptions): Promise<Report> {
  const { quick, platform, signal } = options;
  const schedule = quick ? QUICK : FULL;
  const { rounds, ms } = schedule;
  const backends = BACKENDS.filter(canRun);
  const backendsFor = (task: TaskId, mode: CallStyle): Backend[] =>
    backends.filter((backend) => backend !== "ts" || !isWasmOnly(task, mode));
  const plan = TASKS.flatMap(({ id, unit }) =>
    MODES.map((mode) => ({ name: workloadName(id, mode), task: id, mode, unit })),
  ).filter(({ task, mode }) => backendsFor(task, mode).length > 0);
  const report: Report = { version: 1, platform, quick, workloads: [], wasmOnly: [] };
  const checksums = new Map<string, number>();

  const workers = backends.map(options.startWorker);
  try {
    for (const [done, entry] of plan.entries()) {
      const { name, task, mode } = entry;
      const runners = backendsFor(task, mode);
      const warmUps: Round[] = [];
      const timed: Round[] = [];
      while (timed.length < rounds) {
        options.onProgress?.((done + timed.length / rounds) / plan.length, name);
        const round: Round = [];
        for (let turn = 0; turn < runners.length; turn++) {
          // Each round starts with another backend, so that none always follows the same one.
          const index = (warmUps.length + timed.length + turn) % runners.length;
          const backend = runners[index];
          const worker = workers[backends.indexOf(backend)];
          round[index] = await worker.run("sample", { backend, task, mode, ms }, { signal });
        }
        (isWarm(warmUps, schedule) ? timed : warmUps).push(round);
      }
      const job = doesOneJob(task) ? task : name;
      const expected = checksums.get(job) ?? warmUps[0][0].checksum;
      checksums.set(job, expected);
      const agreed = [...warmUps, ...timed]
        .flat()
        .every(({ checksum, steady }) => steady && checksum === expected);
      const workload = { ...entry, agreed, results: resultsOf(runners, timed) };
      (isWasmOnly(task, mode) ? report.wasmOnly : report.workloads).push(workload);
      options.onWorkload?.(workload);
    }
  } catch (error) {
    if (!signal?.aborted) throw new Error(`the benchmark could not run: ${(error as Error).message}`);
  } finally {
    for (const worker of workers) void worker.end();
  }
  return report;
}
