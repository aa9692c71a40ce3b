// bench.wasm or its twin, and loading it.

import { type Backend, loadModule } from "../engine/backend.ts";

/** As assembly/bench/exports.ts describes them. */
export type Kernels = typeof import("../twin/bench/exports.ts");

export async function loadKernels(backend: Backend): Promise<Kernels> {
  if (backend === "ts") return { ...(await import("../twin/bench/exports.ts")) };
  const { instance } = await loadModule(
    backend === "simd"
      ? new URL("../../dist/wasm/bench.wasm", import.meta.url)
      : new URL("../../dist/wasm/bench.scalar.wasm", import.meta.url),
  );
  return { ...instance.exports } as unknown as Kernels;
}
