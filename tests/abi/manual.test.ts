import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Their memory has a size that the caller chooses. */
const GROWING = ["batch"];

const manual = readFileSync("docs/abi.md", "utf8");
/** Each module's table of exports, as the manual has it. */
const modules = Array.from(manual.matchAll(/^### (\w+)\.wasm\n\n((?:\|.*\n)+)/gm), ([, name, table]) => ({
  name,
  exports: Array.from(table.matchAll(/^\| `(\w+)\((.*?)\)`/gm), ([, name, list]) => ({
    name,
    parameters: list.split(", ").filter(Boolean),
  })),
}));

test("the manual's tables and the C header are up to date", () => {
  const { status, stderr } = spawnSync(process.execPath, [
    "--import",
    "tsx",
    "scripts/build/abi.ts",
    "--check",
  ]);
  expect(String(stderr)).toBe("");
  expect(status).toBe(0);
});

test.each(modules.flatMap((module) => ["", ".scalar"].map((build) => ({ ...module, build }))))(
  "$name $build imports nothing, and exports just what the manual lists",
  ({ name, build, exports }) => {
    const module = new WebAssembly.Module(readFileSync(`dist/wasm/${name}${build}.wasm`));
    const { memory, ...functions } = new WebAssembly.Instance(module).exports;
    expect(WebAssembly.Module.imports(module)).toEqual([]);
    if (!GROWING.includes(name)) expect(() => memory.grow(1)).toThrow(RangeError);
    expect(Object.fromEntries(Object.entries(functions).map(([key, raw]) => [key, raw.length]))).toEqual(
      Object.fromEntries(exports.map((raw) => [raw.name, raw.parameters.length])),
    );
  },
);

const samples = Array.from(manual.matchAll(/```js\r?\n(.*?)```/gs), ([, code]) => ({
  code,
  printed: code.match(/\/\/ Prints: (.*)/)[1],
}));

test("the first sample ends when a call fails", () => {
  const input = samples[0].code.replace("core.gameCreate()", "-1");
  const { signal, stderr } = spawnSync(process.execPath, ["--input-type=module"], { input, timeout: 20_000 });
  expect([signal, String(stderr)]).toEqual([null, expect.stringContaining("Error: failure -1")]);
});

test("`GAME_BYTES` of a league game hold its rules", () => {
  const core = new WebAssembly.Instance(new WebAssembly.Module(readFileSync("dist/wasm/core.wasm"))).exports;
  const bytes = new Uint8Array(core.memory.buffer);
  const [league, copy] = [1, 0].map((preset) => core.gameSetupRules(preset) && core.gameCreate());
  bytes.copyWithin(core.gameSetup(), league, league + Number(manual.match(/`GAME_BYTES` +\| (\d+)/)[1]));
  expect(core.gameRestore(copy)).toBe(0);
  expect(bytes.slice(copy, copy + 1024)).toEqual(bytes.slice(league, league + 1024));
});

test.each(samples)("a sample prints $printed", ({ code, printed }) => {
  const output = execFileSync(process.execPath, ["--input-type=module"], { input: code, encoding: "utf8" });
  expect(output.trim()).toBe(printed);
});
