// Jobs on Node's threads.

import type { Worker } from "node:worker_threads";
import { type Jobs, JobWorker, WorkerError } from "../engine/worker.ts";

/** Takes a new worker whose file calls `serveJobs`. */
export function startThread<Served extends Jobs>(worker: Worker): JobWorker<Served> {
  return new JobWorker((hear, fail) =>
    worker
      .on("message", hear)
      .on("error", ({ message }: Error) => fail(new WorkerError("crashed", message)))
      .on("exit", (status) =>
        fail(new WorkerError("exited", `a thread ended early, with status ${status}`, { status })),
      ),
  );
}

/** Gives `work` each of so many threads, and ends them all when it is done, or as soon as one fails. */
export async function onThreads<Served extends Jobs>(
  count: number,
  create: () => Worker,
  work: (thread: JobWorker<Served>, index: number) => Promise<void>,
): Promise<void> {
  const threads = Array.from({ length: count }, () => startThread<Served>(create()));
  try {
    await Promise.all(threads.map(work));
  } finally {
    await Promise.all(threads.map((thread) => thread.end()));
  }
}
