// The page's side of the solver's worker.

import { canRun } from "../../engine/backend.ts";
import type { JobOptions } from "../../engine/job.ts";
import { SolverError } from "../../study/solver/error.ts";
import type { Solver } from "../../study/solver/types.ts";
import workerUrl from "./solver.worker.ts?worker&url";

type Question = "saves" | "percent" | "paths" | "solve";

/** Without `ask`, it stops the request of that id. */
export interface Request {
  id: number;
  ask?: { name: Question; query: object };
}

/** An error loses its own fields on the way from a worker, so they travel beside it. */
type Failure = { error: string; refusal?: Pick<SolverError, "code" | "values"> };

export type Reply = { id: number } & ({ done: number } | { result: unknown } | Failure);

const waiting = new Map<number, (reply: Reply) => void>();
let worker: Worker | undefined;
let lastId = 0;

/** Why this browser can have no solver, as a sentence for the player, if that is so. */
export function whyNoSolver(): string | undefined {
  return canRun("scalar")
    ? undefined
    : "The solver needs WebAssembly, which is switched off in this browser.";
}

/** Starts the page's one worker ahead of the first question. If it fails, the next question starts another. */
export function startSolver(): Worker {
  if (worker) return worker;
  // The development server bundles nothing, so there the worker has to be a module.
  worker = new Worker(workerUrl, { type: import.meta.env.DEV ? "module" : "classic" });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  worker.onerror = (event) => {
    event.preventDefault();
    worker?.terminate();
    worker = undefined;
    const error = `The solver could not start: ${event.message || "its file did not load"}`;
    for (const [id, hear] of waiting) hear({ id, error });
  };
  return worker;
}

function errorOf({ error, refusal }: Failure): Error {
  return refusal ? new SolverError(refusal.code, error, refusal.values) : new Error(error);
}

function ask<Result>(name: Question, { signal, onProgress, ...query }: JobOptions): Promise<Result> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    const refusal = signal?.aborted ? "the work was stopped" : whyNoSolver();
    if (refusal) throw new Error(refusal);
    function stop(): void {
      worker?.postMessage({ id } satisfies Request);
      hear({ id, error: "the work was stopped" });
    }
    function hear(reply: Reply): void {
      if ("done" in reply) {
        onProgress?.(reply.done);
        return;
      }
      waiting.delete(id);
      signal?.removeEventListener("abort", stop);
      if ("error" in reply) reject(errorOf(reply));
      else resolve(reply.result as Result);
    }
    startSolver().postMessage({ id, ask: { name, query } } satisfies Request);
    waiting.set(id, hear);
    signal?.addEventListener("abort", stop);
  });
}

/** The library's solver, with `signal` and `onProgress`, but in the worker. */
export const solver: Pick<Solver, Question> = {
  percent: (query) => ask("percent", query),
  saves: (query) => ask("saves", query),
  paths: (query) => ask("paths", query),
  solve: (query) => ask("solve", query),
};
