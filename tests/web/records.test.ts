import { describe, expect, it } from "vitest";
import { ticksFor } from "../../src/web/screens/records/chart.ts";
import { mergedRecords, records } from "../../src/web/store/records.ts";

describe("splits", () => {
  const best = { ranking: 900, date: 1, splits: [400, 900] };
  const bare = { ranking: 900, date: 1 };
  const merged = (stored, added) => mergedRecords({ sprint: [stored] }, { sprint: [added] }).sprint;

  it("stay with the best alone", () => {
    const better = { ranking: 800, date: 2, splits: [500, 800] };
    expect(merged(best, better)).toEqual([bare, better]);
    expect(merged(best, { ranking: 950, date: 2, splits: [1, 950] })).toEqual([
      best,
      { ranking: 950, date: 2 },
    ]);
  });

  it("survive a merge with the same game that lacks them", () => {
    expect([merged(best, bare), merged(bare, best)]).toEqual([[best], [best]]);
  });

  it("are read back, or refused by name", () => {
    const read = (splits) => records.format.parse({ sprint: [{ ...bare, splits }] }).sprint;
    expect(read(best.splits)).toEqual([best]);
    expect(() => read("soon")).toThrow("splits must be a list");
    expect(() => read([-1])).toThrow("each split must be a whole number");
  });
});

it("keeps every result, however many there are", () => {
  const sprint = Array.from({ length: 2000 }, (_, date) => ({ ranking: 60_000 + date, date }));
  const latest = { ranking: 70_000, date: 2000 };
  expect(mergedRecords({ sprint }, { sprint: [latest] }).sprint).toEqual([...sprint, latest]);
});

describe("a chart's scale", () => {
  it.each([
    ["one time and the next medal", true, [61_250], 60_000, [62_000, 61_000, 60_000]],
    ["one score, with no medal left", false, [600_000], undefined, [600_010, 600_000]],
    ["scores up to the next medal", false, [0, 224], 3000, [4000, 3000, 2000, 1000, 0]],
    ["all times but a far slower one", true, [61_000, 62_000, 900_000], undefined, [63_000, 62_000, 61_000]],
  ])("takes in %s", (_, race, rankings, target, ticks) => {
    expect(ticksFor(race, rankings, target)).toEqual(ticks);
  });
});
