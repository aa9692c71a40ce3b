// Long work, such as reading a replay or solving a field, is written as a job, so that a page or a command
// can show its progress and stop it.

import { refuse } from "./arguments.ts";

/** Does a little work at each step, and yields how much of the whole is done, from 0 to 1. */
export type Job<Result> = Generator<number, Result, void>;

export interface JobOptions {
  /** Once it is aborted, the job stops and its promise rejects. */
  signal?: AbortSignal;
  /** Hears how much is done, from 0 to 1, whenever the job pauses. A short job never does. */
  onProgress?: (done: number) => void;
}

const SLICE_MS = 12;

export function stopped(): Error {
  return Object.assign(new Error("the work was stopped"), { code: "stopped" });
}

/** A job that is one of `count` equal parts of a larger one. */
export function* partOf<Result>(index: number, count: number, job: Job<Result>): Job<Result> {
  try {
    for (let step = job.next(); ; step = job.next()) {
      if (step.done) return step.value;
      yield (index + step.value) / count;
    }
  } finally {
    job.return(undefined as never);
  }
}

/** Runs a job to its end without a pause. */
export function finish<Result>(job: Job<Result>): Result {
  for (let step = job.next(); ; step = job.next()) if (step.done) return step.value;
}

/** Lets waiting input and drawing go first. A timer would wait a whole second in a hidden tab. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

/** Runs a job in slices, each shorter than a frame. A job that is stopped still runs its `finally` blocks. */
export async function runJob<Result>(job: Job<Result>, options: JobOptions = {}): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  try {
    while (!options.signal?.aborted) {
      const step = job.next();
      if (step.done) return step.value;
      if (performance.now() < sliceEnd) continue;
      options.onProgress?.(step.value);
      await pause();
      sliceEnd = performance.now() + SLICE_MS;
    }
    throw stopped();
  } finally {
    job.return(undefined as never);
  }
}

/** For the options of a public call. */
export function checkJobOptions({ signal, onProgress }: { signal?: unknown; onProgress?: unknown }): void {
  if (signal !== undefined && !(signal instanceof AbortSignal)) refuse("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
}
