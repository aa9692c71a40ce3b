import { expect, it } from "vitest";
import { ReplayError } from "../../src/replay/codec/error.ts";
import { describeMismatch, describeReplayError } from "../../src/replay/problems.ts";
import { playedBattle } from "../support/replays.ts";

it.each([
  ["unknownFormat", {}, /not a replay of TETR\.IO, Jstris or Bitfall.*compressed.*unpack it.*UTF-8/],
  ["shortFile", { bytes: 9, stated: 99 }, /cut off\. Get the whole/],
  ["largeFile", { limit: 32 * 2 ** 20 }, /The limit is 32 MiB/],
  ["overLimit", { noun: "bytes", amount: 9e6, limit: 8 * 2 ** 20 }, /The limit is 8 MiB/],
  ["overLimit", { noun: "linkBytes", amount: 2, limit: 1 }, /too long for a link/],
  ["importTooLarge", { noun: "minutes", limit: "minutes", most: 180 }, /too long or too large for Bitfall/],
  ["importUnsupported", { option: "zenith", value: "true" }, /follow Quick Play \(zenith: true\)/],
  ["importUnsupported", { option: "constructor", value: "{x}" }, /mode or rule.* \(constructor: \{x\}\)/],
  ["importShortRace", { goal: 40, cleared: 3 }, /did not end as its file says/],
  ["refusedByRules", { cause: new Error("seed must be a number") }, /^This replay is damaged\. Get [^:]*$/],
])("tells a player of %s %j", (code, values, words) => {
  expect(describeReplayError(new ReplayError(code, values))).toMatch(words);
});

it("says where a battle does not verify, if one player has the fault", () => {
  const battle = { ...playedBattle([1]), names: ["@you", "@bot:casual"] };
  expect(describeMismatch({ code: "lateInput", round: 0, player: 1 }, battle)).toMatch(
    /See round 1: Casual bot\.$/,
  );
  expect(describeMismatch({ code: "unequalOption", option: "seed", round: 0 }, battle)).toMatch(
    /fair battle\.$/,
  );
});
