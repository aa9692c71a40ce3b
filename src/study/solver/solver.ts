import type { LoadOptions } from "../../engine/backend.ts";
import { type Job, runJob } from "../../engine/job.ts";
import { SolverModule } from "../../search/solver.ts";
import { coverJob } from "./cover.ts";
import { percentJob, savesJob, solveJob } from "./jobs.ts";
import { pathsJob } from "./paths.ts";
import type { Solver, SolverOptions } from "./types.ts";

/** Loads a perfect-clear solver, which keeps 30 MiB of memory of its own. */
export async function loadSolver(options: LoadOptions = {}): Promise<Solver> {
  const module = await SolverModule.load(options);
  let last: Promise<unknown> = Promise.resolve();
  const inTurn =
    <Query extends SolverOptions, Result>(job: (module: SolverModule, query: Query) => Job<Result>) =>
    (query: Query): Promise<Result> => {
      // The job refuses a query that is no object.
      const result = last.then(() => runJob(job(module, query), query ?? {}));
      last = result.catch(() => {});
      return result;
    };
  return {
    backend: module.backend,
    percent: inTurn(percentJob),
    saves: inTurn(savesJob),
    paths: inTurn(pathsJob),
    cover: inTurn(coverJob),
    solve: inTurn(solveJob),
  };
}
