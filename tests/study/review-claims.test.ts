// Each reason is checked against a plain grid, which shares no code with the review.

import { expect, it } from "vitest";
import { loadEngine } from "../../src/api/index.ts";
import { Position } from "../../src/engine/position.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { Coach } from "../../src/study/review/coach.ts";
import { reasonFor } from "../../src/study/review/reasons.ts";

const [engine, search, coach] = await Promise.all([loadEngine(), loadSearch(), Coach.load()]);

/** The field once a piece has locked and its rows have gone. Cells keep the names that they had before. */
function fieldAfter(board, piece = []) {
  const grid = Array.from({ length: 40 }, (_, y) => [...(board.at(-1 - y) ?? "..........")]);
  for (const [x, y] of piece) grid[y][x] = "*";
  const left = grid.filter((row) => row.includes("."));
  const above = ([x, y]) =>
    grid.flatMap((row, at) => (at > y && left.includes(row) && row[x] !== "." ? row[x] : []));
  const isEmpty = ([x, y]) => grid[y][x] === ".";
  return {
    above,
    isEmpty,
    isCovered: (cell) => isEmpty(cell) && above(cell).length > 0,
    isUnderPiece: (cell) => isEmpty(cell) && above(cell).includes("*"),
    isGarbage: ([, y]) => grid[y].includes("G"),
    lines: grid.length - left.length,
    garbage: left.filter((row) => row.includes("G")).length,
    height: left.findLastIndex((row) => row.some((cell) => cell !== ".")) + 1,
  };
}

const all = (cells, holds) => cells.length > 0 && cells.every(holds);
// biome-ignore format: a table
const CLAIMS = {
  coversGarbageHole: ({ cells }, { now, played }) => all(cells, (cell) => now.isGarbage(cell) && played.isUnderPiece(cell)),
  buriesHole: ({ cells }, { now, played }) =>
    all(cells, (cell) => now.isCovered(cell) && played.isEmpty(cell) && played.above(cell).length > now.above(cell).length),
  coversCells: ({ cells }, { now, played }) => all(cells, (cell) => !now.isCovered(cell) && played.isUnderPiece(cell)),
  sealsCells: ({ cells }, { played }) => all(cells, played.isCovered),
  blocksWell: ({ cells }, { now, played }) => !now.isCovered(cells[0]) && played.isUnderPiece(cells[0]),
  leavesHole: ({ cells }, { now, played, better }) =>
    all(cells, (cell) => now.isCovered(cell) && played.isCovered(cell) && !better.isEmpty(cell)),
  missesGarbage: ({ lines }, { played, better }) => played.garbage - better.garbage === lines,
  missesClear: ({ lines }, { played, better }) => played.lines === 0 && better.lines === lines,
  missesSpin: ({ lines }, { better }) => better.lines === lines,
  stacksHigh: ({ height }, { now, played }) => played.height === height && height > now.height,
  stacksOnTop: (_, { played, better }) => played.height > better.height,
  makesGap: ({ cells }, { played }) => cells.every((cell) => played.isEmpty(cell) && !played.isCovered(cell)),
};

it("what a reason says of the boards is true, for moves from every turn of many games", () => {
  const checked = new Set();
  const untrue = [];
  for (let seed = 1; seed <= 12; seed++) {
    const goal = ["dig", "dig", "attack", "clean"][seed % 4];
    const random = seededRandom(seed);
    const game = engine.createGame({ seed, gravity: 0, ...(goal === "dig" && { goal: { dig: 100 } }) });
    for (let turn = 0; turn < 40 && game.view().status === "playing"; turn++) {
      const { board, piece, next, hold, combo, chain } = game.view();
      const position = {
        board,
        queue: piece.type + next,
        hold,
        canHold: true,
        combo,
        chain,
        incoming: 0,
        rules: "standard",
      };
      const better = search.suggest({ ...position, nodes: 300 });
      const moves = search
        .placements({ board, piece: piece.type })
        .map(({ cells, spin }) => ({ piece: piece.type, hold: false, cells, spin }));
      for (const played of moves.filter(() => random() < 0.2)) {
        const reason = reasonFor(coach, goal, Position.parse(position), { played, better });
        const fields = {
          now: fieldAfter(board),
          played: fieldAfter(board, played.cells),
          better: fieldAfter(board, better.cells),
        };
        if (CLAIMS[reason.id]?.(reason, fields) === false)
          untrue.push(JSON.stringify({ reason, board, played: played.cells }));
        checked.add(reason.id);
      }
      game.play(random() < 0.15 ? moves[Math.floor(random() * moves.length)] : better);
    }
    game.dispose();
  }
  expect(untrue.slice(0, 3), `${untrue.length} untrue`).toEqual([]);
  expect(Object.keys(CLAIMS).filter((id) => !checked.has(id))).toEqual([]);
});
