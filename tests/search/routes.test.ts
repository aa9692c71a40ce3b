import fc from "fast-check";
import { expect, test } from "vitest";
import { rows } from "../support/play.ts";
import { locksOf, queries, searches, startGame } from "./support.ts";

const [search] = searches;
const square = (x, y) => [
  [x, y],
  [x + 1, y],
  [x, y + 1],
  [x + 1, y + 1],
];

test.each(searches)("each route from $backend, played on a game, gives its placement and spin", (search) => {
  let listed = 0;
  let routed = 0;
  fc.assert(
    fc.property(queries, (query) => {
      for (const placement of search.placements(query)) {
        const route = search.route({ ...query, placement });
        listed++;
        if (route === null) continue;
        routed++;
        expect(locksOf(startGame(query), route)).toEqual([placement]);
      }
    }),
    { numRuns: 25 },
  );
  expect(routed / listed).toBeGreaterThan(0.99);
});

test("a route presses the fewest buttons, as early as it can", () => {
  expect(search.route({ piece: "O", placement: { cells: square(4, 0) } })).toEqual(["hardDrop"]);
  const board = rows`
    GG........
    ..........
    ..........`;
  const falls = Array(19).fill("stepDown");
  expect(search.route({ board, piece: "O", placement: { cells: square(1, 0) } })).toEqual([
    "left",
    "left",
    ...falls,
    "left",
    "hardDrop",
  ]);
});

test("a route does not fall just to save a shift with a kick", () => {
  const cells = [
    [7, 2],
    [6, 3],
    [7, 3],
    [7, 4],
  ];
  const route = search.route({ board: ["GGG...GGGG", "GGGG.GGGGG"], piece: "T", placement: { cells } });
  expect(route.toSorted()).toEqual(["ccw", "hardDrop", "right", "right", "right"]);
});

test("the same cells can be reached with a spin or without", () => {
  const query = { board: [".GGGGGGGGG"], piece: "T" };
  const cells = [
    [0, 0],
    [0, 1],
    [1, 1],
    [0, 2],
  ];
  for (const spin of ["none", "mini"]) {
    const route = search.route({ ...query, placement: { cells, spin } });
    expect(locksOf(startGame(query), route)).toEqual([{ cells, spin }]);
  }
  expect(search.route({ ...query, placement: { cells, spin: "full" } })).toBeNull();
});

test("cells that are sealed off, filled or in the air have no route", () => {
  const board = ["GGGGGGGGG.", "G..GGGGGG.", "G..GGGGGG."];
  for (const cells of [square(1, 0), square(4, 0), square(4, 9)]) {
    expect(search.route({ board, piece: "O", placement: { cells } })).toBeNull();
  }
  expect(() => search.route({ piece: "T", placement: { cells: square(0, 0) } })).toThrow(
    /shape of the piece/,
  );
});
