import { ABI_VERSION } from "./spec/abi";

export * from "./bot/exports";
export * from "./search/exports";

/** Returns the version of this interface. */
export function abiVersion(): i32 {
  return ABI_VERSION;
}
