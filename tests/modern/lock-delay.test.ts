import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { bottom, play } from "../support/play.ts";
import { edit, repeat } from "../support/position.ts";

const wiggle = (count, wait = "") =>
  Array.from({ length: count }, (_, move) => `${wait} ${move % 2 ? "right" : "left"}`).join(" ");

describe.each(engines)("lock delay on $backend", (engine) => {
  const start = (options) => engine.createGame({ queue: "TT", gravity: 0, ...options });
  const locked = (game, moves) => play(game, moves).pieces === 1;

  it("locks after 500 ms on the ground, with gravity off too", () => {
    const game = start();
    expect([locked(game, "9000 sonic 499"), locked(game, "1")]).toEqual([false, true]);
  });

  it.each(["left", "cw", "half"])("restarts the time after a %s that succeeds", (move) => {
    const game = start();
    expect([locked(game, `sonic 400 ${move} 499`), locked(game, "1")]).toEqual([false, true]);
  });

  it("does not restart it after one that fails", () => {
    const game = start({ board: ["GGG...GGG."] });
    expect(locked(game, "sonic 400 left right 100")).toBe(true);
  });

  it("allows 15 resets, and locks at once with the last", () => {
    const game = start();
    expect([locked(game, `sonic ${wiggle(14, 499)}`), locked(game, "left")]).toEqual([false, true]);
  });

  it("does not count moves made before the piece touches down", () => {
    expect(locked(start(), `${wiggle(40)} sonic ${wiggle(14)}`)).toBe(false);
  });

  it("renews the resets at a new lowest row", () => {
    const game = start({ board: ["...G......"] });
    expect(locked(game, `sonic ${wiggle(12)} right sonic right right ${wiggle(12)}`)).toBe(false);
    expect(locked(game, "left")).toBe(true);
  });

  it("counts resets from an upward kick, though the piece has not touched down", () => {
    const game = edit(start({ queue: "I" }), { Y: 1, LowestY: 0 });
    play(game, `cw ${wiggle(14)}`);
    expect(bottom(game)).toBe(1);
    expect(locked(game, "sonic")).toBe(true);
  });

  it("refuses an upward kick when no resets are left", () => {
    const turned = (ResetsUsed) => {
      const game = edit(start({ queue: "I" }), { Y: 1, LowestY: 0, Touched: 1, ResetsUsed });
      return new Set(play(game, "cw").piece.cells.map(([x]) => x)).size === 1;
    };
    expect([turned(14), turned(15)]).toEqual([true, false]);
  });

  it("refuses one that leaves the lowest cell where it was, since a loop of such turns would undo a fall", () => {
    const climb = (ResetsUsed) => {
      const board = [".......G..", "......G...", "...G......", "..........", "....G....."];
      const game = edit(start({ queue: "I", board }), { X: 5, Y: 1, LowestY: 0, Touched: 1, ResetsUsed });
      return play(game, "cw cw left half").piece.cells[0];
    };
    expect(climb(0)).toEqual([5, 2]);
    expect(climb(15)).not.toEqual([5, 2]);
  });

  it.each(["left right", "cw", "ccw", "half", "cw ccw", "left cw", "right ccw cw", "half cw left"])(
    "locks every piece, however long the player repeats: %s",
    (moves) => {
      for (const queue of "IOTSZJL") {
        for (const board of [[], repeat(8, "GG....GGGG")]) {
          const game = start({ queue, board, gravity: 20 });
          for (let round = 0; round < 400 && game.view().pieces === 0; round++) play(game, `${moves} 20`);
          expect(game.view().pieces, queue).toBe(1);
          game.dispose();
        }
      }
    },
  );
});
