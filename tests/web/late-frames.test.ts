import { expect, it } from "vitest";
import { LateFrames } from "../../src/web/field/effects/motion.ts";

function areManyAfter(...runs) {
  const late = new LateFrames();
  let now = 1000;
  for (const gap of runs.flat()) {
    now += gap;
    late.note(now);
  }
  return late.areMany;
}

const steady = (seconds, rate = 60) => Array(seconds * rate).fill(1000 / rate);
const threeTimes = (...gaps) => [...gaps, ...gaps, ...gaps].flat();

it.each([30, 60, 144])("finds nothing wrong with a steady %i frames a second", (rate) => {
  expect(areManyAfter(steady(5, rate))).toBe(false);
});

it("takes neither pauses nor one dropped frame for a slow device", () => {
  expect(areManyAfter(threeTimes(steady(1), 2000))).toBe(false);
  expect(areManyAfter(steady(1), 33, steady(1))).toBe(false);
});

it("knows a device that drops a frame each second, until it has kept up for a while", () => {
  const dropping = threeTimes(steady(1), 33);
  expect(areManyAfter(dropping)).toBe(true);
  expect(areManyAfter(dropping, steady(10))).toBe(false);
});
