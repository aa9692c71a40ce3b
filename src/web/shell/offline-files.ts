import { LANGUAGE_FOLDER } from "../../language/files.ts";

/** The benchmark runs every backend, which there is no room to keep. So it needs the network, and keeps nothing. */
const BENCHMARK = /\/(bench\.worker-|(bench|batch)[.-].*\.wasm$)/;

/** Whether the service worker saves a file of the build on every such device. A language's files are kept apart. */
export function isSavedOn(backend: "simd" | "scalar" | "ts", file: string): boolean {
  if (BENCHMARK.test(file)) return false;
  if (file.endsWith(".wasm")) return backend === (file.includes(".scalar-") ? "scalar" : "simd");
  return !file.startsWith(LANGUAGE_FOLDER);
}
