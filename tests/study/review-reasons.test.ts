import { describe, expect, it } from "vitest";
import { Board } from "../../src/engine/board.ts";
import { Position } from "../../src/engine/position.ts";
import { Coach } from "../../src/study/review/coach.ts";
import { reasonAhead, reasonFor } from "../../src/study/review/reasons.ts";
import { describeReason } from "../../src/study/review/words.ts";
import { cells, repeat } from "../support/position.ts";

const coach = await Coach.load();

/** A move is written as "T 3,1 2,2 3,2 4,2", with "spin" after a full spin. */
function moveOf(text, queue) {
  const [, piece, at, spin] = /^(\w) ([\d, ]+?)( spin)?$/.exec(text);
  return { piece, hold: piece !== queue[0], cells: cells(at), spin: spin ? "full" : "none" };
}

function reasonOf({ goal = "attack", played, better, ...given }) {
  const [first, second] = [played, better].map((text) => moveOf(text, given.queue));
  return reasonFor(coach, goal, Position.parse(given), { played: first, better: second });
}

const SLOT = ["LLL.......", "LL...LLLLL", "LLL.LLLLLL"];
const WELL = repeat(4, "LLLLLLLLL.");
const SPIN = "T 3,0 2,1 3,1 4,1 spin";
const QUAD = "I 9,0 9,1 9,2 9,3";
const SINGLE = {
  board: ["LLLLLL...."],
  queue: "IOOO",
  played: "I 0,1 1,1 2,1 3,1",
  better: "I 6,0 7,0 8,0 9,0",
};

// Each has the words, a choice of which they are true, and the least change that makes them false.
// biome-ignore format: a table
const CASES = [
  ["topsOut", "ends the game, when another move survives",
    { board: repeat(20, "LLLLLLLL.."), queue: "OO", played: "O 4,20 5,20 4,21 5,21", better: "O 8,0 9,0 8,1 9,1" },
    { board: repeat(10, "LLLLLLLL.."), played: "O 4,10 5,10 4,11 5,11" }],
  ["coversCells", "covers two cells",
    { board: ["LL........", "LL........"], queue: "OI", played: "O 1,2 2,2 1,3 2,3", better: "O 2,0 3,0 2,1 3,1" },
    { played: "O 0,2 1,2 0,3 1,3" }],
  ["sealsCells", "shuts in one empty cell",
    { board: ["..L.......", "LLLLLL...."], queue: "ZI", played: "Z 4,1 5,1 3,2 4,2", better: "Z 8,0 9,0 7,1 8,1" },
    { board: ["LLLLLL...."] }],
  ["missesSpin", "passes up the T-spin double",
    { board: SLOT, queue: "TO", played: "T 7,2 8,2 9,2 8,3", better: SPIN },
    { goal: "clean" }],
  ["blocksSpin", "blocks the T-spin double",
    { board: SLOT, queue: "OT", played: "O 4,2 5,2 4,3 5,3", better: "O 8,2 9,2 8,3 9,3" },
    { played: "O 7,2 8,2 7,3 8,3" }],
  ["missesSetup", "misses the chance to set up a T-spin double",
    { board: ["LL...LLLLL", "LLL.LLLLLL"], queue: "LT", played: "L 7,2 8,2 9,2 9,3", better: "L 0,2 1,2 2,2 2,3" },
    { queue: "LO" }],
  ["wastesT", "spends the T, which could be kept for a T-spin",
    { board: ["LL...LLLLL", "LLL.LLLLLL"], queue: "TO", hold: "J", played: "T 7,2 8,2 9,2 8,3", better: "J 0,2 1,2 2,2 0,3" },
    { better: "J 7,2 8,2 9,2 7,3" }],
  ["blocksWell", "blocks the well",
    { board: WELL, queue: "OI", played: "O 8,4 9,4 8,5 9,5", better: "O 0,4 1,4 0,5 1,5" },
    { played: "O 7,4 8,4 7,5 8,5" }],
  ["fillsWell", "fills the well without a quad",
    { board: WELL.slice(2), queue: "JI", hold: "L", played: "L 9,0 9,1 9,2 8,2", better: "J 0,2 1,2 2,2 0,3" },
    { goal: "clean" }],
  ["wastesI", "spends the I, which could be kept for a quad",
    { board: ["..LLLLLLL.", "..LLLLLLL.", ...WELL.slice(2)], queue: "IT", hold: "O", played: "I 2,4 3,4 4,4 5,4", better: "O 0,2 1,2 0,3 1,3" },
    { better: "O 2,4 3,4 2,5 3,5" }],
  ["missesClear", "clears nothing, when a quad is ready",
    { board: WELL, queue: "IO", played: "I 0,4 1,4 2,4 3,4", better: QUAD },
    { better: "I 4,4 5,4 6,4 7,4" }],
  ["missesClear", "clears nothing, when a single is ready", { ...SINGLE, goal: "dig" }, { goal: "attack" }],
  ["missesCancel", "passes up a clear that cancels one incoming line",
    { board: ["L.........", ...repeat(2, "LLLLLLLL..")], queue: "OI", incoming: 3, played: "O 1,2 2,2 1,3 2,3", better: "O 8,0 9,0 8,1 9,1" },
    { incoming: 0 }],
  ["missesGarbage", "leaves one row of garbage that could be cleared now",
    { ...SINGLE, board: ["GGGGGG...."] }, { board: SINGLE.board }],
  ["coversGarbageHole", "stacks over the garbage hole",
    { board: ["GGGG.GGGGG"], queue: "OI", goal: "dig", played: "O 4,1 5,1 4,2 5,2", better: "O 0,1 1,1 0,2 1,2" },
    { played: "O 5,1 6,1 5,2 6,2" }],
  ["buriesHole", "buries a hole deeper",
    { board: ["LLL.......", "L.LLLLLLLL"], queue: "OI", played: "O 0,2 1,2 0,3 1,3", better: "O 8,1 9,1 8,2 9,2" },
    { board: ["LLL.......", "LLLLLLLLL."] , better: "O 3,1 4,1 3,2 4,2" }],
  ["leavesHole", "leaves a covered cell that could be filled now",
    { board: ["LL........", "L........."], queue: "IO", played: "I 6,0 7,0 8,0 9,0", better: "I 1,0 2,0 3,0 4,0" },
    { better: "I 2,0 3,0 4,0 5,0" }],
  ["breaksBackToBack", "breaks the back-to-back chain",
    { ...SINGLE, chain: 1, played: SINGLE.better, better: SINGLE.played }, { chain: 0 }],
  ["breaksCombo", "ends a combo that could go on", { ...SINGLE, combo: 2 }, { combo: 0 }],
  ["stacksHigh", "raises the stack to 14 rows",
    { board: repeat(10, "LLLLL....."), queue: "IO", played: "I 0,10 0,11 0,12 0,13", better: "I 5,0 5,1 5,2 5,3" },
    { board: repeat(2, "LLLLL....."), played: "I 0,2 0,3 0,4 0,5" }],
  ["makesGap", "makes another narrow gap, two cells deep",
    { board: repeat(2, "....LLLLL."), queue: "OI", played: "O 1,0 2,0 1,1 2,1", better: "O 2,0 3,0 2,1 3,1" },
    { played: "O 0,0 1,0 0,1 1,1" }],
  ["stacksOnTop", "builds on the high ground, while a lower place is open",
    { board: repeat(2, "LLLL......"), queue: "OI", played: "O 0,2 1,2 0,3 1,3", better: "O 4,0 5,0 4,1 5,1" },
    { played: "O 8,0 9,0 8,1 9,1" }],
  ["leavesNoPlace", "leaves no clean place for the coming O",
    { board: ["L.L.L.L.L."], queue: "TO", played: "T 9,0 9,1 9,2 8,1", better: "T 1,0 0,1 1,1 2,1" },
    { queue: "TI" }],
  ["roughens", "leaves a rougher surface",
    { queue: "IO", played: "I 4,0 4,1 4,2 4,3", better: "I 6,0 7,0 8,0 9,0" },
    { played: "I 0,0 1,0 2,0 3,0" }],
];

