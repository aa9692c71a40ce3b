import { type Command, Option } from "commander";
import type { LoadOptions } from "../engine/backend.ts";
import { formatCount } from "../formats/figures.ts";
import type { PerftQuery } from "../search/types.ts";
import {
  backendFlag,
  type MovementFlags,
  parseThreadsFlag,
  searchCommand,
  searchOptionsOf,
} from "./flags.ts";
import { Progress } from "./progress.ts";

interface Options extends LoadOptions, MovementFlags {
  queue: string;
  board?: string;
  page?: string;
  threads: string;
  json?: boolean;
}

async function perft({ queue, board, page, backend, threads, json, ...movement }: Options): Promise<void> {
  const threadCount = parseThreadsFlag(threads);
  const { perftOnThreads } = await import("./perft-threads.ts");
  const { CoreSearch } = await import("../search/search.ts");
  const { readBoardArgument } = await import("./board-argument.ts");
  const rows = await readBoardArgument(board, page);
  const search = await CoreSearch.load({ backend });
  const progress = new Progress();
  const query: PerftQuery = {
    board: rows,
    queue,
    ...searchOptionsOf(movement),
    onProgress: (done, counted) => progress.show(done, () => `${formatCount(counted)} nodes`),
  };
  const nodes = await perftOnThreads(search, query, threadCount);
  const { ms } = progress;
  progress.clear();
  const speed = `${(nodes / ms / 1000).toFixed(1)} million a second`;
  console.log(
    json
      ? JSON.stringify({ nodes, ms, backend: search.backend })
      : `${formatCount(nodes)} nodes in ${formatCount(Math.round(ms))} ms: ${speed} on ${search.backend}`,
  );
}

export function perftCommand(): Command {
  const pieces = new Option("--queue <pieces>", "up to 10 piece letters, such as IOLJSZT");
  return searchCommand("perft", "count the sequences of placements for a queue", pieces)
    .addOption(backendFlag())
    .option("--threads <count>", "how many threads share the count", "1")
    .option("--json", "print { nodes, ms, backend }")
    .action(perft);
}
