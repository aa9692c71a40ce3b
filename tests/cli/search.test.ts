import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bitfall } from "../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "bitfall-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const SLOT = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
const slot = fileOf("slot.txt", SLOT.join("\r\n"));

test("perft prints the count, the time and the backend", () => {
  const { stdout } = bitfall(["perft", "--queue", "iolj", "--backend", "scalar", "--json"]);
  expect(JSON.parse(stdout)).toEqual({ nodes: 188_374, ms: expect.any(Number), backend: "scalar" });
  expect(bitfall(["perft", "--queue", "IOL"]).stdout).toMatch(/^5,266 nodes in /);
});

test("perft counts the same on threads", () => {
  const count = (...flags) => JSON.parse(bitfall(["perft", "--json", ...flags]).stdout).nodes;
  expect(count("--queue", "iolJS", "--threads", "3")).toBe(3_497_187);
  // The first I can clear a row of this stack, and then the league rules let a blocked piece spawn higher.
  const tall = fileOf("tall.txt", ["GGGGGG....", ...Array(19).fill("GGGGGGGGG.")].join("\n"));
  const flags = ["--queue", "ITOSL", "--board", tall, "--rules", "league"];
  expect(count(...flags)).toBeGreaterThan(0);
  expect(count(...flags, "--threads", "2")).toBe(count(...flags));
  const blocked = fileOf("blocked.txt", Array(24).fill("GGGGGGGGG.").join("\n"));
  expect(count("--queue", "IOLJS", "--board", blocked, "--threads", "2")).toBe(0);
});

test("moves prints the board and its placements", () => {
  const { board, placements } = JSON.parse(
    bitfall(["moves", "--piece", "T", "--board", slot, "--json"]).stdout,
  );
  expect(board).toEqual(SLOT);
  expect(placements).toContainEqual({
    cells: [
      [4, 0],
      [3, 1],
      [4, 1],
      [5, 1],
    ],
    spin: "full",
  });
});

test("moves draws each placement, with its spin and its route", () => {
  const { stdout } = bitfall(["moves", "--piece", "t", "--board", slot, "--routes"]);
  expect(stdout).toContain("###TTT####");
  expect(stdout).toMatch(/\d+ spin/);
  expect(stdout).toMatch(/^\d+: cw stepDown×18 cw hardDrop$/m);
});

test.each([
  [["perft", "--queue", "IOQ"], /queue letter 3 .* got "Q"/],
  [["perft", "--queue", "IOLJSZTIOLJSZT"], /10 pieces at most/],
  [["perft", "--queue", "IOLJSZTIOLJ", "--threads", "2"], /10 pieces at most/],
  [["perft", "--queue", "I", "--threads", "0"], /--threads must be .*1 to 256/],
  [
    ["moves", "--piece", "T", "--board", fileOf("short.txt", "GGGG......\nGGG")],
    /Line 2 must be 10 cells wide/,
  ],
])("%j fails with one line", (args, message) => {
  const { status, stdout, stderr } = bitfall(args);
  expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]]);
});

test("--rules, --half-turns and --hard-drop choose how a piece may move", () => {
  const run = (...flags) => JSON.parse(bitfall([...flags, "--json"]).stdout);
  const steps = (...flags) =>
    run("moves", "--piece", "T", "--routes", ...flags).placements.flatMap(({ route }) => route);
  expect(steps("--half-turns")).toContain("half");
  expect(steps("--rules", "League")).toContain("half");
  // An O can be dropped in 9 columns. It also fits under this roof, in 2 more.
  const roof = fileOf("roof.txt", "GG........\n..........\n..........");
  expect(run("perft", "--queue", "O", "--board", roof).nodes).toBe(11);
  expect(run("perft", "--queue", "O", "--board", roof, "--hard-drop").nodes).toBe(9);
});

test.each([["perft", "--queue", "I"], ["bot"]])("%s names an unknown preset", (...command) => {
  const { status, stderr } = bitfall([...command, "--rules", "fast"]);
  expect(status).not.toBe(0);
  expect(stderr).toMatch(/--rules must be .*league.*fast/);
});
