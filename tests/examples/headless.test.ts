import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

test("the headless agent learns to clear most of the 80 lines that 200 pieces can fill", () => {
  const output = execFileSync(process.execPath, ["docs/examples/headless.mjs", "6"], { encoding: "utf8" });
  const lines = Array.from(output.matchAll(/([\d.]+) lines a game/g), ([, count]) => Number(count));
  expect(lines).toHaveLength(6);
  expect(lines[5]).toBeGreaterThan(Math.max(40, lines[0]));
});
