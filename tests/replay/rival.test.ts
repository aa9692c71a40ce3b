import { expect, it } from "vitest";
import { rulesIn } from "../../src/engine/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { MODES, optionsFor } from "../../src/play/modes.ts";
import { modeTitle } from "../../src/play/words.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { leadOver, rivalMode, rivalOptions, whyNoRace } from "../../src/replay/rival.ts";
import { standingOf, summaryOf } from "../../src/replay/summary.ts";
import { summaryInWords } from "../../src/replay/words.ts";
import { playedBattle, playedSolo, scriptedSolo } from "../support/replays.ts";

const sent = (replay) => decodeReplay(encodeReplay(replay));

it.each(MODES)("a replay of $id keeps its title, and is raced as that mode", (mode) => {
  const replay = sent(playedSolo({ mode: mode.id, until: 3000 }));
  expect(summaryInWords(summaryOf(replay)).title).toBe(modeTitle(mode.id));
  const { race, goal } = rivalMode(replay);
  expect([race, goal]).toEqual([mode.race, mode.goal]);
  expect(whyNoRace(replay)).toBe(mode.relaxed ? "noEnd" : undefined);
});

it("the receiver has the sender's pieces, speed and rules, and their own handling", () => {
  const options = { seed: 5, goal: { dig: 4 }, level: 3, rules: { previews: 1 }, handling: { das: 50 } };
  const replay = sent(scriptedSolo(options, [], 10, "custom"));
  const player = { handling: { das: 200 }, kicks: "srs+", spins: "all" };
  const raced = { ...optionsFor(rivalMode(replay), player), ...rivalOptions(replay.game) };
  expect(raced).toMatchObject({ seed: 5, level: 3, gravity: undefined, handling: { das: 200 } });
  expect(rulesIn(raced)).toEqual(rulesIn(options));
});

it("neither a battle nor a game that received garbage can be raced", () => {
  expect(whyNoRace(playedBattle([1]))).toBe("battle");
  expect(whyNoRace(scriptedSolo({}, [[5, Edge.Receive + 2]], 10, "custom"))).toBe("garbage");
});

it.each([
  [["time", 900], ["time", 1000], 100],
  [["time", 999_000], ["lines", 39], Infinity],
  [["lines", 12], ["lines", 10], 2],
  [["score", 500], ["score", 200], 300],
])("%j beats %j by %d", (better, worse, lead) => {
  const [a, b] = [better, worse].map(([measure, amount]) => ({ measure, amount }));
  expect([leadOver(a, b), leadOver(b, a), leadOver(a, a)]).toEqual([lead, -lead, 0]);
});

it("a game that raced a run is listed as a race, is no best, and is raced as its own mode", () => {
  const raced = { ...playedSolo({ mode: "sprint-20" }), mode: "race:sprint-20" };
  expect([summaryInWords(summaryOf(raced)).title, standingOf(raced)]).toEqual(["Race: Sprint 20", undefined]);
  expect(rivalMode(raced)).toMatchObject({ id: "sprint-20" });
});
