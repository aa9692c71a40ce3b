import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { bitfall, CLI } from "../support/cli.ts";
import { dayOfBilines } from "../support/long-replays.ts";

const sample = (name) => `tests/samples/v1-${name}.bitfall`;
const bytes = readFileSync(sample("sprint"));
const link = `https://example.org/#/replays/${replayToText(bytes)}`;
const folder = mkdtempSync(join(tmpdir(), "bitfall-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test("prints the result of a replay that is true", () => {
  const { status, stdout } = bitfall(["verify", sample("sprint")]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Sprint: 2:11.442 \(40 lines, 105 pieces, 14,674 points\)\nVerified/);
});

test("--json prints the final view, from a file, a saved link or a link", () => {
  const [first, ...others] = [sample("sprint"), saved("link.txt", `\ufeff${link}\r\n`), link].map((source) =>
    JSON.parse(bitfall(["verify", source, "--json"]).stdout),
  );
  expect(first).toMatchObject({
    status: "won",
    time: 131_442,
    lines: 40,
    piece: null,
    board: expect.any(Array),
  });
  expect(others).toEqual([first, first]);
});

test("--json gives each side of each round of a battle, and the BiLines console's view", () => {
  const view = (name) => JSON.parse(bitfall(["verify", sample(name), "--json"]).stdout);
  const round = [{ status: "playing" }, { status: "lost" }];
  expect(view("battle")).toMatchObject({ names: ["Ada", "Bo"], rounds: [round, round], forfeit: null });
  expect(view("bilines")).toMatchObject({ status: "lost", score: 79, hiscore: 79 });
});

test("a name cannot steer the terminal", () => {
  const battle = { ...decodeReplay(readFileSync(sample("battle"))), names: ["\x1b[2J\nVerified", "Bo"] };
  const { stdout } = bitfall(["verify", saved("names", encodeReplay(battle))]);
  expect(stdout).toMatch(/^Battle: \\u001b\[2J\\u000aVerified won/);
});

test("a replay of a day shows progress, and Ctrl+C stops it", async () => {
  // A clock that runs fast makes a line due on any machine.
  const hurry = "data:text/javascript,let now = 0; performance.now = () => (now += 100)";
  const child = spawn(process.execPath, [
    "--import",
    hurry,
    CLI,
    "verify",
    saved("day", encodeReplay(dayOfBilines())),
  ]);
  const [line] = await once(child.stderr, "data");
  expect(String(line)).toMatch(/^\d+\.\d%: (reading|verifying)/);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

function falseClaim() {
  const replay = decodeReplay(bytes);
  replay.game.result.score = 99_999;
  return saved("false", encodeReplay(replay));
}

function huge() {
  const path = saved("huge", bytes);
  truncateSync(path, 2 ** 26);
  return path;
}

test.each([
  ["does not verify: it claims score 99999, but plays to 14674", falseClaim],
  ["is cut off", () => saved("cut", bytes.subarray(0, 500))],
  [
    "is damaged",
    () =>
      saved(
        "damaged",
        bytes.map((byte, at) => (at === 500 ? ~byte : byte)),
      ),
  ],
  [
    "is from a newer Bitfall",
    () =>
      saved(
        "newer",
        bytes.map((byte, at) => (at === 3 ? 2 : byte)),
      ),
  ],
  ["is oversized", huge],
  ["not a Bitfall replay", () => "package.json"],
  ["no such file", () => join(folder, "missing")],
])("fails with one line that says: %s", (message, source) => {
  const { status, stdout, stderr } = bitfall(["verify", source()]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
});
