import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { play } from "../support/play.ts";
import { cells, repeat } from "../support/position.ts";

describe.each(engines)("the end of a game on $backend", (engine) => {
  const start = (options) => engine.createGame({ gravity: 0, ...options });

  it("is lost when a piece spawns on the stack, from the start or from hold too", () => {
    expect(play(start({ board: repeat(19, "....G....."), queue: "OO" }), "hardDrop").status).toBe("lost");
    expect(start({ board: repeat(21, "....G.....") }).view().status).toBe("lost");
    expect(play(start({ board: repeat(21, "......G..."), queue: "OI" }), "hold").status).toBe("lost");
  });

  it("is lost when a piece locks wholly above the visible field, and not when partly", () => {
    const statusOn = (height) => {
      const game = start({ board: repeat(height, "G........."), queue: "OO" });
      game.place({ cells: cells(`0,${height} 1,${height} 0,${height + 1} 1,${height + 1}`) });
      return game.view().status;
    };
    expect([statusOn(19), statusOn(20)]).toEqual(["playing", "lost"]);
  });

  it("judges that before rows clear", () => {
    const game = start({ board: ["GGG....GGG", ...repeat(20, "....G.....")], queue: "I" });
    expect(play(game, "hardDrop")).toMatchObject({ status: "lost", lines: 0 });
    game.restore(game.snapshot());
    expect(game.view().board[0]).toBe("GGGIIIIGGG");
  });

  it("is lost when garbage pushes a cell past the top", () => {
    const statusAfter = (lines) => {
      const game = start({ board: repeat(38, "G.........") });
      game.receive(lines);
      return play(game, "500 hardDrop").status;
    };
    expect([statusAfter(2), statusAfter(3)]).toEqual(["playing", "lost"]);
  });

  it("is won at a goal of lines, passed or met", () => {
    const statusFor = (lines) =>
      play(start({ board: repeat(2, "GGGG..GGGG"), queue: "O", goal: { lines } }), "hardDrop").status;
    expect([1, 2, 3].map(statusFor)).toEqual(["won", "won", "playing"]);
  });

  it("is won at the very millisecond of a goal of time", () => {
    const game = start({ goal: { ms: 120_000 } });
    expect(play(game, "119999").status).toBe("playing");
    expect(play(game, "5000")).toMatchObject({ status: "won", time: 120_000 });
  });

  it("then has no piece, and neither time nor input changes it", () => {
    const game = engine.createGame({ seed: 1 });
    expect(play(game, "2000000000")).toMatchObject({ status: "lost", piece: null, ghost: [] });
    const before = game.snapshot();
    play(game, "left cw hold softDrop hardDrop 1000");
    game.press("right");
    game.receive(3);
    game.stepDown();
    game.place({ cells: cells("0,0 1,0 2,0 3,0") });
    expect(game.snapshot()).toEqual(before);
  });

  it("runs to 2³¹ − 1 ms, and refuses to go further", () => {
    const game = start({ levelEvery: 1 });
    game.press("left");
    game.advance(2 ** 31 - 1);
    expect(() => game.advance(1)).toThrow(/ms must be a whole number from 0 to 0/);
    expect(game.view()).toMatchObject({ status: "playing", time: 2 ** 31 - 1, level: 2 ** 31 - 1 });
  });
});
