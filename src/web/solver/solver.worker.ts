// The solver searches here, so that no frame waits for it.

import { SolverError } from "../../study/solver/error.ts";
import { loadSolver } from "../../study/solver/solver.ts";
import { messageOf } from "../widgets/format.ts";
import type { Reply, Request } from "./client.ts";

const loading = loadSolver();
const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data: { id, ask } }: MessageEvent<Request>) => {
  if (!ask) return running.get(id)?.abort();
  const stopper = new AbortController();
  running.set(id, stopper);
  const query = { ...ask.query, signal: stopper.signal, onProgress: (done: number) => reply({ id, done }) };
  try {
    reply({ id, result: await (await loading)[ask.name](query as never) });
  } catch (error) {
    const refusal = error instanceof SolverError ? { code: error.code, values: error.values } : undefined;
    reply({ id, error: messageOf(error), refusal });
  }
  running.delete(id);
};
