import { benchJobs } from "../../../bench/sampler.ts";
import { serveJobs } from "../../../engine/worker.ts";

serveJobs(self, benchJobs);