describe.each(CASES)("%s: %s", (id, words, choice, change) => {
  it("is the reason where it is true", () => {
    const reason = reasonOf(choice);
    expect([reason.id, describeReason(reason)]).toEqual([id, words]);
  });

  it("is not where it is false", () => {
    expect(reasonOf({ ...choice, ...change }).id).not.toBe(id);
  });
});

it("points at the covered cells", () => {
  expect(reasonOf(CASES[1][2]).cells).toEqual(cells("2,0 2,1"));
});

it("does not count a cell that the move's own clear uncovers", () => {
  const choice = { board: ["LLLLLL....", "LLLLLLL.LL"], queue: "IO", played: "I 6,1 7,1 8,1 9,1" };
  expect(reasonOf({ ...choice, better: "I 0,2 1,2 2,2 3,2" }).id).toBe("weakerFollowUp");
});

it("does not blame the roof of a T-spin for the cell under it", () => {
  const board = ["LL...LLLLL", "LLL.LLLLLL"];
  const choice = { board, queue: "JT", played: "J 0,2 1,2 2,2 0,3", better: "J 7,2 8,2 9,2 7,3" };
  expect(reasonOf(choice).id).not.toBe("coversCells");
  expect(reasonOf({ ...choice, goal: "clean" }).id).toBe("coversCells");
});

it("compares what two lines of play clear, and only if the better clears more", () => {
  const [idle, clears] = [SINGLE.played, SINGLE.better].map((text) => [
    { board: Board.parse(SINGLE.board), move: moveOf(text, "I") },
  ]);
  expect(reasonAhead(idle, clears)).toMatchObject({ id: "clearsLess", pieces: 1, lines: 0, betterLines: 1 });
  expect(reasonAhead(clears, idle)).toBeUndefined();
  expect(reasonAhead(idle, idle)).toBeUndefined();
});
