import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { play } from "../support/play.ts";
import { boardOf, cells, covers, edit, repeat } from "../support/position.ts";

const MAX = 2 ** 31 - 1;
const SHAPES = {
  I: cells("9,0 9,1 9,2 9,3"),
  T: cells("9,0 9,1 8,1 9,2"),
  O: cells("8,0 9,0 8,1 9,1"),
};
const FLAT_I = cells("3,0 4,0 5,0 6,0");

describe.each(engines)("scoring on $backend", (engine) => {
  /** Locks a piece that completes `lines` rows, and empties the board if it is `perfect`. */
  function clear({
    piece = "I",
    shape = SHAPES[piece],
    lines,
    spin = "none",
    perfect = false,
    level,
    fields = {},
  }) {
    const board = boardOf(perfect ? lines : 5, (x, y) => !covers(shape, x, y) && (y < lines || x === 1));
    const game = edit(engine.createGame({ board, queue: piece, level }), fields);
    game.place({ cells: shape, spin });
    expect(game.view().lastLock).toMatchObject({ lines, spin, perfect });
    return game.view();
  }
  const worth = ({ score, lastLock }) => [score, lastLock.attack];

  it.each([
    ["none", "I", "0,0 100,0 300,1 500,2 800,4"],
    ["mini", "I", "100,0 200,0 400,1 800,2 1600,4"],
    ["full", "T", "400,0 800,2 1200,4 1600,6"],
  ])("gives the points and attack of each clear with spin %s", (spin, piece, table) => {
    expect(cells(table).map((_, lines) => worth(clear({ piece, lines, spin })))).toEqual(cells(table));
  });

  it("adds for a perfect clear", () => {
    expect(worth(clear({ shape: FLAT_I, lines: 1, perfect: true }))).toEqual([100 + 800, 10]);
    expect(worth(clear({ piece: "O", lines: 2, perfect: true }))).toEqual([300 + 1200, 1 + 10]);
    expect(worth(clear({ piece: "T", lines: 3, perfect: true }))).toEqual([500 + 1800, 2 + 10]);
    expect(worth(clear({ lines: 4, perfect: true }))).toEqual([800 + 2000, 4 + 10]);
  });

  it("gives back-to-back half as much again on the clear's own points only, and one more line", () => {
    const fields = { BackToBack: 1 };
    expect(worth(clear({ lines: 4, fields }))).toEqual([1200, 5]);
    expect(worth(clear({ lines: 1, spin: "mini", fields }))).toEqual([300, 1]);
    expect(worth(clear({ lines: 0, spin: "mini", fields }))).toEqual([100, 0]);
    expect(worth(clear({ lines: 3, fields }))).toEqual([500, 2]);
    expect(worth(clear({ lines: 4, perfect: true, fields }))).toEqual([1200 + 3200, 15]);
    expect(worth(clear({ piece: "T", lines: 3, spin: "full", perfect: true, fields }))).toEqual([
      2400 + 1800,
      17,
    ]);
    expect(worth(clear({ lines: 4, fields: { ...fields, Combo: 2 } }))).toEqual([1200 + 100, 6]);
  });

  it("starts the chain with a quad or a spin that clears, and ends it only with a plain clear", () => {
    const after = (BackToBack, lines, spin) => clear({ lines, spin, fields: { BackToBack } }).backToBack;
    expect([after(0, 4), after(0, 1, "mini"), after(0, 0, "mini"), after(0, 3)]).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([after(1, 0), after(1, 0, "mini"), after(1, 1), after(1, 3)]).toEqual([true, true, false, false]);
  });

  it("counts a combo, at the level before each clear, until a lock clears nothing", () => {
    const game = engine.createGame({ board: repeat(15, "GGG....GGG"), queue: `${"I".repeat(14)}O` });
    let score = 0;
    for (const [before, attack] of [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5].entries()) {
      game.place({ cells: FLAT_I });
      score += (100 + 50 * before) * (before < 10 ? 1 : 2);
      expect(game.view()).toMatchObject({ score, combo: before + 1, lastLock: { attack } });
    }
    expect(play(game, "hardDrop")).toMatchObject({ combo: 0, lines: 14, level: 2, pieces: 15, sent: 39 });
  });

  it("multiplies clears by the level, but not drops", () => {
    expect(clear({ lines: 4, perfect: true, level: 7 }).score).toBe(2800 * 7);
    const start = () => engine.createGame({ queue: "T", level: 5, gravity: 1 });
    expect(play(start(), "hardDrop").score).toBe(2 * 19);
    expect(play(start(), "3000 sonic").score).toBe(0);
    const game = start();
    game.press("softDrop");
    expect(play(game, "150").score).toBe(3);
  });

  it("stops the score and the counters at their largest value", () => {
    const fields = { Score: MAX - 1, Lines: MAX - 1, Pieces: MAX, Combo: MAX, Sent: MAX - 1 };
    expect(clear({ lines: 4, level: MAX, fields })).toMatchObject({
      score: MAX,
      lines: MAX,
      pieces: MAX,
      combo: MAX,
      sent: MAX,
      level: MAX,
    });
  });
});
