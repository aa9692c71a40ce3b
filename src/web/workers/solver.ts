// The page's side of the solver's worker.

import { canRun } from "../../engine/backend.ts";
import { type JobWorker, WorkerError, type WorkerJobOptions } from "../../engine/worker.ts";
import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import type { AnswerNote } from "../../study/solver/notes.ts";
import type { Solver } from "../../study/solver/types.ts";
import { SolverError } from "../../study/solver/types.ts";
import { pageWorker } from "./page-worker.ts";
import type { SolverJobs } from "./solver.worker.ts";
import workerUrl from "./solver.worker.ts?worker&url";

let worker: JobWorker<SolverJobs> | undefined;

/** Why this browser can have no solver, as a sentence for the player, if that is so. */
export function whyNoSolver(): string | undefined {
  return canRun("scalar")
    ? undefined
    : t("The solver needs WebAssembly, which is switched off in this browser.");
}

/** Starts the page's one worker ahead of the first question. If it fails, the next question starts another. */
export function startSolver(): JobWorker<SolverJobs> {
  if (!worker || worker.ending) worker = pageWorker(workerUrl);
  return worker;
}

async function ask<Name extends keyof SolverJobs>(
  name: Name,
  {
    signal,
    onProgress,
    onSolutions: onPart,
    ...query
  }: Parameters<SolverJobs[Name]>[0] & { onSolutions?: WorkerJobOptions["onPart"] },
): Promise<Awaited<ReturnType<SolverJobs[Name]>>> {
  const reason = whyNoSolver();
  if (reason) throw new PlayerError(reason);
  try {
    return await startSolver().run(name, query as never, { signal, onProgress, onPart });
  } catch (error) {
    if (error instanceof WorkerError) throw new PlayerError(t("The solver could not start."), error);
    const { code, message, values } = error as SolverError;
    throw code ? new SolverError(code, message, values) : error;
  }
}

/** The library's solver, but in the worker, and with its notes as codes. */
export const solver: Pick<Solver<AnswerNote>, keyof SolverJobs> = {
  percent: (query) => ask("percent", query),
  saves: (query) => ask("saves", query),
  paths: (query) => ask("paths", query),
  cover: (query) => ask("cover", query),
  setup: (query) => ask("setup", query),
  solve: (query) => ask("solve", query),
};
