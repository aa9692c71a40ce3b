import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { printableLines } from "../../src/cli/terminal.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { bitfall } from "../support/cli.ts";

const NAME = "A\u009bB\u202eC";
const folder = mkdtempSync(join(tmpdir(), "bitfall-names-"));
afterAll(() => rmSync(folder, { recursive: true }));

const [replay, bot] = [join(folder, "names.bitfall"), join(folder, "bot.mjs")];
const battle = decodeReplay(readFileSync("tests/samples/v2-battle.bitfall"));
writeFileSync(replay, encodeReplay({ ...battle, names: battle.names.map(() => NAME) }));
writeFileSync(
  bot,
  `console.log(JSON.stringify({ type: "info", name: "${NAME}" })); console.error("${NAME}");`,
);
const match = ["match", "--a", `"${process.execPath}" "${bot}"`, "--b", "level:1", "--games", "1"];

test.each([
  ["verify", ["verify", replay]],
  ["review", ["review", replay]],
  ["a refusal of review", ["review", replay, "--player", "9"]],
  ["match", match],
  ["match --json", [...match, "--json"]],
  ["a missing file", ["verify", NAME]],
  ["an unknown flag", ["perft", "--queue", "I", `--${NAME}`]],
  ["a line that the bot cannot read", ["bot"], NAME],
])("%s shows a name's control characters harmlessly", (_, args, input = "") => {
  const { stdout, stderr } = bitfall(args, input);
  expect(stdout + stderr).toContain(String.raw`B\u202eC`);
  expect(stdout + stderr).not.toMatch(/[\u009b\u202e]/);
});

test("JSON still holds the name", () => {
  expect(JSON.parse(bitfall([...match, "--json"]).stdout).results[0].names[0]).toContain("B\u202eC");
});

test("a drawing keeps its lines and colours, and nothing can hide text or move the cursor", () => {
  const drawing = "\x1b[7mTT\x1b[27m\n\x1b[30;48;5;51mI\x1b[0m";
  expect(printableLines(`${drawing}\x1b[8m\x1b[2J\r`)).toBe(drawing + String.raw`\u001b[8m\u001b[2J\u000d`);
});
