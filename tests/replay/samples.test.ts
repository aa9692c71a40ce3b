// Replays that a release has written. They must open and verify for good: never write these files again.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { decodeReplay, encodeReplay, FORMAT_VERSION } from "../../src/replay/codec/file.ts";
import { replayFromFile } from "../../src/replay/codec/link.ts";
import { summaryOf } from "../../src/replay/summary.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { engines } from "../support/engines.ts";

const SAMPLES = [
  { version: 1, name: "sprint", title: "Sprint", headline: "2:11.442" },
  { version: 1, name: "battle", title: "Battle", headline: "Ada won 2–0" },
  { version: 1, name: "bilines", title: "BiLines", headline: "79 points" },
  { version: 2, name: "battle", title: "Battle", headline: "Bo won 1–0" },
  { version: 2, name: "league", title: "Custom game", headline: "12,178 points" },
  { version: 2, name: "placed", title: "Custom game", headline: "600 points" },
  { version: 3, name: "imported", title: "TETR.IO match", headline: "ann leads 1–0" },
];

describe.each(SAMPLES)("the version $version $name sample", ({ version, name, title, headline }) => {
  const bytes = new Uint8Array(readFileSync(`tests/samples/v${version}-${name}.bitfall`));

  test.each(engines)("verifies on $backend", async (engine) => {
    const replay = decodeReplay(bytes);
    expect(summaryInWords(summaryOf(replay))).toMatchObject({ title, headline });
    expect((await verifyReplay(engine, replay)).mismatches).toEqual([]);
  });

  test("is written again byte for byte", () => {
    expect(encodeReplay(decodeReplay(bytes))).toEqual(bytes);
  });
});

test("every format version has a sample", () => {
  expect(new Set(SAMPLES.map(({ version }) => version)).size).toBe(FORMAT_VERSION);
});

test("a version 1 link opens and verifies", async () => {
  const replay = decodeReplay(replayFromFile(readFileSync("tests/samples/v1-link.txt")));
  expect(summaryInWords(summaryOf(replay))).toMatchObject({ title: "Sprint", headline: "2:11.442" });
  expect((await verifyReplay(engines[0], replay)).mismatches).toEqual([]);
});

test("the version 2 league sample has each tagged option", () => {
  expect(decodeReplay(readFileSync("tests/samples/v2-league.bitfall")).game.options).toEqual({
    seed: 1,
    level: 3,
    rules: {
      preset: "league",
      lockDelay: 800,
      comboAttacks: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2],
      lockOut: true,
    },
    combo: 2,
    chain: 5,
    handling: { arr: 0, fallFirst: true },
  });
});
