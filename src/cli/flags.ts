// The flags that several commands share.

import { Option } from "commander";
import { wholeNumber } from "../engine/arguments.ts";

export function backendFlag(): Option {
  return new Option("--backend <name>", "auto (the default), simd, scalar or ts");
}

export function boardFlag(): Option {
  return new Option(
    "--board <board>",
    "a fumen, a link that holds one, or a file that holds either or a text board",
  );
}

export function kicksFlag(): Option {
  return new Option("--kicks <table>", "srs (the default) or srs+");
}

/** A message quotes the text as typed. */
export function parseNumberFlag(name: string, text: string, least: number, most: number): number {
  return wholeNumber(name, /^\d+$/.test(text) ? Number(text) : text, least, most);
}
