import { describe, expect, it } from "vitest";
import { engines } from "../support/engines.ts";
import { play } from "../support/play.ts";

describe.each(engines)("a game on $backend", (engine) => {
  it("clears a row, and plays itself out when left alone", () => {
    const game = engine.createGame({
      seed: 7,
      board: ["G.........", "GGG....GGG"],
      queue: "IT",
    });
    expect(play(game, "hardDrop")).toMatchObject({ board: ["G........."], lines: 1, score: 138 });
    expect(play(game, "cw left hardDrop").board).toEqual(["...T......", "...TT.....", "G..T......"]);
    game.restore(game.snapshot());
    expect(play(game, "2000000000").status).toBe("lost");
  });
});
