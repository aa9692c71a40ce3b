// Makes seeded puzzles of each kind over all levels, solves each by buttons, and times the making.
// npm run build -- wasm && npx tsx scripts/bench/puzzles.ts [puzzles of each kind]

import { quantile } from "../../src/bench/statistics.ts";
import { wholeNumber } from "../../src/engine/arguments.ts";
import { CoreEngine } from "../../src/engine/engine.ts";
import { finish } from "../../src/engine/job.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { SolverModule } from "../../src/search/solver.ts";
import { LEVELS, PUZZLE_KINDS } from "../../src/study/puzzles/course.ts";
import { makePuzzle } from "../../src/study/puzzles/maker.ts";
import { prove } from "../../src/study/puzzles/proof.ts";
import { formatPuzzle, parsePuzzle } from "../../src/study/puzzles/puzzle.ts";

const LIMIT_MS = 200;
const count = wholeNumber("the number of puzzles", Number(process.argv[2] ?? 1000), 1, 1e6);
const tools = {
  engine: await CoreEngine.load(),
  search: await CoreSearch.load(),
  solver: await SolverModule.load(),
};

/** Processor time, which other work on the machine does not add to. */
function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const rows = PUZZLE_KINDS.map((kind) => {
  const times: number[] = [];
  const texts = Array.from({ length: count }, (_, seed) => {
    const start = cpuMs();
    const puzzle = finish(makePuzzle(tools, { kind, level: 1 + (seed % LEVELS), seed }));
    times.push(cpuMs() - start);
    return formatPuzzle(puzzle);
  });
  // As a player gets it: from its link, and with the default handling.
  const solved = texts.filter((text) => prove(tools, parsePuzzle(text))).length;
  const percentile = quantile(times, 0.99);
  if (solved < count || percentile >= LIMIT_MS) process.exitCode = 1;
  const rounded = (ms: number): number => Number(ms.toFixed(1));
  return {
    kind,
    "solved by buttons": solved,
    different: new Set(texts).size,
    "mean ms": rounded(times.reduce((sum, ms) => sum + ms) / count),
    "99th percentile ms": rounded(percentile),
    "longest ms": rounded(quantile(times, 1)),
  };
});
console.log(`${count} puzzles of each kind, levels 1 to ${LEVELS}, on ${tools.search.backend}`);
console.table(rows);
