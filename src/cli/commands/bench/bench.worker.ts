import { parentPort } from "node:worker_threads";
import { benchJobs } from "../../../bench/sampler.ts";
import { serveJobs } from "../../../engine/worker.ts";

serveJobs(parentPort, benchJobs);
