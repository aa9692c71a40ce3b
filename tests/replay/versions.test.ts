import { describe, expect, test } from "vitest";
import { ruleMax } from "#spec/rule-table.ts";
import { RULE_FIELDS, rulePresets, rulesIn } from "../../src/engine/rules.ts";
import { placementEdge } from "../../src/play/edge-tools.ts";
import { Writer } from "../../src/replay/codec/coder.ts";
import { flag, Stream, text, whole } from "../../src/replay/codec/fields.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { battleReplay } from "../../src/replay/replay.ts";
import { standingOf, summaryOf } from "../../src/replay/summary.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { engines } from "../support/engines.ts";
import { HEADER_BYTES, playedSolo, resealed, scriptedSolo } from "../support/replays.ts";

const solo = (options) => scriptedSolo(options, [[5, 3]], 10);
const reopened = (replay) => decodeReplay(encodeReplay(replay));
const versionsOf = (replay) => [...encodeReplay(replay).subarray(3, 5)];
const battleOf = (players, forfeit) =>
  battleReplay(
    Array.from({ length: players }, (_, player) => `Player ${player}`),
    [Array(players).fill(solo({}).game)],
    forfeit,
  );

describe("a replay is written in the oldest versions that hold it", () => {
  test.each([
    [{}, [1, 1]],
    [{ rules: "standard", combo: 0, chain: 0, handling: { fallFirst: false } }, [1, 1]],
    [{ rules: { preset: "standard", kicks: "srs+", spins: "all" } }, [1, 1]],
    [{ rules: rulePresets.standard }, [1, 1]],
    [{ rules: "league" }, [2, 2]],
    [{ rules: { previews: 1 } }, [2, 2]],
    [{ combo: 2 }, [2, 2]],
    [{ chain: 4 }, [2, 2]],
    [{ handling: { fallFirst: true } }, [2, 2]],
  ])("options %j", (options, versions) => expect(versionsOf(solo(options))).toEqual(versions));

  test("more than two players need the new format, but not the new rules", () => {
    expect([2, 3].map((players) => versionsOf(battleOf(players)))).toEqual([
      [1, 1],
      [2, 1],
    ]);
  });
});

describe("a replay carries its rules", () => {
  test.each(RULE_FIELDS.filter(({ kind }) => kind !== "choice"))("$name", ({ name, at, kind }) => {
    for (const preset of Object.values(rulePresets)) {
      const value = kind === "switch" ? !preset[name] : kind === "list" ? [3, 1, 4] : ruleMax(at);
      const options = { rules: { ...preset, [name]: value } };
      expect(rulesIn(reopened(solo(options)).game.options)).toEqual(rulesIn(options));
    }
  });

  test("kicks and spins come back, whichever option gave them", () => {
    const options = { rules: { preset: "league", kicks: "srs", spins: "both" }, spins: "corner" };
    expect(reopened(solo(options)).game.options).toEqual({
      seed: 1,
      rules: "league",
      kicks: "srs",
      spins: "corner",
    });
  });

  test("and verifies under them alone", async () => {
    const replay = reopened(playedSolo({ options: { rules: { hold: false, lockDelay: 20 }, gravity: 60 } }));
    expect((await verifyReplay(engines[0], replay)).mismatches).toEqual([]);
    delete replay.game.options.rules;
    expect((await verifyReplay(engines[0], replay)).mismatches).not.toEqual([]);
  });
});

test("a battle has 2 to 32 players, with a game for each", () => {
  const largest = battleOf(32, 31);
  expect(reopened(largest)).toEqual(largest);
  expect(() => encodeReplay(battleOf(33))).toThrow("oversized: it has 33 players, and the limit is 32");
  expect(() => encodeReplay(battleOf(1))).toThrow("fewer than two players");
  expect(() => encodeReplay(battleOf(3, 3))).toThrow("the player who left is not in its battle");
  expect(() => encodeReplay({ ...battleOf(3), names: ["a", "b"] })).toThrow("one game for each player");
});

describe("what a later Bitfall may add is named as newer", () => {
  const header = encodeReplay(solo({ combo: 1 })).subarray(0, HEADER_BYTES);

  /** A solo replay up to its game's tagged options, which are these numbers. */
  function withTagged(numbers) {
    const writer = new Writer();
    const stream = new Stream(writer, 2);
    for (const kindDateAndTags of [0, 0, 0]) whole(stream, kindDateAndTags);
    text(stream, "endless");
    whole(stream, 1);
    for (let option = 0; option < 10; option++) flag(stream, false);
    for (const number of numbers) whole(stream, number);
    return resealed([...header, ...writer.finish()]);
  }

  test.each([
    ["an option", [1, 99], "it has option 99, which this one does not know"],
    ["a rule", [1, 0, 0, 1, 200], "it has rule 200, which this one does not know"],
    ["a preset", [1, 0, 50], "a value is none of standard, league"],
  ])("%s", (_, numbers, detail) => {
    expect(() => decodeReplay(withTagged(numbers))).toThrow(`from a newer Bitfall: ${detail}`);
  });
});

test("a replay cannot use more than its rules version has", () => {
  const plain = solo({});
  const placed = { ...plain, game: { ...plain.game, edges: Int32Array.of(placementEdge(0, 3, 0, 0)) } };
  for (const replay of [solo({ rules: "league" }), placed]) {
    const bytes = encodeReplay(replay);
    bytes[4] = 1;
    expect(() => decodeReplay(bytes)).toThrow(
      "damaged: it has an option or an edge that rules version 1 does not",
    );
  }
});

test.each([
  [{ rules: { kicks: "srs+" }, spins: "all", handling: { fallFirst: true } }, "Endless"],
  [{ rules: "league" }, "Custom game"],
  [{ rules: { lockDelay: 501 } }, "Custom game"],
  [{ combo: 1 }, "Custom game"],
  [{ chain: 1 }, "Custom game"],
])("a solo game with %j is called %s, and only a standard one can be a best", (options, title) => {
  const replay = reopened(solo(options));
  expect([summaryInWords(summaryOf(replay)).title, standingOf(replay) !== undefined]).toEqual([
    title,
    title === "Endless",
  ]);
});
