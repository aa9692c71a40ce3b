// The solver searches here, so that no frame waits for it.

import type { JobOptions } from "../../engine/job.ts";
import { serveJobs } from "../../engine/worker.ts";
import { loadSolver } from "../../study/solver/solver.ts";
import type { ClearQuery, SolveQuery } from "../../study/solver/types.ts";

const loading = loadSolver();

const jobs = {
  percent: async (query: ClearQuery, job: JobOptions) => (await loading).percent({ ...query, ...job }),
  saves: async (query: ClearQuery, job: JobOptions) => (await loading).saves({ ...query, ...job }),
  paths: async (query: ClearQuery, job: JobOptions) => (await loading).paths({ ...query, ...job }),
  solve: async (query: SolveQuery, job: JobOptions) => (await loading).solve({ ...query, ...job }),
};
export type SolverJobs = typeof jobs;

serveJobs(self, jobs);
