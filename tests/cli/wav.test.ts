import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { bitfall, CLI } from "../support/cli.ts";
import { peak, scaleErrors } from "../support/signal.ts";

const folder = mkdtempSync(join(tmpdir(), "bitfall-wav-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("writes a song in tune, at the rate asked for", () => {
  const out = join(folder, "scale.wav");
  const { stdout } = bitfall(["wav", "scale", "--out", out, "--rate", "48000", "--json"]);
  const file = readFileSync(out);
  expect(JSON.parse(stdout)).toMatchObject({ song: "scale", sampleRate: 48000, samples: file.length - 44 });
  expect(file.readUInt32LE(24)).toBe(48000);
  expect(Math.max(...scaleErrors(file.subarray(44), 48000))).toBeLessThan(5);
});

test.each(["Für Elise", "FUR_ELISE"])("takes %s for fur-elise", (name) => {
  const { stdout } = bitfall(["wav", name, "--out", join(folder, `${name}.wav`), "--rate", "8000"]);
  expect(stdout).toMatch(/^Wrote fur-elise to /);
});

test.each([
  ["Perfect clear", "perfect-clear"],
  ["combo 3", "combo-3"],
  ["canon-band", "canon-band"],
])("writes the modern game's %s", (typed, song) => {
  const out = join(folder, `${song}.wav`);
  const { stdout } = bitfall(["wav", typed, "--out", out, "--json"]);
  expect(JSON.parse(stdout).song).toBe(song);
  expect(peak(readFileSync(out).subarray(44))).toBeGreaterThan(20);
});

const never = join(folder, "never.wav");
test.each([
  [["polka", "--out", never], /"fur-elise", "canon", .*got "polka"/],
  [["polka"], /"fur-elise", "canon"/],
  [[], /"fur-elise", "canon"/],
  [["move"], /--out FILE/],
  [
    ["move", "--out", never, "--rate", "fast"],
    /--rate must be a whole number from 8000 to 384000; got "fast"/,
  ],
  [["move", "--out", join(never, "move.wav")], /no such file or directory/],
])("refuses %j in one line", (args, message) => {
  const { status, stderr } = bitfall(["wav", ...args]);
  expect(status).toBe(1);
  expect(stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
  expect(existsSync(never)).toBe(false);
});

test("replaces a file only with --force, and keeps a link to it", () => {
  const [out, link] = [join(folder, "mine.wav"), join(folder, "link.wav")];
  writeFileSync(out, "mine");
  symlinkSync(out, link);
  expect(bitfall(["wav", "move", "--out", out])).toMatchObject({
    status: 1,
    stderr: `error: ${out} exists already; add --force to replace it\n`,
  });
  expect(readFileSync(out, "utf8")).toBe("mine");
  expect(bitfall(["wav", "move", "--out", link, "--force"]).status).toBe(0);
  expect(readFileSync(out, "utf8")).toMatch(/^RIFF/);
});

test.each([
  "wav scale --out $1/new.wav",
  "wav scale --out $1/old.wav --force",
  "match --a level:3 --b level:3 --games 1 --seed 1 --max-pieces 200 --replays $1",
])("a write that fails half way changes no file: %s", (command) => {
  const home = mkdtempSync(join(folder, "full-"));
  writeFileSync(join(home, "old.wav"), "mine");
  // No file may grow past 512 bytes.
  const script = `ulimit -f 1; "$0" ${CLI} ${command}`;
  const { stderr } = spawnSync("sh", ["-c", script, process.execPath, home], { encoding: "utf8" });
  expect(stderr).toMatch(/error: could not write .*: file too large\n$/);
  expect(readdirSync(home)).toEqual(["old.wav"]);
  expect(readFileSync(join(home, "old.wav"), "utf8")).toBe("mine");
});
