import { describe, expect, test } from "vitest";
import { toFumen } from "../../src/api/formats.ts";
import { loadSolver } from "../../src/api/solver.ts";
import { trimLink } from "../../src/formats/link.ts";
import { describeRefusal } from "../../src/study/solver/refusals.ts";
import { EXAMPLES } from "../../src/web/screens/solver/examples.ts";
import { groupsOf } from "../../src/web/screens/solver/failing.ts";
import { parsePaste, pastedPage } from "../../src/web/screens/solver/paste.ts";
import { ASKS, BLANK, parseProblem, queriesOf, routeOf } from "../../src/web/screens/solver/problem.ts";

const solver = await loadSolver();
const opened = (route) => parseProblem(trimLink(route).replace("#/solver/", ""));
const pasted = (ask, text) => ({ ...BLANK, ask, ...pastedPage(ask, parsePaste(ask, text), 0).changes });

describe("an address", () => {
  test("of the release opens whole", () => {
    const route =
      "#/solver/pattern=I%2C*p4&board=GGG_____GG-GGG____GGG&lines=6&hold=false&hardDropsOnly=true&kicks=srs%2B&halfTurns=true";
    const problem = opened(route);
    expect(queriesOf(problem).clear).toEqual({
      board: ["GGG.....GG", "GGG....GGG"],
      pattern: "I,*p4",
      lines: 6,
      hold: false,
      hardDropsOnly: true,
      kicks: "srs+",
      halfTurns: true,
    });
    expect(routeOf(problem)).toBe(route);
  });

  test.each(ASKS.flatMap((ask) => EXAMPLES[ask]))(
    "holds the example %s, which has an answer",
    async (_, problem) => {
      expect(opened(routeOf(problem))).toEqual(problem);
      const { ask } = problem;
      const answer = await solver[ask === "clear" ? "percent" : ask](queriesOf(problem)[ask]);
      expect(answer.solved ?? answer.covered ?? answer.solutions.length).toBeGreaterThan(0);
    },
  );

  test("keeps how a fumen splits one colour into pieces", async () => {
    // Drawn, the four I pieces could stand too, and upright ones would bear the O.
    const stack = (rows) => Array(rows).fill("IIII......");
    const flat = (y) => ({ board: stack(y), piece: { type: "I", cells: [0, 1, 2, 3].map((x) => [x, y]) } });
    const cells = [4, 5].flatMap((y) => [0, 1].map((x) => [x, y]));
    const problem = pasted(
      "cover",
      toFumen([...[0, 1, 2, 3].map(flat), { board: stack(4), piece: { type: "O", cells } }]),
    );
    const { cover } = queriesOf(opened(routeOf({ ...problem, pattern: "IIOII;IIIIO", hold: false })));
    expect((await solver.cover(cover)).failed).toEqual(["IIOII"]);
  });

  test.each([
    ["ask=cover&board=IIII______~000100200", "do not match"],
    ["ask=cover&board=IIII______~000100200900", "do not match"],
    ["board=GG________&board=GGG_______", "more than one field"],
    ["save=Q", "save must be"],
    ["ask=cover&mode=tsq", "mode must be"],
  ])("%s is refused", (text, message) => expect(() => parseProblem(text)).toThrow(message));
});

test("a shape comes in the screen's colours, from a comment's colours or a file's marks", () => {
  const rowsOf = (text) => pasted("setup", text).drawings[0].board.toText();
  expect(rowsOf(toFumen([{ board: ["ZZSSI....."], comment: "-f z -m s" }]))).toEqual(["IIOOG....."]);
  expect(rowsOf("**..+X____")).toEqual(["IIOOTG...."]);
});

test("failing queues are grouped by the first piece in which they differ, the largest group first", () => {
  expect(groupsOf(["IJO", "ISL", "IST", "IZO"])).toEqual([["ISL", "IST"], ["IJO"], ["IZO"]]);
});

test.each([
  ["percent", { board: ["G........."], pattern: "T" }, "cannot fill 39 empty cells"],
  ["percent", { board: ["G.........", "GGG......."], lines: 1, pattern: "T" }, "above the lines"],
  ["percent", { board: ["GGGGGGGGGG"], lines: 1, pattern: "T" }, "The board is full"],
  ["percent", { pattern: "T" }, "This takes 10 pieces, and each queue has only 1."],
  ["percent", { pattern: "TI;T" }, "The first has 2 pieces, and a later one 1."],
  ["percent", { pattern: " " }, "Type a queue"],
  ["percent", { pattern: "***********" }, "Name some of the pieces"],
  ["saves", { board: ["GGGGGG...."], lines: 1, pattern: "I" }, "queues of 2 pieces"],
  ["cover", { pattern: "T" }, "no pieces to place"],
  ["cover", { board: ["TTTT......"], pattern: "T" }, "whole T pieces"],
  ["cover", { board: Array(16).fill("IIII......"), pattern: "I" }, "15 pieces at most"],
  ["setup", { fill: "I", pattern: "T" }, "Paint the cells to fill"],
  ["setup", { board: Array(13).fill("I........."), fill: "I", pattern: "T" }, "lowest 12 lines"],
])("a refusal of %s is put in a player's words (%#)", async (name, query, words) => {
  expect(describeRefusal(await solver[name](query).catch((error) => error))).toContain(words);
});

const O = ["OO........", "OO........"];
test.each([
  ["clear", "GG.GG\nGG", "Line 1 must be 10 cells wide, and it has 5."],
  ["clear", `${toFumen([{ board: O }])} ${toFumen([{}])}`, "Paste only one."],
  ["clear", `${toFumen([{}])} -p *p7`, "Take “-p” away."],
  ["clear", toFumen([{ rises: true }]), "Page 1 raises or mirrors the board"],
  ["clear", "20\nGG........", "clears 16 lines at most"],
  [
    "cover",
    toFumen([{ piece: { type: "I", cells: [0, 1, 2, 3].map((x) => [x, 0]) } }, { board: O }]),
    "Page 2 does not follow",
  ],
])("a paste for %s is refused in a player's words (%#)", async (ask, text, words) => {
  const error = await Promise.resolve()
    .then(() => pasted(ask, text))
    .catch((error) => error);
  expect(describeRefusal(error)).toContain(words);
});

test("a programmer's message never reaches a player, and a bad pattern is quoted where it goes wrong", async () => {
  expect(describeRefusal(new RangeError("x must be a whole number"))).toBe(
    "That cannot be read. Copy all of it again.",
  );
  const error = await solver.percent({ pattern: "I,*p9" }).catch((error) => error);
  expect(describeRefusal(error, "I,*p9")).toContain("at “p9”");
});
