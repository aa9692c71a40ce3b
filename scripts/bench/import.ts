// How long a TETR.IO or Jstris replay takes to import, beside a bare `JSON.parse` of the same bytes.
//   npx tsx scripts/bench/import.ts [FILE...]
// With no file, it makes a match of ten rounds by the bot. That has no garbage, and a key for each row of soft drop.

import { readFileSync } from "node:fs";
import { median } from "../../src/bench/statistics.ts";
import { finish } from "../../src/engine/job.ts";
import { readImport } from "../../src/import/read.ts";
import { leagueGame, matchFile } from "../../tests/import/made.ts";

const ROUNDS = 10;
const PIECES = 150;
const RUNS = 15;

function madeMatch(): Uint8Array {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    a: leagueGame(2 * round + 1, PIECES).replay,
    b: leagueGame(2 * round + 2, PIECES).replay,
  }));
  return new TextEncoder().encode(JSON.stringify(matchFile(...rounds)));
}

function processorMs(work: () => unknown): number {
  const usage = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(usage);
  return (user + system) / 1000;
}

const paths = process.argv.slice(2);
const files = paths.length > 0 ? paths.map((path) => readFileSync(path)) : [madeMatch()];

console.table(
  files.map((bytes, index) => {
    const text = (): string => new TextDecoder().decode(bytes);
    const isJson = text().startsWith("{");
    const runs = Array.from({ length: RUNS }, () => ({
      importing: processorMs(() => finish(readImport(bytes))),
      parsing: isJson ? processorMs(() => JSON.parse(text())) : Number.NaN,
    }));
    const result = finish(readImport(bytes));
    const rounds = result && "rounds" in result ? result.rounds : [];
    const games = rounds.flatMap((round) => ("games" in round ? round.games : []));
    const rounded = (figure: number): number => Number(figure.toFixed(1));
    return {
      file: paths[index] ?? "made",
      kB: Math.round(bytes.length / 1000),
      games: games.length,
      "refused rounds": rounds.filter((round) => "refused" in round).length,
      "first ms": rounded(runs[0].importing),
      "median ms": rounded(median(runs.map(({ importing }) => importing))),
      "times JSON.parse": rounded(median(runs.map(({ importing, parsing }) => importing / parsing))),
    };
  }),
);
