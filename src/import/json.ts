// JSON from a stranger.

import type { Job } from "../engine/job.ts";
import { checkLimit, damaged } from "./refusal.ts";
import { IMPORT_LIMITS } from "./types.ts";

/** Bytes between a job's pauses. */
const SLICE = 2 ** 18;

const SPACE = 0x20;
const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
const OPEN = 0x7b;
const CLOSE = 0x7d;
/** Added to a square bracket, it makes a curly one. */
const CURLY = 0x20;

interface Tally {
  at: number;
  spaces: number;
  depth: number;
  objects: number;
}

function measureSlice(json: Uint8Array, tally: Tally): void {
  const { length } = json;
  let { at, spaces, depth, objects } = tally;
  for (const end = Math.min(at + SLICE, length); at < end; at++) {
    const code = json[at];
    if (code === QUOTE) {
      for (at++; at < length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
    } else if (code === COMMA) objects++;
    else if (code <= SPACE) spaces++;
    else if ((code | CURLY) === CLOSE) depth--;
    else if ((code | CURLY) === OPEN) {
      objects++;
      if (++depth > IMPORT_LIMITS.nesting) break;
    }
  }
  checkLimit("nesting", depth);
  checkLimit("objects", objects);
  Object.assign(tally, { at, spaces, depth, objects });
}

/** Checks the limits of JSON before it takes much memory, and returns how much of it is spacing. */
export function* checkJson(json: string): Job<number> {
  const tally = { at: 0, spaces: 0, depth: 0, objects: 0 };
  for (const bytes = new TextEncoder().encode(json); tally.at < bytes.length; yield 0)
    measureSlice(bytes, tally);
  return tally.spaces;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return damaged("JSON");
  }
}
