import { Worker } from "node:worker_threads";
import type { Command } from "commander";
import type { Position } from "../../../engine/position.ts";
import { formatCount } from "../../../formats/figures.ts";
import type { Movement } from "../../../search/movement.ts";
import { parsePerftQuery } from "../../../search/queries.ts";
import { CoreSearch } from "../../../search/search.ts";
import { readBoardArgument } from "../../board-argument.ts";
import {
  addSearchFlags,
  backendFlag,
  parseThreadsFlag,
  type SearchFlags,
  searchOptionsOf,
} from "../../flags.ts";
import { Progress } from "../../progress.ts";
import { onThreads } from "../../threads.ts";
import type { PerftJobs } from "./perft.worker.ts";

/** With this many each, the threads end close together. */
const POSITIONS_A_THREAD = 64;
/** A count of so few pieces is over before a thread has started. */
const SHORT_QUEUE = 3;

interface Flags extends SearchFlags {
  queue: string;
  threads: string;
}

/** The first pieces are played here, and the threads share the positions that they lead to. */
async function countOnThreads(
  search: CoreSearch,
  [start, movement]: [Position, Movement],
  threads: number,
  onProgress: (done: number, nodes: number) => void,
): Promise<number> {
  if (threads === 1 || start.queue.length <= SHORT_QUEUE) return search.perft(start, movement, onProgress);
  let positions = [start];
  while (positions.length < POSITIONS_A_THREAD * threads && positions[0]?.queue.length > SHORT_QUEUE)
    positions = positions.flatMap((position) => search.perftStep(position, movement));
  const work = {
    backend: search.backend,
    movement,
    positions: positions.map((position) => position.toPlain()),
    taken: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const shares: number[] = [];
  const nodes: number[] = [];
  const sum = (parts: number[]): number => parts.reduce((total, part) => total + part, 0);
  const create = (): Worker => new Worker(new URL("./perft.worker.js", import.meta.url));
  await onThreads<PerftJobs>(Math.min(threads, positions.length), create, async (thread, index) => {
    nodes[index] = await thread.run("count", work, {
      onProgress(done, counted = 0) {
        shares[index] = done;
        nodes[index] = counted;
        onProgress(sum(shares), sum(nodes));
      },
    });
  });
  return sum(nodes);
}

async function perft({ queue, board, page, backend, threads, json, ...movement }: Flags): Promise<void> {
  const threadCount = parseThreadsFlag(threads);
  const rows = await readBoardArgument(board, page);
  const search = await CoreSearch.load({ backend });
  const progress = new Progress();
  const query = parsePerftQuery({ board: rows, queue, ...searchOptionsOf(movement) });
  const nodes = await countOnThreads(search, query, threadCount, (done, counted) =>
    progress.show(done, () => `${formatCount(counted)} nodes`),
  );
  const { ms } = progress;
  progress.clear();
  const speed = `${(nodes / ms / 1000).toFixed(1)} million a second`;
  console.log(
    json
      ? JSON.stringify({ nodes, ms, backend: search.backend })
      : `${formatCount(nodes)} nodes in ${formatCount(Math.round(ms))} ms: ${speed} on ${search.backend}`,
  );
}

export function define(command: Command): void {
  addSearchFlags(command.requiredOption("--queue <pieces>", "up to 10 piece letters, such as IOLJSZT"))
    .addOption(backendFlag())
    .option("--threads <count>", "how many threads share the count", "1")
    .option("--json", "print { nodes, ms, backend }")
    .action(perft);
}
