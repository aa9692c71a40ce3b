// The value of --board.

import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { parseBoardPaste } from "../formats/board-paste.ts";
import { type FumenPage, fumenPosition, parseFumen } from "../formats/fumen.ts";
import { holdsFumen, isLink, MAX_PASTE_CHARACTERS } from "../formats/fumen-paste.ts";

/** Stops at the limit, so that a pipe or a device with no end is refused too. */
function readSmallFile(path: string): string {
  const bytes = new Uint8Array(MAX_PASTE_CHARACTERS + 1);
  const file = openSync(path, "r");
  try {
    for (let length = 0; length < bytes.length; ) {
      const read = readSync(file, bytes, length, bytes.length - length, null);
      if (read === 0) return new TextDecoder().decode(bytes.subarray(0, length));
      length += read;
    }
    throw new RangeError(`the file is too large: over ${MAX_PASTE_CHARACTERS} bytes`);
  } finally {
    closeSync(file);
  }
}

function pagesOf(argument: string): FumenPage[] {
  if (existsSync(argument)) {
    const text = readSmallFile(argument);
    if (text.includes("\0")) throw new RangeError("the file is not UTF-8 text");
    return parseBoardPaste(text);
  }
  if (holdsFumen(argument) || isLink(argument)) return parseFumen(argument);
  throw new RangeError(`${JSON.stringify(argument.slice(0, 200))} is not a fumen, and there is no such file`);
}

/** Board rows from a fumen's first page, a link that holds one, or a file that holds either or a text board. */
export function readBoardArgument(argument: string): string[] {
  try {
    return fumenPosition(pagesOf(argument)).board;
  } catch (error) {
    throw new RangeError(`--board: ${(error as Error).message}`);
  }
}
