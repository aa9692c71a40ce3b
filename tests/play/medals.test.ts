import { expect, it } from "vitest";
import { LINES_PER_LEVEL, POINTS_PER_CELL, POINTS_PER_PAIR } from "#spec/bilines.ts";
import { MEDALS, medalProgress } from "../../src/play/medals.ts";
import { beats, MODES } from "../../src/play/modes.ts";
import { nextMedalText } from "../../src/web/medals/medals.ts";

const thresholdsOf = (id) => medalProgress(id, undefined).steps.map(({ threshold }) => threshold);

it.each([...MODES.filter(({ relaxed }) => !relaxed), { id: "bilines", race: false }])(
  "$id has every medal, each harder than the last",
  (mode) => {
    const thresholds = thresholdsOf(mode.id);
    expect(thresholds).toHaveLength(MEDALS.length);
    expect(thresholds.every((threshold, at) => beats(mode, threshold, thresholds[at - 1]))).toBe(true);
  },
);

it.each(["zen", "custom", "constructor"])("%s has no medals", (id) => {
  expect(medalProgress(id, 5000)).toBeUndefined();
});

it.each([
  ["sprint", undefined, undefined, "Bronze: finish a game"],
  ["sprint", 3_600_000, "bronze", "Silver: 57:30 faster"],
  ["sprint", 111_001, "silver", "Gold: 12 s faster"],
  ["sprint", 100_001, "silver", "Gold: 0.1 s faster"],
  ["sprint", 100_000, "gold", "Platinum: 40 s faster"],
  ["sprint", 20_000, "diamond", "The highest medal"],
  ["marathon", undefined, undefined, "Bronze: score 2,000"],
  ["marathon", 1999, undefined, "Bronze: 1 more point"],
  ["marathon", 2000, "bronze", "Silver: 28,000 more points"],
  ["bilines", 0, undefined, "Bronze: 400 more points"],
])("a best in %s of %s holds %s: %s", (id, best, held, text) => {
  const progress = medalProgress(id, best);
  expect([progress.held, nextMedalText(progress)]).toEqual([held, text]);
});

it.each([20, 100])("asks for the same paces in Sprint %i as in Sprint", (lines) => {
  expect(thresholdsOf(`sprint-${lines}`)).toEqual(thresholdsOf("sprint").map((time) => (time * lines) / 40));
});

it("puts the upper medals of BiLines at the scores with which levels 3, 6, 10 and 15 begin", () => {
  const perLevel = (LINES_PER_LEVEL / 2) * (POINTS_PER_PAIR + 20 * POINTS_PER_CELL);
  const scoreAt = (level) => (perLevel * level * (level - 1)) / 2;
  expect(thresholdsOf("bilines").slice(1)).toEqual([3, 6, 10, 15].map(scoreAt));
});
