// Snapshots that 0.1.0 took: two of version 2, and one of version 1 with other kicks and spins.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Practice } from "../../src/study/practice/practice.ts";
import { engines } from "../support/engines.ts";
import { playOn } from "./seeded-games.ts";

const samples = JSON.parse(readFileSync("tests/samples/v2-snapshots.json", "utf8")).map((sample) => ({
  ...sample,
  snapshot: new Uint8Array(Buffer.from(sample.base64, "base64")),
}));

describe.each(engines)("a stored snapshot, on $backend,", (engine) => {
  test.each(samples)("goes on under $rules", ({ snapshot, rules, view, playedOn }) => {
    const game = engine.createGame({ rules: { lockDelay: 1, kicks: "srs+" } });
    game.restore(snapshot);
    expect(game.state.rules()).toMatchObject({ ...rules, lockDelay: 500 });
    expect(game.view()).toEqual(view);
    playOn(game);
    expect(game.view()).toEqual(playedOn);
  });

  test.each(samples)("keeps $rules as a step of practice", ({ snapshot, rules, view }) => {
    const practice = new Practice(engine, {});
    practice.resume({ steps: [{ kind: "start", ownRules: "replay", snapshot }], at: 0 });
    expect(practice.game.state.rules()).toMatchObject(rules);
    expect(practice.position.toPlain().queue.slice(1)).toBe(view.next);
  });

  test.each(samples)("is refused with kicks that there are not", ({ snapshot }) => {
    expect(() => engine.createGame().restore(snapshot.with(4 * 5 + 1, 1))).toThrow("out of range");
  });
});
