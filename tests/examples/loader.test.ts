import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { loadEngine } from "../../src/api/index.ts";

test("the core plays the same game through the AssemblyScript loader as the twin does", async () => {
  const game = (await loadEngine({ backend: "ts" })).createGame({ seed: 7 });
  for (const button of "left left left hardDrop hardDrop right right right hardDrop".split(" ")) {
    game.press(button);
    game.release(button);
  }
  const board = game.view().board.join("\n").replace(/\w/g, "#");
  const printed = execFileSync(process.execPath, ["docs/examples/loader.mjs"], { encoding: "utf8" });
  expect(printed).toBe(`${board}\n3 pieces\n`);
});
