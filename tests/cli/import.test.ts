import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import lzString from "lz-string";
import { afterAll, expect, test } from "vitest";
import { jstrisFile, leagueGame, matchFile, newGame, soloFile, tap } from "../import/made.ts";
import { bitfall } from "../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "bitfall-import-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, file) {
  writeFileSync(join(folder, name), JSON.stringify(file));
  return join(folder, name);
}

const { played, replay } = leagueGame(1, 20);
const oneDrop = newGame(tap(1, "hardDrop"), { pieces: 1, reason: "winner" });
const falseGame = newGame(tap(1, "hardDrop"), { pieces: 2 });
const match = saved(
  "match.txt",
  matchFile({ ann: replay, bo: oneDrop }, { ann: replay, bo: falseGame }, { bo: oneDrop, ann: replay }),
);
const LEFT_OUT = 'round 2 is left out: for "bo" it stores pieces 2, but plays to 1';

test("import writes a replay that verifies, and prints each round as its file has it", () => {
  const out = join(folder, "match.bitfall");
  const { status, stdout, stderr } = bitfall(["import", match, "--out", out, "--json"]);
  expect([status, stderr]).toEqual([0, `warning: ${LEFT_OUT}\n`]);
  const ann = { name: "ann", pieces: 20, lines: played.lines, attack: played.attack, board: played.board };
  const bo = { name: "bo", pieces: 1, lines: 0, attack: 0, board: ["....OO....", "....OO...."] };
  expect(JSON.parse(stdout)).toEqual({ rounds: [[ann, bo], null, [bo, ann]] });
  expect(bitfall(["verify", out]).stdout).toMatch(/^TETR.IO match: bo leads 2–0 .*\nVerified/);
});

test("import replaces no file unasked, and writes none for a refused game", () => {
  const old = saved("old.bitfall", "old");
  expect(bitfall(["import", match, "--out", old]).stderr).toContain("add --force");
  expect(readFileSync(old, "utf8")).toBe('"old"');
  const out = join(folder, "none.bitfall");
  const { status } = bitfall(["import", saved("false.ttr", soloFile(falseGame)), "--out", out]);
  expect([status, existsSync(out)]).toEqual([1, false]);
});

test("import never replaces its own input, even by force", () => {
  const only = saved("only.ttr", soloFile(replay));
  const { status, stderr } = bitfall(["import", only, "--out", `${folder}/./only.ttr`, "--force"]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("give --out another name")]);
  expect(readFileSync(only, "utf8")).toBe(JSON.stringify(soloFile(replay)));
});

test("a replay can come from stdin, and Jstris text from the argument itself", () => {
  const text = JSON.stringify(jstrisFile([[100, 7]]));
  for (const [source, input] of [["-", text], [text], [lzString.compressToEncodedURIComponent(text)]])
    expect(bitfall(["verify", source], input).stdout).toMatch(/^Jstris Ultra: .*\nVerified/);
});

test.each(["https://jstris.jezevec10.com/replay/123", "123"])("for %s, it says what to do", (source) => {
  expect(bitfall(["verify", source]).stderr).toContain("save the replay from its game");
});

test("verify takes the file as it is, and fails if a round is left out", () => {
  expect(bitfall(["verify", saved("solo.ttr", soloFile(replay))]).status).toBe(0);
  expect(bitfall(["verify", match])).toMatchObject({ status: 1, stderr: expect.stringContaining(LEFT_OUT) });
});

test("review takes the file as it is, and numbers the rounds as it does", () => {
  expect(bitfall(["review", match, "--round", "3", "--player", "ann"]).stdout).toMatch(
    /This is ann in round 3\..*\nAccuracy/,
  );
  expect(bitfall(["review", match, "--round", "2"]).stderr).toContain("a round that was not left out");
});

test("review takes the name of a solo game's player", () => {
  const solo = saved("named.ttr", soloFile(oneDrop));
  expect(["ANN", "bo"].map((name) => bitfall(["review", solo, "--player", name]).status)).toEqual([0, 1]);
});
