import { parentPort } from "node:worker_threads";
import type { Backend } from "../../../engine/backend.ts";
import { type PlainPosition, Position } from "../../../engine/position.ts";
import { serveJobs, type WorkerJobOptions } from "../../../engine/worker.ts";
import type { Movement } from "../../../search/movement.ts";
import { CoreSearch } from "../../../search/search.ts";

const REPORT_EVERY_MS = 100;

interface SharedCount {
  backend: Backend;
  movement: Movement;
  positions: PlainPosition[];
  /** Shared by the threads: how many positions they have taken. */
  taken: Int32Array;
}

/** Takes the next position until none is left. It reports this thread's part of the whole. */
async function count(work: SharedCount, { onProgress }: Required<WorkerJobOptions>): Promise<number> {
  const { backend, movement, positions, taken } = work;
  const search = await CoreSearch.load({ backend });
  let nodes = 0;
  let nextReport = 0;
  for (let finished = 0; ; finished++) {
    const next = positions[Atomics.add(taken, 0, 1)];
    if (!next) return nodes;
    nodes += search.perft(Position.parse(next), movement, (done, counted) => {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + REPORT_EVERY_MS;
      onProgress((finished + done) / positions.length, nodes + counted);
    });
  }
}

export type PerftJobs = { count: typeof count };

serveJobs(parentPort, { count });
