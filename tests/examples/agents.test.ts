import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

function linesByRound(rounds, seed) {
  const output = execFileSync(process.execPath, ["docs/examples/learn.mjs", rounds, seed], {
    encoding: "utf8",
  });
  return Array.from(output.matchAll(/([\d.]+) lines a game/g), ([, count]) => Number(count));
}

test("the agent starts by losing at once, and learns to clear over fifty lines a game", () => {
  const lines = linesByRound("14", "1");
  expect(lines).toHaveLength(14);
  expect(lines[0]).toBeLessThan(10);
  expect(lines[13]).toBeGreaterThan(50);
  expect(linesByRound("2", "1")).toEqual(lines.slice(0, 2));
});

test("the beam-search bot beats level 2", () => {
  const output = execFileSync(process.execPath, ["docs/examples/beam-bot.mjs", "3"], { encoding: "utf8" });
  expect(output).toBe("3 to 0 against level 2\n");
});
