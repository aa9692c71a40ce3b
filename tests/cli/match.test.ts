import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { decodeReplay } from "../../src/replay/codec/file.ts";
import { bitfall, CLI } from "../support/cli.ts";

function folder() {
  const path = mkdtempSync(join(tmpdir(), "bitfall match "));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

/** Its path has spaces in it. */
function mock(habit) {
  const home = folder();
  const [script, pidFile] = [join(home, "bot.mjs"), join(home, "pids")];
  copyFileSync("tests/bot/mock-bot.mjs", script);
  return {
    command: `"${process.execPath}" '${script}' ${habit} "${pidFile}"`,
    pids: () => (existsSync(pidFile) ? readFileSync(pidFile, "utf8").match(/\d+/g) : []) ?? [],
  };
}

/** One that has ended may still be listed, as a zombie. */
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
const match = (a, b, flags, ...more) => bitfall(["match", "--a", a, "--b", b, ...flags.split(" "), ...more]);

test("the games depend on the seed and not on the threads, and their replays verify", () => {
  const [one, three] = ["1", "3"].map((threads) => {
    const replays = folder();
    const flags = `--games 4 --seed 7 --rules league --json --threads ${threads} --replays`;
    const { stdout } = match("level:1", "LEVEL:3", flags, replays);
    const results = [7, 8, 9, 10].map((seed, game) => ({ game, seed, winner: 1, forfeit: null }));
    expect(JSON.parse(stdout)).toMatchObject({ games: 4, wins: [0, 4], draws: 0, seed: 7, results });
    expect(stdout).not.toContain("replay");
    return readdirSync(replays).map((name) => join(replays, name));
  });
  const rounds = (file) => decodeReplay(readFileSync(file)).rounds;
  expect(one).toHaveLength(4);
  expect(three.map(rounds)).toEqual(one.map(rounds));
  expect(bitfall(["verify", one[0]]).stdout).toContain("Level 3 won 1–0");
});

test("our own bot plays whole games as a program", () => {
  const program = `"${process.execPath}" ${CLI} bot --nodes 1000`;
  const { stdout, stderr } = match(
    program,
    "level:1",
    "--games 2 --seed 1 --pps 3,2.5 --timeout 60000 --threads 1",
  );
  expect(stderr).not.toContain("Game");
  expect(stdout).toBe(
    "A (Bitfall) won 2\nB (Level 1) won 0\nDrawn: 0 of 2, from seed 1\nA's win rate: 100.0% (95% interval: 34.2% to 100.0%)\n",
  );
});

test.each([
  ["crash", "crashed with status 3: out of luck"],
  ["messages", "flooded"],
  ["line", "flooded"],
  ["stderr", "flooded"],
  ["prose", "wrote a line that is not JSON: Hello [2J"],
  ["empty", "had no move"],
  ["float", "played an illegal move"],
])("a bot with the habit %s loses each game, in a fresh process", (habit, reason) => {
  const { command, pids } = mock(habit);
  const { status, stdout, stderr } = match(
    command,
    "level:1",
    "--games 2 --seed 5 --threads 1 --timeout 60000 --json",
  );
  const results = Array(2).fill({ forfeit: expect.stringContaining(reason) });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { games: 2, wins: [0, 2], draws: 0, seed: 5, results },
  ]);
  expect(stderr).toContain(`Game 2 (seed 6): A (Mock) ${reason}`);
  expect(pids().map(isRunning)).toEqual([false, false]);
});

test("a bot that stalls loses, is ended with all that it started, and leaves a replay that says so", async () => {
  const { command, pids } = mock("stall");
  const replays = folder();
  const { stderr } = match("level:1", command, "--games 1 --seed 0 --timeout 1000 --replays", replays);
  expect(stderr).toContain("stalled");
  await expect.poll(() => pids().filter(isRunning), { timeout: 60_000 }).toEqual([]);
  expect(bitfall(["verify", join(replays, "game-1-seed-0.bitfall")]).stdout).toContain(
    "Level 1 won by forfeit",
  );
});

test("Ctrl+C leaves no process behind", async () => {
  const { command, pids } = mock("stall");
  const run = spawn(process.execPath, [
    CLI,
    "match",
    "--a",
    command,
    "--b",
    "level:1",
    "--threads",
    "2",
    "--timeout",
    "600000",
  ]);
  onTestFinished(() => void run.kill());
  await expect.poll(() => pids().filter(isRunning), { timeout: 60_000 }).toHaveLength(4);
  run.kill("SIGINT");
  expect(await once(run, "exit")).toEqual([null, "SIGINT"]);
  await expect.poll(() => pids().filter(isRunning), { timeout: 60_000 }).toEqual([]);
});

test.each([
  ["./no-such-bot --fast", "--games 9", "could not start ./no-such-bot: no such file or directory"],
  [
    "level:6",
    "--games 9",
    'the level of --b must be 1 to 5, or a name (beginner, novice, learner, amateur, casual, regular, capable, skilled, veteran, expert, champion, master, virtuoso, legend); got "6"',
  ],
  ['bot "half', "--games 9", 'a command must be one whose quotes are closed; got "bot \\"half"'],
  ["level:1", "--pps fast", '--pps must be a number from 0.25 to 100, or one for each player; got "fast"'],
])("%s with %s is one error", (player, flags, message) => {
  const { status, stdout, stderr } = match("level:1", player, flags);
  expect([status, stdout, stderr.replace(/^[\d.]+%.*\n/gm, "")]).toEqual([1, "", `error: ${message}\n`]);
});

/** Plays a short match in a folder that holds these programs. */
function matchAmong(files, player, { node = [], env = {} } = {}) {
  const cwd = folder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text, { mode: 0o755 });
  const flags = "--b level:1 --games 2 --seed 1 --threads 1 --max-pieces 3 --timeout 60000".split(" ");
  const options = { cwd, encoding: "utf8", env: { ...process.env, ...env } };
  return {
    cwd,
    ...spawnSync(process.execPath, [...node, resolve(CLI), "match", "--a", player, ...flags], options),
  };
}

const OUR_BOT = `#!/bin/sh\necho "$@" >arguments\nexec "${process.execPath}" "${resolve(CLI)}" bot --nodes 100\n`;

test.each(["my-bot", "my-bot --fast", "sh my-bot"])("%s starts the file in the current folder", (player) => {
  const { stdout } = matchAmong({ "my-bot": OUR_BOT, sh: "#!/bin/sh\nexit 1\n" }, player);
  expect(stdout).toContain("A (Bitfall) won 0\nB (Level 1) won 0\nDrawn: 2");
});

test("on an imitation of Windows, a .cmd file is started through the command interpreter", () => {
  const files = {
    "bot.cmd": "@echo off",
    interpreter: OUR_BOT,
    "windows.cjs": 'Object.defineProperty(process, "platform", { value: "win32" });',
  };
  const { cwd, stdout } = matchAmong(files, "bot.cmd --fast", {
    node: ["--require", "./windows.cjs"],
    env: { comspec: "./interpreter" },
  });
  expect(stdout).toContain("A (Bitfall)");
  expect(readFileSync(join(cwd, "arguments"), "utf8")).toMatch(/\/c .*bot\.cmd.*--fast/);
});

test("a thread that exits during a game is an error, and no score", () => {
  const exits = `const { parentPort } = require("node:worker_threads");
    if (parentPort) parentPort.postMessage = () => process.exit(0);`;
  expect(matchAmong({ "exits.cjs": exits }, "level:1", { node: ["--require", "./exits.cjs"] })).toMatchObject(
    {
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("error: the thread that played game 1 ended early, with status 0\n"),
    },
  );
});
