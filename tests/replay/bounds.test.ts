// A few bytes of replay can stand for days of play. Each is played in a small heap, or refused.

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readReplay, replayLocks, writeReplay } from "../../src/api/replay.ts";
import { MAX_DURATION } from "../../src/replay/codec/limits.ts";
import { PlayedReplay } from "../../src/replay/verify.ts";
import { Coach } from "../../src/study/review/coach.ts";
import { reviewJob } from "../../src/study/review/review.ts";
import { CLI } from "../support/cli.ts";
import { engines } from "../support/engines.ts";

const [engine] = engines;
const folder = mkdtempSync(join(tmpdir(), "bitfall-bounds-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A piece locks every millisecond, for ever. */
const RESTLESS = { seed: 1, level: 20, rules: { freshStart: true, lockDelay: 1 } };

function untouched(options, time, pieces = 0) {
  const result = { status: "playing", time, score: 0, lines: 0, pieces, board: 0 };
  return { options, result, times: new Int32Array(), edges: new Int32Array() };
}
const solo = (game) => ({ kind: "solo", date: 0, mode: "custom", game });
const battle = (game, players, rounds) => ({
  kind: "battle",
  date: 0,
  names: Array(players).fill("A"),
  rounds: Array(rounds).fill(Array(players).fill(game)),
});

/** `solo(untouched(RESTLESS, 2e7, 2e7))`, as 0.1.0 wrote it. */
const TWENTY_MILLION = "QkZSAgInAAAAF0AaD__dRzkbfNwYg5PPwfyIghNI9gS2BSDSR8UZ";

function inSmallHeap(command, bytes) {
  const file = join(folder, "replay.bitfall");
  writeFileSync(file, bytes);
  return spawnSync(process.execPath, ["--max-old-space-size=150", CLI, command, file], { encoding: "utf8" });
}

test("a replay that claims too many pieces is refused unplayed, wherever it is read", () => {
  const refusal = "oversized: it has 20,000,000 pieces, and the limit is 2,000,000";
  const bytes = Buffer.from(TWENTY_MILLION, "base64url");
  expect(() => readReplay(bytes)).toThrow(refusal);
  for (const command of ["verify", "review"]) expect(inSmallHeap(command, bytes).stderr).toContain(refusal);
  expect(() => writeReplay(battle(untouched(RESTLESS, 700_000, 700_000), 3, 1))).toThrow("2,100,000 pieces");
});

test.each([
  ["one game", solo(untouched(RESTLESS, MAX_DURATION))],
  ["many games", battle(untouched(RESTLESS, 100_000), 32, 99)],
])("verify stops at the limit in %s that claim no pieces", (_, replay) => {
  expect(inSmallHeap("verify", writeReplay(replay)).stderr).toContain("plays more than 2,000,000 pieces");
});

test("a battle at the limit is played to its verdict", () => {
  const { stderr } = inSmallHeap("verify", writeReplay(battle(untouched(RESTLESS, 666_666), 3, 1)));
  expect(stderr).toContain("does not verify");
});

test("the games of a replay share its checkpoints", async () => {
  const played = await PlayedReplay.of(
    engine,
    battle(untouched({ seed: 1, gravity: 0 }, MAX_DURATION), 8, 4),
  );
  const tracks = played.rounds.flat();
  expect(tracks.flatMap(({ checkpoints }) => checkpoints).length).toBeLessThanOrEqual(2000 + tracks.length);
  played.dispose();
});

test("replayLocks and a review play only as far as they are asked to", async () => {
  // With a press at its end, it is taken for a person's, whose keys are judged too.
  const press = { times: Int32Array.of(MAX_DURATION), edges: Int32Array.of(0) };
  const replay = solo({ ...untouched(RESTLESS, MAX_DURATION), ...press });
  const [first, second] = replayLocks(engine, replay);
  expect([first.time, second.time]).toEqual([1, 2]);
  const review = reviewJob(await Coach.load(), replay);
  expect(review.next().done).toBe(false);
  review.return();
});
