// Programs written against the first release keep working. What it exported and played is in tests/samples.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { engines } from "../support/engines.ts";
import { sample } from "./profile.ts";
import { checksumOf, GAMES } from "./seeded-games.ts";

describe.each(engines)("standard games are those of the first release, on $backend", (engine) => {
  test.each(Object.entries(JSON.parse(sample("checksums.json"))))("%s", (name, expected) => {
    expect(checksumOf(engine, GAMES[name])).toEqual(expected);
  });
});

describe("the package keeps the first release's", () => {
  const { values } = JSON.parse(sample("exports.json"));

  test.each(Object.entries(values))("functions in %s", async (path, names) => {
    const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
    const entry = await import(`${process.cwd()}/${exports[path].default}`);
    for (const name of names) expect(entry[name], name).toBeTypeOf("function");
  });
});
