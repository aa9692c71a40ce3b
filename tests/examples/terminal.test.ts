import { execFileSync, execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BUTTONS } from "../../src/engine/names.ts";
import { engines } from "../support/engines.ts";

const missing = ["wasm2c", "cc"].filter((tool) => spawnSync(tool, ["--version"]).error);
if (missing.length > 0) {
  if (process.env.REQUIRE_TOOLS) throw new Error(`REQUIRE_TOOLS is set, but ${missing} was not found.`);
  console.warn(`Skipping the C example: put ${missing.join(" and ")} on PATH.`);
}

describe.skipIf(missing.length > 0)("the terminal game in C", () => {
  let folder;
  const run = (args, input) => execFileSync(join(folder, "terminal"), args, { input });

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "bitfall-c-"));
    // The two commands that the example gives, building into the temporary folder.
    for (const command of readFileSync("docs/examples/terminal.c", "utf8").match(
      /(?<=^ {5})(wasm2c|cc) .*/gm,
    )) {
      execSync(command.replace(/dist(?!\/wasm)/g, `"${folder}"`).replace("-O2", "-O1"));
    }
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test("the header is strict C99", () => {
    const flags = ["-std=c99", "-Wall", "-pedantic", "-Werror", "-fsyntax-only", "-xc", "docs/bitfall.h"];
    expect(spawnSync("cc", flags, { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  });

  test("the same edges give the same bytes as in Node", () => {
    const edges = fc.array(fc.tuple(fc.nat(400), fc.nat(BUTTONS.length - 1), fc.boolean()), {
      minLength: 100,
      maxLength: 400,
    });
    const check = (seed, edges) => {
      const game = engines[0].createGame({ seed });
      let time = 0;
      const lines = edges.map(([wait, button, down]) => {
        game.advance(wait);
        game[down ? "press" : "release"](BUTTONS[button]);
        time += wait;
        return `${time} ${button} ${Number(down)}\n`;
      });
      expect(new Uint8Array(run([String(seed), "--edges"], lines.join("")))).toEqual(game.snapshot());
      game.dispose();
    };
    fc.assert(fc.property(fc.nat(), edges, check), { numRuns: 25 });
  });

  test("five left arrows and a space put a piece in the bottom left corner", () => {
    const lastFrame = String(run(["7"], `${"\x1b[D".repeat(5)} q`))
      .split("\x1b[H")
      .at(-1);
    const rows = lastFrame.match(/^\|.*\|$/gm);
    expect(rows.join("").match(/##/g)).toHaveLength(4);
    expect(rows.slice(-2).some((row) => row.startsWith("|##"))).toBe(true);
    expect(lastFrame).toContain("pieces 1");
  });
});
