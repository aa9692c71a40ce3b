import { Command } from "commander";
import type { LoadOptions } from "../engine/backend.ts";
import type { Kicks } from "../engine/types.ts";
import { formatCount } from "../formats/figures.ts";
import { backendFlag, boardFlag, kicksFlag } from "./flags.ts";

interface Options extends LoadOptions {
  queue: string;
  board?: string;
  kicks?: Kicks;
  json?: boolean;
}

const QUIET_MS = 1000;

function grouped(count: number): string {
  return formatCount(Math.round(count));
}

/** Says nothing of a short count. A terminal gets one line that changes, and a log a line now and then. */
function progressReporter(start: number): (done: number, nodes: number) => void {
  const { isTTY } = process.stderr;
  let next = start + QUIET_MS;
  return (done, nodes) => {
    const now = performance.now();
    if (now < next) return;
    next = now + (isTTY ? 200 : 2000);
    const secondsLeft = ((now - start) * (1 - done)) / done / 1000;
    const line = `${(100 * done).toFixed(1)}%: ${grouped(nodes)} nodes, about ${grouped(secondsLeft)} s to go`;
    process.stderr.write(isTTY ? `\r${line}\x1b[K` : `${line}\n`);
  };
}

async function perft({ queue, board, kicks, backend, json }: Options): Promise<void> {
  const { loadSearch } = await import("../engine/search.ts");
  const { readBoardArgument } = await import("./board-argument.ts");
  const rows = await readBoardArgument(board);
  const search = await loadSearch({ backend });
  const start = performance.now();
  const nodes = search.perft({ board: rows, queue, kicks, onProgress: progressReporter(start) });
  const ms = performance.now() - start;
  if (process.stderr.isTTY && ms >= QUIET_MS) process.stderr.write("\r\x1b[K");
  const speed = `${(nodes / ms / 1000).toFixed(1)} million a second`;
  console.log(
    json
      ? JSON.stringify({ nodes, ms, backend: search.backend })
      : `${grouped(nodes)} nodes in ${grouped(ms)} ms: ${speed} on ${search.backend}`,
  );
}

export function perftCommand(): Command {
  return new Command("perft")
    .description("count the sequences of placements for a queue")
    .requiredOption("--queue <pieces>", "up to 10 piece letters, such as IOLJSZT")
    .addOption(boardFlag())
    .addOption(kicksFlag())
    .addOption(backendFlag())
    .option("--json", "print { nodes, ms, backend }")
    .action(perft);
}
