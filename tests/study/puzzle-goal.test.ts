import { describe, expect, it } from "vitest";
import { CoreEngine } from "../../src/engine/engine.ts";
import { formatGoal, GoalJudge, parseGoal } from "../../src/study/puzzles/goal.ts";
import { describeGoal } from "../../src/study/puzzles/words.ts";
import { cells } from "../support/position.ts";

const engine = await CoreEngine.load();

/** The verdict after each move. */
function verdicts(goal, options, moves, pieces = undefined) {
  const game = engine.createGame({ seed: 1, gravity: 0, ...options });
  const judge = new GoalJudge(game, { goal: parseGoal(goal), pieces });
  const heard = moves.map((move) => {
    const [text, more] = typeof move === "string" ? [move] : move;
    game.play({ cells: cells(text), ...more });
    return judge.verdict;
  });
  game.dispose();
  return heard.join(" ");
}

describe("a goal's text", () => {
  it.each([
    ["perfect-clear", "perfect-clear", "Clear the whole board"],
    [" PC ", "perfect-clear", "Clear the whole board"],
    ["T-Spin Double", "t-spin-2", "Make a T-spin double"],
    ["tst", "t-spin-3", "Make a T-spin triple"],
    ["combo: 4", "combo-4", "Clear lines with 4 pieces in a row"],
    ["dig", "dig-1", "Clear 1 grey line"],
    ["lines 40\r\n", "lines-40", "Clear 40 lines"],
  ])("%j is %s", (text, short, words) => {
    const goal = parseGoal(text);
    expect([formatGoal(goal), describeGoal(goal), parseGoal(short)]).toEqual([short, words, goal]);
  });

  it.each([
    ["", /goal must be one of perfect-clear, t-spin N/],
    ["constructor", /goal must be one of/],
    ["t-spin 4", /t-spin with a number from 1 to 3; got "t-spin 4"/],
    ["dig 0", /dig with a number from 1 to 40/],
    ["quad 2", /quad with no number/],
  ])("%j is refused", (text, cause) => expect(() => parseGoal(text)).toThrow(cause));
});

describe("the judge", () => {
  const FLAT = "0,0 1,0 2,0 3,0";
  const twoRows = { board: ["....LLLJJJ", "....GGGGGG"], queue: "III" };
  const slot = { board: ["GG........", "G...GGGGGG", "GG.GGGGGGG"], queue: "T" };
  const IN_SLOT = "2,0 1,1 2,1 3,1";

  it.each([
    ["perfect-clear", 2, "playing solved"],
    ["perfect-clear", 1, "failed failed"],
    ["lines 2", undefined, "playing solved"],
    ["combo 2", 2, "playing solved"],
    ["dig 1", 2, "solved solved"],
    ["dig 2", 2, "playing failed"],
    ["quad", 2, "playing failed"],
    ["tuck", 2, "playing failed"],
    ["hold", 2, "playing failed"],
  ])("follows two singles for %s in %s pieces", (goal, pieces, expected) => {
    expect(verdicts(goal, twoRows, [FLAT, FLAT], pieces)).toBe(expected);
  });

  it("counts a combo only while it is unbroken", () => {
    expect(verdicts("combo 2", twoRows, [FLAT, "6,1 7,1 8,1 9,1", FLAT], 3)).toBe("playing failed failed");
  });

  it("plays on after a broken combo only while enough pieces are left for another", () => {
    const idle = "6,2 7,2 8,2 9,2";
    expect([2, 3, undefined].map((pieces) => verdicts("combo 2", twoRows, [idle], pieces))).toEqual([
      "failed",
      "playing",
      "playing",
    ]);
  });

  it("wants a full spin with enough lines", () => {
    const spun = (goal, spin) => verdicts(goal, slot, [[IN_SLOT, { spin }]], 1);
    expect([spun("tsd", "full"), spun("tsd", "mini"), spun("tsd", "none"), spun("tst", "full")]).toEqual([
      "solved",
      "failed",
      "failed",
      "failed",
    ]);
  });

  it("knows a tuck and a hold", () => {
    expect(verdicts("tuck", { board: ["GG........", "G........."], queue: "I" }, ["1,0 2,0 3,0 4,0"])).toBe(
      "solved",
    );
    expect(verdicts("hold", { queue: "OI" }, [[FLAT, { hold: true }]])).toBe("solved");
  });

  it("takes locks back with a snapshot", () => {
    const game = engine.createGame({ gravity: 0, ...twoRows });
    const judge = new GoalJudge(game, { goal: parseGoal("lines 1"), pieces: 1 });
    const start = game.snapshot();
    game.play({ cells: cells("6,2 7,2 8,2 9,2") });
    expect([judge.verdict, judge.piecesLeft]).toEqual(["failed", 0]);
    game.restore(start);
    expect([judge.verdict, judge.piecesLeft]).toEqual(["playing", 1]);
    game.play({ cells: cells(FLAT) });
    expect(judge.verdict).toBe("solved");
  });

  it("fails a game that tops out", () => {
    const game = engine.createGame({ seed: 1 });
    const judge = new GoalJudge(game, { goal: parseGoal("quad") });
    while (game.state.playing) {
      game.press("hardDrop");
      game.release("hardDrop");
    }
    expect(judge.verdict).toBe("failed");
  });
});
