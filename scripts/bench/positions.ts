// What a programmer gets through the built entries: `after`, `route`, the tree, matches, perft and frames. Given
// another built checkout, it takes turns with that and gives the ratios.
// npm run build && npx tsx scripts/bench/positions.ts [CHECKOUT]

import type * as MainEntry from "../../src/api/index.ts";
import type * as MatchEntry from "../../src/api/match.ts";
import type * as SearchEntry from "../../src/api/search.ts";
import { median } from "../../src/bench/statistics.ts";
import { formatRate } from "../../src/bench/wording.ts";
import { importBuilt } from "./built.ts";

/** Does some work, and returns how much. */
type Work = () => number | Promise<number>;

const [ROUNDS, ROUND_MS, PIECES, MATCH_PIECES] = [7, 250, 60, 300];
const PRESETS = ["standard", "league"] as const;

const { loadEngine } = await importBuilt<typeof MainEntry>("index");
const { loadSearch, createTree } = await importBuilt<typeof SearchEntry>("search");
const { playMatch } = await importBuilt<typeof MatchEntry>("match");
const search = await loadSearch();
const tree = await createTree();

function movesOf({ placements }: SearchEntry.Search, position: SearchEntry.Position): SearchEntry.Move[] {
  return [position.queue[0], position.hold ?? position.queue[1]].flatMap((letter, holds) => {
    const piece = letter as SearchEntry.Piece;
    return placements({ ...position, piece }).map(({ cells, spin }) => ({
      piece,
      hold: holds > 0,
      cells,
      spin,
    }));
  });
}

/** The stacks of a weak player under garbage, which have holes and overhangs. */
const positions: SearchEntry.Position[] = [];
for (const rules of PRESETS) {
  const a: MatchEntry.PlayerFunction = (own) => {
    positions.push(own);
    return search.suggest({ ...own, nodes: 1 });
  };
  await playMatch({ a, b: "level:2", games: 2, seed: 1, maxPieces: PIECES, rules });
}
const cases = positions.map((position) => ({ position, moves: movesOf(search, position) }));

/** Both players' moves in a match, so that they can be played again at no cost. */
const script: (SearchEntry.Move | null)[] = [];
const scripted = { seed: 1, maxPieces: MATCH_PIECES };
const note: MatchEntry.PlayerFunction = (own) =>
  script[script.push(search.suggest({ ...own, nodes: 500 })) - 1];
await playMatch({ ...scripted, a: note, b: note });

async function worksOf(checkout?: string): Promise<Record<string, Work>> {
  const engine = await (await importBuilt<typeof MainEntry>("index", checkout)).loadEngine();
  const built = await (await importBuilt<typeof SearchEntry>("search", checkout)).loadSearch();
  const matches = await importBuilt<typeof MatchEntry>("match", checkout);
  const sum = <Item>(items: Item[], count: (item: Item) => number): number =>
    items.reduce((total, item) => total + count(item), 0);
  const plainLoop: Work = () =>
    sum(positions, (position) =>
      sum(movesOf(built, position), (move) => Number(!!built.after({ ...position, move }))),
    );
  const afters = cases.flatMap(({ position, moves }) => moves.map((move) => ({ ...position, move })));
  const routes = cases.flatMap(({ position, moves }) =>
    moves.filter(({ hold }) => !hold).map((placement) => ({ ...position, placement })),
  );
  return {
    "children by `placements` and `after`": plainLoop,
    // A build with no tree has only the plain loop.
    "children by the tree": checkout
      ? plainLoop
      : () => sum(positions, (position) => tree.expand(tree.reset(position))),
    "`after`": () => sum(afters, (query) => Number(!!built.after(query))),
    "`route`": () => sum(routes, (query) => Number(!!built.route(query))),
    async "moves of `playMatch`"() {
      let played = 0;
      const next: MatchEntry.PlayerFunction = () => script[played++];
      await matches.playMatch({ ...scripted, a: next, b: next });
      return played;
    },
    "nodes of `suggest`": () =>
      sum(positions.slice(0, 40), (position) => (built.suggest(position) ? 30_000 : 0)),
    "nodes of `perft`": () => built.perft({ queue: "IOLJSZ" }),
    "frames of 16 ms"() {
      const game = engine.createGame({ seed: 1, level: 8, rules: { freshStart: true } });
      for (let frame = 0; frame < 100_000; frame++) game.advance(16);
      game.dispose();
      return 100_000;
    },
  };
}

async function rateOf(work: Work): Promise<number> {
  const start = performance.now();
  let done = 0;
  do done += await work();
  while (performance.now() - start < ROUND_MS);
  return (1000 * done) / (performance.now() - start);
}

const other = process.argv[2];
const builds = [await worksOf(), ...(other ? [await worksOf(other)] : [])];
const table: Record<string, object> = {};
for (const name of Object.keys(builds[0])) {
  const rounds: number[][] = [];
  // The first round is the warm-up.
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([]);
    for (const works of builds) rounds[round].push(await rateOf(works[name]));
  }
  const rates = rounds.slice(1);
  const ratios = rates.map(([own, theirs]) => own / theirs);
  table[name] = {
    "a second": formatRate(median(rates.map(([own]) => own))),
    ...(other && {
      "the other": formatRate(median(rates.map(([, theirs]) => theirs))),
      ratio: `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`,
    }),
  };
}
console.log(`${positions.length} positions, ${ROUNDS} rounds, on ${(await loadEngine()).backend}`);
console.table(table);
