import { expect, it } from "vitest";
import { featOf, Worth } from "../../src/web/field/effects/feat.ts";
import { inDanger } from "../../src/web/field/well.ts";
import { sameGame } from "../support/page.ts";

const ROOM_FOR_AN_I = ["GGG....GGG", "GGGGGGGGG."];

it.each([
  ["a single that ends a league chain of 5", { rules: "league", chain: 5, board: ROOM_FOR_AN_I }, true],
  ["a single that ends a league chain of 4", { rules: "league", chain: 4, board: ROOM_FOR_AN_I }, false],
  ["a single that ends a standard chain", { chain: 5, board: ROOM_FOR_AN_I }, false],
  ["a lock that clears nothing", { rules: "league", chain: 5 }, undefined],
  [
    "a perfect clear, which goes on with the chain",
    { rules: "league", chain: 5, board: ["GGG....GGG"] },
    false,
  ],
])("tells whether a surge is released by %s", (_, options, released) => {
  const game = sameGame({ queue: "I", ...options });
  const before = game.state.surge;
  game.press("hardDrop");
  expect(featOf(game.state, before)?.releasedSurge).toBe(released);
});

/** Stands each I of the queue in a well at the left wall, which is `depth` rows deep. */
function worthsOfWell(depth, queue, floor = ["GG.GGGGGGG"]) {
  const game = sameGame({ queue, board: [...Array(depth).fill(".GGGGGGGGG"), ...floor] });
  return Array.from(queue, () => {
    for (const button of ["ccw", ...Array(4).fill("left"), "hardDrop"]) {
      game.press(button);
      game.release(button);
    }
    return featOf(game.state, 0).worth;
  });
}

it("makes more of a clear the more it is worth", () => {
  expect([1, 2, 3].flatMap((depth) => worthsOfWell(depth, "I"))).toEqual([
    Worth.Slight,
    Worth.Fair,
    Worth.Good,
  ]);
  expect(worthsOfWell(8, "II")).toEqual([Worth.Great, Worth.Superb]);
  expect(worthsOfWell(4, "I", [])).toEqual([Worth.Perfect]);
});

it("makes more of a single as its combo grows", () => {
  const worths = [0, 3, 6, 30].map((combo) => {
    const game = sameGame({ queue: "I", combo, board: ROOM_FOR_AN_I });
    game.press("hardDrop");
    return featOf(game.state, 0).worth;
  });
  expect(worths).toEqual([Worth.Slight, Worth.Fair, Worth.Good, Worth.Superb]);
});

it.each([
  [16, 0, false],
  [17, 0, true],
  [12, 4, false],
  [12, 5, true],
  [0, 17, true],
])("tells whether a stack of %i rows with %i more to come is in danger", (height, incoming, danger) => {
  const game = sameGame({ board: Array(height).fill("G.........") });
  if (incoming > 0) game.receive(incoming);
  expect(inDanger(game.state)).toBe(danger);
});
