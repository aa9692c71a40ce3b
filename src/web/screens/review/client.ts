// The page's side of the review's worker.

import { canRun } from "../../../engine/backend.ts";
import { WorkerError } from "../../../engine/worker.ts";
import { pageWorker } from "../../workers/page-worker.ts";
import type { ReviewJobs } from "./review.worker.ts";
import workerUrl from "./review.worker.ts?worker&url";

/** Each review has a worker of its own, which ends with it and so gives its memory back. */
export const reviewInWorker: ReviewJobs["review"] = async (query, job) => {
  if (!canRun("scalar")) throw new Error("a review needs WebAssembly, which is switched off in this browser");
  const worker = pageWorker<ReviewJobs>(workerUrl);
  try {
    return await worker.run("review", query, job);
  } catch (error) {
    throw error instanceof WorkerError ? new Error(`the review could not start: ${error.message}`) : error;
  } finally {
    void worker.end();
  }
};
