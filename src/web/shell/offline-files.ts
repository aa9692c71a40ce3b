import { LANGUAGE_FOLDER } from "../../language/files.ts";

/** Whether the service worker saves a file of the build on every such device. A language's files are kept apart. */
export function isSavedOn(backend: "simd" | "scalar" | "ts", file: string): boolean {
  if (file.endsWith(".wasm")) return backend === (file.includes(".scalar-") ? "scalar" : "simd");
  return !file.startsWith(LANGUAGE_FOLDER);
}
