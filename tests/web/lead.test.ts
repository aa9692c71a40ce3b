import { expect, it } from "vitest";
import { MODES, optionsFor } from "../../src/play/modes.ts";
import { formatSplit, splitAgainst } from "../../src/web/field/best-figures.ts";
import { leadOf } from "../../src/web/field/lead.ts";
import { engine } from "../support/page.ts";

it.each(MODES)("leads $id with the figure that it is played for", (mode) => {
  const expected = mode.race ? "race" : ({ ultra: "timed", zen: "lines" }[mode.id] ?? "score");
  expect(leadOf(engine.createGame(optionsFor(mode, {})).state)).toBe(expected);
});

it("compares a race with the best at the same line", () => {
  const best = { ranking: 9000, splits: [1000, 5000, 9000] };
  expect(splitAgainst(best, 2, 3, 4750)).toBe(-250);
  // A quad may carry a race past its goal.
  expect(splitAgainst(best, 5, 3, 9100)).toBe(100);
});

it("gives an even pace to a best that has no splits", () => {
  expect(splitAgainst({ ranking: 60_000 }, 10, 40, 16_000)).toBe(1000);
});

it("writes a split with its sign", () => {
  expect([-250, 1000, 12_500, 125_000].map(formatSplit)).toEqual(["−0.25", "+1.00", "+12.5", "+125"]);
});
