// A review runs here, so that no frame waits for it.

import { type JobOptions, runJob } from "../../../engine/job.ts";
import { serveJobs } from "../../../engine/worker.ts";
import type { Replay } from "../../../replay/replay.ts";
import { Coach } from "../../../study/review/coach.ts";
import { reviewJob } from "../../../study/review/review.ts";
import type { ReviewOptions } from "../../../study/review/types.ts";

const jobs = {
  review: async ({ replay, options }: { replay: Replay; options: ReviewOptions }, job: JobOptions) =>
    runJob(reviewJob(await Coach.load(), replay, options), job),
};
export type ReviewJobs = typeof jobs;

serveJobs(self, jobs);
