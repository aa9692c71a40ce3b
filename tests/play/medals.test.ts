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
  ["sprint", undefined, undefined, "Finish for Bronze"],
  ["sprint", 3_600_000, "bronze", "57:30 faster for Silver"],
  ["sprint", 111_001, "silver", "12 s faster for Gold"],
  ["sprint", 100_001, "silver", "0.1 s faster for Gold"],
  ["sprint", 100_000, "gold", "40 s faster for Platinum"],
  ["sprint", 20_000, "diamond", "The highest medal"],
  ["marathon", undefined, undefined, "Score 2,000 for Bronze"],
  ["marathon", 1999, undefined, "1 more point for Bronze"],
  ["marathon", 2000, "bronze", "28,000 more points for Silver"],
  ["bilines", 0, undefined, "400 more points for Bronze"],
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
