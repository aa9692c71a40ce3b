// Which build of a module to run, and fetching it.

import { ABI_VERSION } from "#spec/abi.ts";
import { objectWith, oneOf } from "./arguments.ts";

export type Backend = "simd" | "scalar" | "ts";

export interface LoadOptions {
  /** `"auto"`, the default, takes the fastest that runs here. */
  backend?: Backend | "auto";
}

/** The fastest first. */
export const BACKENDS: readonly Backend[] = ["simd", "scalar", "ts"];

// biome-ignore format: (module (func (result v128) (i8x16.popcnt (i8x16.splat (i32.const 0)))))
const SIMD_PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 5, 1, 96, 0, 1, 123,
  3, 2, 1, 0,
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11,
);

export function canRun(backend: Backend): boolean {
  if (backend === "ts") return true;
  if (typeof WebAssembly === "undefined") return false;
  return backend === "scalar" || WebAssembly.validate(SIMD_PROBE);
}

export function chooseBackend(options: LoadOptions): Backend {
  const { backend = "auto" } = objectWith("options", options, ["backend"]);
  const wanted = oneOf("backend", backend, ["auto", ...BACKENDS]);
  const chosen = BACKENDS[wanted === 0 ? BACKENDS.findIndex(canRun) : wanted - 1];
  if (canRun(chosen)) return chosen;
  throw new Error(
    `backend "${chosen}" needs WebAssembly${chosen === "simd" ? " with SIMD" : ""}, which is missing here`,
  );
}

/** The refusal of a part that has no twin, such as "the bot". */
export function noTwinError(part: string): Error {
  return new Error(`${part} needs WebAssembly: the "ts" backend covers the rules and placements only`);
}

export async function readBytes(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  // Node's `fetch` reads no files, and importing `node:fs` would upset bundlers.
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url.href);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadModule(url: URL): Promise<WebAssembly.WebAssemblyInstantiatedSource> {
  try {
    const loaded = await WebAssembly.instantiate(await readBytes(url));
    const { abiVersion } = loaded.instance.exports as { abiVersion?: () => number };
    if (abiVersion && abiVersion() !== ABI_VERSION)
      throw new Error("it is of another version; build it again");
    return loaded;
  } catch (cause) {
    throw new Error(`could not load ${url}: ${(cause as Error).message}`, { cause });
  }
}
