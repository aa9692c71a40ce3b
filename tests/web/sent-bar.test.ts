import { expect, it } from "vitest";
import { SentBar } from "../../src/web/field/attack-meters.ts";

it("shows an attack for 500 ms, then drains it a line at a time", () => {
  const bar = new SentBar();
  bar.add(4, 1000);
  expect([1000, 1499, 1500, 1550, 1600, 1650, 9000].map((now) => bar.linesAt(now))).toEqual([
    4, 4, 3, 2, 1, 0, 0,
  ]);
});

it("adds a second attack to what is left of the first", () => {
  const bar = new SentBar();
  bar.add(4, 1000);
  bar.add(2, 1550);
  expect(bar.linesAt(2049)).toBe(4);
});
