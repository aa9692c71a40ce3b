// Perft on several threads. The first pieces are played here, and each thread takes the next position when it is free.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Backend } from "../engine/backend.ts";
import type { PlainPosition } from "../engine/position.ts";
import type { Movement } from "../search/movement.ts";
import { parsePerftQuery } from "../search/queries.ts";
import type { CoreSearch } from "../search/search.ts";
import type { PerftQuery } from "../search/types.ts";

/** With this many each, the threads end close together. */
const POSITIONS_A_THREAD = 64;
/** A count of so few pieces is over before a thread has started. */
const SHORT_QUEUE = 3;

export interface PerftWork {
  backend: Backend;
  movement: Movement;
  positions: PlainPosition[];
  /** Shared by the threads: how many positions they have taken. */
  taken: Int32Array;
}

/** What one thread has counted so far. `positions` includes a part of the one in hand. */
export interface PerftTally {
  positions: number;
  nodes: number;
}

export async function perftOnThreads(
  search: CoreSearch,
  query: PerftQuery,
  threads: number,
): Promise<number> {
  const { onProgress } = query;
  const [start, movement] = parsePerftQuery(query);
  if (threads === 1 || start.queue.length <= SHORT_QUEUE) return search.perft(start, movement, onProgress);

  let positions = [start];
  while (positions.length < POSITIONS_A_THREAD * threads && positions[0]?.queue.length > SHORT_QUEUE)
    positions = positions.flatMap((position) => search.perftStep(position, movement));
  const workerData: PerftWork = {
    backend: search.backend,
    movement,
    positions: positions.map((position) => position.toPlain()),
    taken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const tallies: PerftTally[] = [];
  const total = (key: keyof PerftTally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const workers = Array.from({ length: Math.min(threads, positions.length) }, (_, index) =>
    new Worker(new URL("./perft.worker.js", import.meta.url), { workerData }).on("message", (tally) => {
      tallies[index] = tally;
      onProgress?.(total("positions") / positions.length, total("nodes"));
    }),
  );
  try {
    // A worker's messages all arrive before its exit, and its error rejects this.
    await Promise.all(workers.map((worker) => once(worker, "exit")));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  return total("nodes");
}
