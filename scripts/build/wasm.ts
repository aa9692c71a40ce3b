// Compiles each module that has a config in assembly/, once with SIMD and once without.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";

const ASC = "node_modules/assemblyscript/bin/asc.js";
/** Compiling is slow, so checkouts may share its results. */
const CACHE = process.env.BITFALL_WASM_CACHE ?? "node_modules/.cache/bitfall";
const OUTPUT = "dist/wasm";
/** Whatever else than a module's own config and sources decides its bytes. */
const BUILD_INPUTS = [
  "asconfig.json",
  "asconfig.inline.js",
  "node_modules/assemblyscript/package.json",
  "node_modules/binaryen/package.json",
];
const SUFFIXES = { simd: ".wasm", scalar: ".scalar.wasm" };
export const NETWORK_FILE = "assembly/network/network.bin";

type Target = keyof typeof SUFFIXES;

function moduleNames(): string[] {
  return readdirSync("assembly")
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json"));
}

function sourcesOf(file: string, found: Set<string> = new Set()): Set<string> {
  if (found.has(file) || !existsSync(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, "utf8").matchAll(/(?:from|import) "(\.[^"]+)"/g)) {
    sourcesOf(join(dirname(file), `${path}.ts`), found);
  }
  return found;
}

function fingerprint(name: string, config: string): string {
  const hash = createHash("sha256");
  const settings = [...BUILD_INPUTS, config];
  for (const file of [...settings, ...sourcesOf(`assembly/${name}.ts`)]) hash.update(readFileSync(file));
  return hash.digest("hex").slice(0, 16);
}

/** Returns the path of the compiled module. */
export async function compile(
  name: string,
  target: Target,
  config = `assembly/${name}.json`,
): Promise<string> {
  const cached = join(CACHE, `${name}-${fingerprint(name, config)}${SUFFIXES[target]}`);
  if (!existsSync(cached)) {
    const partial = `${cached}.${process.pid}.wasm`;
    const flags = ["--config", config, "--target", target, "--outFile", partial];
    process.stderr.write((await promisify(execFile)(process.execPath, [ASC, ...flags])).stderr);
    renameSync(partial, cached);
  }
  return cached;
}

export async function buildWasm(): Promise<void> {
  mkdirSync(OUTPUT, { recursive: true });
  for (const name of moduleNames()) {
    const build = async (target: Target): Promise<void> =>
      copyFileSync(await compile(name, target), join(OUTPUT, name + SUFFIXES[target]));
    await Promise.all([build("simd"), build("scalar")]);
  }
  copyFileSync(NETWORK_FILE, join(OUTPUT, basename(NETWORK_FILE)));
}
