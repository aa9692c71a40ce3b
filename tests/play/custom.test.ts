import { expect, it } from "vitest";
import { customMode, formatCustom, parseCustom, sameAgain, standardMode } from "../../src/play/custom.ts";
import { MODES, optionsFor } from "../../src/play/modes.ts";

const optionsAt = (text) => optionsFor(customMode(parseCustom(text)), {});

it("an address gives the goal and the level, and a race keeps that level's speed", () => {
  expect(optionsAt("marathon-30?level=5")).toEqual({ goal: { lines: 30 }, level: 5 });
  expect(optionsAt("ultra-45")).toEqual({ goal: { ms: 45_000 } });
  expect(optionsAt("dig-7")).toEqual({ goal: { dig: 7 }, gravity: 1 });
  // At level n, a row takes (0.8 − 0.007 × (n − 1))^(n − 1) seconds.
  expect(optionsAt("sprint?level=5").gravity).toBeCloseTo(1 / 0.772 ** 4, 4);
  expect(optionsAt("sprint?level=19").gravity).toBeGreaterThan(2000);
});

it.each([
  ["SPRINT-30?Seed=7&LEVEL=5", "sprint-30?level=5&seed=7"],
  ["sprint-40?level=1", "sprint"],
  ["zen?seed=0", "zen?seed=0"],
  ["dig?seed=4,294,967,295", "dig-10?seed=4294967295"],
])("%s is written %s", (typed, written) => {
  expect(formatCustom(parseCustom(typed))).toBe(written);
});

it.each([
  ["blitz", "There is no mode called “blitz”."],
  ["sprint-0", "Lines: use a whole number from 1 to 1,000."],
  ["ultra-1.5", "Seconds: use a whole number from 1 to 3,600."],
  ["endless-40", "This mode has no goal"],
  ["zen?level=3", "This mode is always slow"],
  ["sprint?level=20", "Level: use a whole number from 1 to 19."],
  ["sprint?seed=", "Seed: use a whole number"],
  ["sprint?seed=4294967296", "Seed: use a whole number from 0 to 4,294,967,295."],
  ["sprint?sead=1", "no choice called “sead”"],
])("%s is refused", (typed, message) => {
  expect(() => parseCustom(typed)).toThrow(message);
});

it.each(MODES)("$id is standard until anything is changed, and can be dealt again", (mode) => {
  expect(standardMode(parseCustom(mode.id))).toBe(mode);
  const again = parseCustom(formatCustom(sameAgain(mode, { seed: 9 })));
  expect([standardMode(again), again.seed]).toEqual([undefined, 9]);
  expect(optionsFor(customMode(again), {})).toEqual(optionsFor(mode, {}));
});
