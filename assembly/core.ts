import { ABI_VERSION } from "./spec/abi";

export * from "./bilines/exports";
export * from "./modern/exports";
export * from "./sound/exports";

/** Returns the version of this interface. */
export function abiVersion(): i32 {
  return ABI_VERSION;
}
