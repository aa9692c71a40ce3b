// One instance of the core, on any backend, and loading it.

import { instantiateSync } from "@assemblyscript/loader";
import { type Backend, loadModule } from "./backend.ts";
import type { BilinesExports } from "./bilines-exports.ts";
import type { GameExports } from "./game-exports.ts";
import type { SoundExports } from "./sound-exports.ts";

export interface CoreExports extends GameExports, BilinesExports, SoundExports {
  memory: { buffer: ArrayBuffer };
  abiVersion(): number;
}

/** An instance's exports, and views of its memory, which never grows. */
export interface Core {
  exports: CoreExports;
  bytes: Uint8Array;
  halves: Uint16Array;
  words: Int32Array;
}

export interface LoadedCore {
  first: Core;
  /** Opens an instance with more room, if the backend has any. */
  openAnother(): Core | undefined;
  /** The compiled module, for an AudioWorklet to instantiate. The twin has none. */
  module?: WebAssembly.Module;
}

function withViews(raw: object): Core {
  // A plain object is quicker to read than a module's namespace or an instance's exports.
  const exports = { ...raw } as CoreExports;
  const { buffer } = exports.memory;
  return {
    exports,
    bytes: new Uint8Array(buffer),
    halves: new Uint16Array(buffer),
    words: new Int32Array(buffer),
  };
}

export async function loadCore(backend: Backend): Promise<LoadedCore> {
  if (backend === "ts")
    return { first: withViews(await import("../twin/core.ts")), openAnother: () => undefined };
  const { module, instance } = await loadModule(
    backend === "simd"
      ? new URL("../../dist/wasm/core.wasm", import.meta.url)
      : new URL("../../dist/wasm/core.scalar.wasm", import.meta.url),
  );
  return {
    first: withViews(instance.exports),
    openAnother: () => withViews(instantiateSync(module).instance.exports),
    module,
  };
}
