import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Button } from "#spec/rules.ts";
import { cellsAt } from "../../src/engine/cells.ts";
import { BUTTONS, PIECES } from "../../src/engine/names.ts";
import { Position } from "../../src/engine/position.ts";
import { Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { countFinesse } from "../../src/study/finesse/finesse.ts";
import { pressesIn, shortestRoute } from "../../src/study/finesse/finesse-route.ts";
import { engines } from "../support/engines.ts";
import { rows } from "../support/play.ts";
import { tap } from "../support/tap.ts";
import { tapKeys } from "./keys.ts";

const [engine] = engines;

const SLOT = rows`
  GG........
  G...GGGGGG
  GG.GGGGGGG`;

function wastedIn(options, moves, play = tapKeys) {
  const recorded = new RecordedGame(engine, { seed: 1, gravity: 0, ...options });
  const time = play(recorded, moves);
  recorded.game.advanceTo(time);
  const count = countFinesse(engine, recorded.recording());
  expect(count.pieces).toBe(recorded.game.view().pieces);
  expect(count.pieces).toBeGreaterThan(0);
  recorded.game.dispose();
  return count.wasted;
}

describe("the short way on an empty board", () => {
  const pressesByColumn = (piece, rotation, columns) =>
    Array.from({ length: columns }, (_, x) => {
      const cells = cellsAt(PIECES.indexOf(piece), rotation, x, 0);
      return pressesIn(shortestRoute(engine, new Position({}), { piece, cells, spin: "none" }));
    }).join("");

  // Worked from the rules: a tap moves one column, a held press goes to the wall.
  test.each([
    ["O", 0, "122101221"],
    ["I", 0, "1210121"],
    ["I", 1, "2222112222"],
    ["T", 0, "12101221"],
    ["T", 1, "223212332"],
    ["T", 2, "34323443"],
    ["T", 3, "232123322"],
    ["S", 1, "222112322"],
  ])("%s in rotation %i takes %s presses, column by column", (piece, rotation, presses) => {
    expect(pressesByColumn(piece, rotation, presses.length)).toBe(presses);
  });
});

describe("wasted presses", () => {
  test.each([
    ["holding to the wall", "O", "farLeft hardDrop", 0],
    ["tapping to the wall", "O", "left left left left hardDrop", 3],
    ["three turns for one", "T", "cw cw cw hardDrop", 2],
    ["turning an O", "O", "cw hardDrop", 1],
    ["turning an S upside down", "S", "cw cw hardDrop", 2],
    ["two turns, without a half turn", "T", "cw cw hardDrop", 0],
    ["a half turn", "T", "half hardDrop", 0],
    ["a half turn and back", "T", "half cw hardDrop", 1],
    ["a soft drop", "T", "left sonic hardDrop", 0],
    ["moves before a hold", "TO", "left cw hold hardDrop", 0],
    ["moves before a refused hold", "TO", "hold left right hold hardDrop", 2],
    ["a piece that locks by itself", "O", "left right sonic 600", 2],
    ["each piece apart", "OO", "left right hardDrop farLeft hardDrop", 2],
  ])("%s", (_, queue, moves, wasted) => {
    expect(wastedIn({ queue }, moves)).toBe(wasted);
  });

  test.each([
    ["a drag to the wall", "O", "left left left left hardDrop", 0],
    ["a turn and a drag part way", "T", "cw right right right hardDrop", 0],
    ["a drag too far and back", "O", "left left left left right hardDrop", 1],
    ["three taps for one", "T", "cw cw cw left left hardDrop", 2],
  ])("by gestures, %s", (_, queue, moves, wasted) => {
    expect(wastedIn({ queue }, moves, tap)).toBe(wasted);
  });

  test("a spin is allowed the presses that a spin takes", () => {
    expect(wastedIn({ board: SLOT, queue: "T" }, "left ccw sonic ccw hardDrop")).toBe(0);
    expect(wastedIn({ board: SLOT, queue: "T" }, "left left cw sonic cw hardDrop")).toBe(1);
  });

  test("a spin into a place that a plain drop reaches is not wasteful", () => {
    const board = [".GGGGGGGGG"];
    expect(wastedIn({ board, queue: "T" }, "farLeft sonic cw hardDrop")).toBe(0);
  });

  test("a tuck is allowed its last shift", () => {
    const board = ["GGGG......", "..........", ".........."];
    expect(wastedIn({ board, queue: "O" }, "sonic farLeft hardDrop")).toBe(0);
    expect(wastedIn({ board, queue: "O" }, "sonic left left left left hardDrop")).toBe(3);
  });

  test("a drop from above need not use the stack as a stop", () => {
    expect(wastedIn({ board: ["GG........"], queue: "O" }, "left left hardDrop")).toBe(0);
  });

  test("a tuck part way down is not judged", () => {
    const board = ["GGGG......", "..........", "..........", "GGGG......", "GGGG......"];
    expect(wastedIn({ board, queue: "O" }, `${"step ".repeat(17)} left left left hardDrop`)).toBe(0);
  });

  test("a piece that gravity has landed is allowed the way along the stack", () => {
    // From above, holding left and tapping back would do. Along the floor the held press falls into the pit.
    const board = ["..GGGGGGGG"];
    const moves = "left left left hardDrop";
    expect(wastedIn({ board, queue: "O" }, moves)).toBe(1);
    expect(wastedIn({ board, queue: "O", gravity: Infinity }, moves)).toBe(0);
  });

  test("the short way to any placement gets there in a real game, and wastes nothing", async () => {
    const search = await loadSearch();
    const row = fc.stringMatching(/^[.G]{10}$/).filter((text) => text.includes("."));
    let tucks = 0;
    fc.assert(
      fc.property(fc.array(row, { maxLength: 5 }), fc.constantFrom(...PIECES), (board, piece) => {
        for (const placement of search.placements({ board, piece })) {
          const route = shortestRoute(engine, Position.parse({ board }, []), { piece, ...placement });
          if (!route) continue;
          if (route.includes("softDrop")) tucks++;
          const options = { seed: 1, board, queue: piece, gravity: 0, handling: { das: 100, arr: 10 } };
          const recorded = new RecordedGame(engine, options);
          const locks = [];
          recorded.game.onLock((lock) => locks.push(lock));
          tapKeys(recorded, `${route.join(" ").replaceAll("softDrop", "sonic")} hardDrop`);
          expect(locks).toMatchObject([placement]);
          expect(countFinesse(engine, recorded.recording()).wasted).toBe(0);
          recorded.game.dispose();
        }
      }),
      { numRuns: 40 },
    );
    expect(tucks).toBeGreaterThan(10);
  });

  test("any edges at all are counted, and never as more than were pressed", () => {
    const edge = fc.tuple(fc.nat(200), fc.nat(Edge.StepDown));
    fc.assert(
      fc.property(fc.nat(), fc.array(edge, { minLength: 100, maxLength: 200 }), (seed, edges) => {
        const recorded = new RecordedGame(engine, { seed, level: 1 + (seed % 20), spins: "all" });
        for (const [wait, next] of edges) recorded.act(recorded.game.state.time + wait, next);
        const { pieces, faults, wasted } = countFinesse(engine, recorded.recording());
        expect(pieces).toBe(recorded.game.view().pieces);
        expect(faults).toBeLessThanOrEqual(Math.min(pieces, wasted));
        expect(wasted).toBeLessThanOrEqual(
          edges.filter(([, next]) => next < BUTTONS.length || next >= Edge.PressCharged).length,
        );
        recorded.game.dispose();
      }),
      { numRuns: 40 },
    );
  });
});

test("a direction that a countdown had partly charged is one press", () => {
  const held = (recorded) => {
    const edges = [
      [0, Edge.Press],
      [60, Edge.Release],
      [60, Edge.PressCharged],
      [300, Edge.Release],
    ];
    for (const [time, edge] of edges) recorded.act(time, edge + Button.Left);
    recorded.act(310, Edge.Press + Button.HardDrop);
    return 310;
  };
  expect(wastedIn({ queue: "O" }, "", held)).toBe(0);
});

describe("under other rules", () => {
  test("a hold that the rules refuse does not start the count again", () => {
    expect(wastedIn({ queue: "OO", rules: { hold: false } }, "left right hold hardDrop")).toBe(2);
  });

  test("the short way starts from the rules' own spawn", () => {
    // Only a piece that spawns above this wall can cross it.
    const board = Array(23).fill("...G......");
    const options = { board, queue: "O", rules: { spawnRow: 25, lockOut: false } };
    expect(wastedIn(options, "left left left left hardDrop")).toBe(3);
  });
});

test("the keys of a game include holds, drops and the presses before a hold", () => {
  const recorded = new RecordedGame(engine, { seed: 1, gravity: 0, queue: "TOI" });
  const { Left, Right, Hold, Cw, SoftDrop, HardDrop } = Button;
  const buttons = [Left, Hold, Right, Right, HardDrop, Cw, SoftDrop, HardDrop];
  for (const [index, button] of buttons.entries()) {
    recorded.act(100 * index, Edge.Press + button);
    recorded.act(100 * index + 20, Edge.Release + button);
  }
  expect(countFinesse(engine, recorded.recording())).toMatchObject({ pieces: 2, keys: buttons.length });
  recorded.game.dispose();
});
