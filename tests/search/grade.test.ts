import { describe, expect, it } from "vitest";
import { loadSearch } from "../../src/search/queries.ts";
import { rows } from "../support/play.ts";
import { cells } from "../support/position.ts";

const search = await loadSearch();
const SLOT = rows`
  GGG.......
  GG...GGGGG
  GGG.GGGGGG
  GGGGGGGG.G`;
const STEP = ["GGGG..GGG.", "GGGG..GGG."];
const gradeOf = (position, text, more = {}) =>
  search.grade({ ...position, move: { cells: cells(text), ...more } });

describe("a grade", () => {
  it("is best for a T-spin double, and shows it to a player who buries the slot", () => {
    const position = { board: SLOT, queue: "TOSZ" };
    const spin = gradeOf(position, "3,1 2,2 3,2 4,2", { spin: "full" });
    expect(spin).toMatchObject({ grade: "best", loss: 0, best: { piece: "T", spin: "full" } });
    expect(gradeOf(position, "3,3 4,3 5,3 4,4")).toMatchObject({
      grade: expect.stringMatching(/mistake|blunder/),
      best: spin.best,
    });
  });

  it.each(["attack", "dig", "clean"])(
    "tells a misdrop from the move that was meant, when the goal is %s",
    (goal) => {
      const position = { board: STEP, queue: "OJLS", hold: "Z", goal };
      expect(gradeOf(position, "4,0 5,0 4,1 5,1").grade).toMatch(/best|good/);
      expect(gradeOf(position, "5,2 6,2 5,3 6,3").grade).toMatch(/mistake|blunder/);
    },
  );

  it("is blunder for a move that loses when another would not", () => {
    const position = { board: Array(19).fill("GGGGGGGG.."), queue: "OTLJ" };
    expect(gradeOf(position, "4,19 5,19 4,20 5,20").grade).toBe("blunder");
  });

  it("minds a broken chain only when the goal is attack", () => {
    const position = { board: Array(4).fill("GGGGGGGGG."), queue: "LIO", chain: 3, rules: { hold: false } };
    const withL = (goal) => gradeOf({ ...position, goal }, "9,2 9,3 9,4 8,4").loss;
    expect(withL("attack")).toBeGreaterThan(withL("clean"));
  });

  it.each([
    [{ move: undefined }, /^move must be/],
    [{ move: { piece: "S", cells: [] } }, /^move.piece must be O, which is in play, or T by hold/],
    [{ move: { cells: cells("0,0 1,0 0,1 1,1") } }, /^move.cells must be empty/],
    [{ move: { cells: cells("0,5 1,5 0,6 1,6") } }, /^move.cells must rest/],
    [{ move: { cells: cells("4,0 5,0 4,1 5,1"), spin: "full" } }, /^move.spin must be/],
    [{ goal: "score" }, /^goal must be/],
  ])("is refused for %j", (more, message) => {
    expect(() => search.grade({ board: STEP, queue: "OT", ...more })).toThrow(message);
  });
});
