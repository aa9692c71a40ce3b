// Builds everything but the Python package into dist/, or only the steps named on the command line.

import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative } from "node:path";
import { build as bundle } from "rolldown";
import { bin } from "../../package.json";
import { OLDEST_BROWSERS, rawImports } from "./bundler-plugins.ts";
import { compileMessages } from "./messages.ts";
import { TWIN_CHUNKS } from "./twin-bundling.ts";
import { buildWasm } from "./wasm.ts";

function filesIn(folder: string, ending: string): [name: string, path: string][] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(ending) && !file.endsWith(".d.ts"))
    .map((file) => [basename(file, ".ts"), `${folder}/${file}`]);
}

/** dist/lib lies as deep as src/engine, so one relative URL finds the wasm from both. */
async function buildLibrary(): Promise<void> {
  const entries = [
    ...filesIn("src/api", ".ts").filter(([name]) => name !== "element" && name !== "bot-worker"),
    ...filesIn("src/cli", ".worker.ts"),
    ["cli", "src/cli/main.ts"],
    ["bot-cli", "src/cli/bot-main.ts"],
  ];
  await bundle({
    input: Object.fromEntries(entries),
    external: (id) => !/^([.#]|src\/|icu-minify\/)/.test(id) && !isAbsolute(id),
    platform: "neutral",
    plugins: [rawImports(), compileMessages()],
    optimization: { inlineConst: { mode: "all" } },
    output: { dir: "dist/lib", cleanDir: true, codeSplitting: TWIN_CHUNKS },
  });
  // npm sets the run bit only when it installs, and a build makes these files anew.
  for (const command of Object.values(bin)) chmodSync(command, 0o755);
  await buildBotWorker();
}

/** One plain script with its wasm inside, so that it runs as any kind of worker, from wherever it is copied to. */
async function buildBotWorker(): Promise<void> {
  const embed = (_: string, path: string): string =>
    `new URL("data:application/wasm;base64,${readFileSync(path, "base64")}")`;
  await bundle({
    input: "src/api/bot-worker.ts",
    transform: { target: OLDEST_BROWSERS },
    plugins: [
      compileMessages(),
      // The twin has no bot, and is never loaded. An import of it, left in, would stop a user's bundler.
      { name: "no-twin", load: { filter: { id: /src[\\/]twin[\\/]/ }, handler: () => "export {};" } },
      {
        name: "embedded-wasm",
        transform: (code) => code.replace(/new URL\("[./]+(dist\/wasm\/[^"]+)", import\.meta\.url\)/g, embed),
      },
    ],
    output: { file: "dist/lib/bot-worker.js", format: "iife", minify: true },
  });
}

/** The element holds its own dependencies and styles, so that one script tag is enough. */
async function buildElement(): Promise<void> {
  await bundle({
    input: "src/api/element.ts",
    // Otherwise the entry would export whatever its lazy chunks share with it.
    preserveEntrySignatures: "strict",
    transform: { target: OLDEST_BROWSERS },
    // It finds the wasm wherever dist/ is copied to, under any name.
    plugins: [
      rawImports(),
      compileMessages(),
      { name: "nearby-wasm", transform: (code) => code.replaceAll("../../dist/wasm/", "../wasm/") },
    ],
    output: {
      dir: "dist/element",
      cleanDir: true,
      minify: true,
      // All that a game needs comes in one file, not in one for each module that a lazy chunk shares.
      codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }] },
    },
  });
  // For a page that has only diagrams.
  await bundle({
    input: "src/web/element/board.ts",
    transform: { target: OLDEST_BROWSERS },
    plugins: [rawImports(), compileMessages()],
    output: { file: "dist/element/board.js", minify: true, codeSplitting: false },
  });
}

async function buildTypes(): Promise<void> {
  rmSync("dist/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.types.json"], {
    stdio: "inherit",
  });
  // A user's compiler has neither the spec's source nor AssemblyScript's names for numbers.
  for (const name of readdirSync("dist/types", { recursive: true, encoding: "utf8" })) {
    if (!name.endsWith(".ts")) continue;
    const file = join("dist/types", name);
    const spec = relative(dirname(file), "dist/types/assembly/spec").replaceAll("\\", "/");
    const text = readFileSync(file, "utf8").replaceAll('"#spec/', `"${spec}/`);
    writeFileSync(file, text.replace(/\b(i32|u8|f64)\b/g, "number"));
  }
}

async function buildPage(): Promise<void> {
  const { build } = await import("vite");
  await build({ logLevel: "warn" });
}

const STEPS: Record<string, () => Promise<void>> = {
  wasm: buildWasm,
  lib: buildLibrary,
  element: buildElement,
  types: buildTypes,
  page: buildPage,
  python: async () => (await import("./python.ts")).buildPython(),
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : ["wasm", "lib", "element", "types", "page"]) {
  const step = STEPS[name];
  if (!step) throw new Error(`No build step "${name}". The steps are ${Object.keys(STEPS).join(", ")}.`);
  await step();
}
