import { parentPort, workerData } from "node:worker_threads";
import { Position } from "../engine/position.ts";
import { CoreSearch } from "../search/search.ts";
import type { PerftTally, PerftWork } from "./perft-threads.ts";

const REPORT_EVERY_MS = 100;

const { backend, movement, positions, taken }: PerftWork = workerData;
const search = await CoreSearch.load({ backend });
const tally: PerftTally = { positions: 0, nodes: 0 };
let nextReport = 0;

function onProgress(done: number, nodes: number): void {
  if (performance.now() < nextReport) return;
  nextReport = performance.now() + REPORT_EVERY_MS;
  parentPort?.postMessage({ positions: tally.positions + done, nodes: tally.nodes + nodes });
}

for (let next = Atomics.add(taken, 0, 1); next < positions.length; next = Atomics.add(taken, 0, 1)) {
  tally.nodes += search.perft(Position.parse(positions[next]), movement, onProgress);
  tally.positions++;
}
parentPort?.postMessage(tally);
