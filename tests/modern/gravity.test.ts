import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { bottom, play } from "../support/play.ts";

const rowMs = (level) => 1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1);

describe.each(engines)("gravity on $backend", (engine) => {
  const start = (options) => engine.createGame({ queue: "TT", ...options });
  const fallenAfter = (game, ms) => {
    game.advance(ms);
    return 19 - bottom(game);
  };

  it("reaches each row in the millisecond that the formula gives, carrying fractions over", () => {
    for (let level = 1; level <= 18; level++) {
      const game = start({ level });
      for (let row = 1; row <= 19; row++) {
        const due = Math.ceil(row * rowMs(level) - 1e-6);
        expect(fallenAfter(game, due - 1 - game.view().time), `level ${level}`).toBe(row - 1);
        expect(fallenAfter(game, 1), `level ${level}`).toBe(row);
      }
    }
  });

  it("falls at once from level 19, after a shift off a ledge too", () => {
    expect(bottom(start({ level: 19 }))).toBe(0);
    const game = start({ level: 30, board: ["...G......", "...G......"] });
    expect(bottom(game)).toBe(2);
    play(game, "right");
    expect(bottom(game)).toBe(0);
  });

  it("takes a fixed gravity in rows a second, whatever the level", () => {
    expect(fallenAfter(start({ gravity: 0, level: 20 }), 1e9)).toBe(0);
    expect(fallenAfter(start({ gravity: 2.5, level: 20 }), 2000)).toBe(5);
    expect(fallenAfter(start({ gravity: 0.07 }), 100_000)).toBe(7);
    expect(fallenAfter(start({ gravity: 2000 }), 3)).toBe(6);
    expect(fallenAfter(start({ gravity: Infinity }), 0)).toBe(19);
  });

  it("starts each piece's fall afresh, and again after a landing", () => {
    const next = start();
    play(next, "900 hardDrop");
    expect([fallenAfter(next, 999), fallenAfter(next, 1)]).toEqual([0, 1]);
    const landed = start({ board: ["...G......"] });
    play(landed, "900 sonic right");
    expect([fallenAfter(landed, 999), fallenAfter(landed, 1)]).toEqual([18, 19]);
  });

  it("raises the level by time when asked, and speeds up from that moment", () => {
    const game = start({ level: 17, levelEvery: 3 });
    expect(play(game, "2").level).toBe(17);
    expect(play(game, "1").level).toBe(18);
    expect(fallenAfter(game, 2)).toBe(2);
    expect(fallenAfter(game, 1)).toBe(19);
  });

  it.each([
    [{}, 50],
    [{ gravity: 0 }, 50],
    [{ gravity: 2, handling: { softDrop: 5 } }, 100],
  ])("soft drops with %j a row every %i ms, and none at the press", (options, ms) => {
    const game = start(options);
    game.press("softDrop");
    expect([0, ms - 1, 1, 2 * ms].map((wait) => fallenAfter(game, wait))).toEqual([0, 0, 1, 3]);
    game.release("softDrop");
    expect(fallenAfter(game, 2 * ms)).toBe(3);
  });

  it("soft drops to the floor at once with Infinity, and does not lock", () => {
    const game = start({ handling: { softDrop: Infinity } });
    game.press("softDrop");
    expect(bottom(game)).toBe(0);
    expect(play(game, "499")).toMatchObject({ pieces: 0, score: 19 });
    expect(play(game, "1").pieces).toBe(1);
  });

  it("steps down one row without points or a lock", () => {
    const game = start({ gravity: 0 });
    for (let step = 0; step < 30; step++) game.stepDown();
    expect(bottom(game)).toBe(0);
    expect(game.view()).toMatchObject({ pieces: 0, score: 0 });
  });
});
