// The way in: tells another game's replay by its content, and plays it through.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Job } from "../engine/job.ts";
import { readJstris } from "./jstris/file.ts";
import { PACKED_START, unpack } from "./jstris/unpack.ts";
import { checkLimit, damaged, orRefused } from "./refusal.ts";
import { readTetrio } from "./tetrio/file.ts";
import { IMPORT_LIMITS, type ImportedFile, type ImportedRound, type ImportResult } from "./types.ts";

/** Names that mark JSON as one of these replays. They are looked for first, so that a file cut short is known. */
const MARKS = /"(?:gamemode|endcontext|subframe|events|softDropId)"/;
/** Characters between a job's pauses. */
const SLICE = 2 ** 18;
/** Enough of a file that is too large to tell what it is. */
const HEAD = 2 ** 16;

const [SPACE, QUOTE, BACKSLASH, OPEN, CLOSE] = [...' "\\{}'].map((letter) => letter.charCodeAt(0));
/** Added to a square bracket, it makes a curly one. */
const CURLY = 0x20;

/** Checks the limits of JSON before it takes any memory, and returns its length without spacing. */
function* measure(text: string): Job<number> {
  const tally = { at: 0, spaces: 0, depth: 0, objects: 0 };
  for (; tally.at < text.length; yield 0) measureSlice(text, tally);
  return text.length - tally.spaces;
}

function measureSlice(text: string, tally: Record<"at" | "spaces" | "depth" | "objects", number>): void {
  let { at, spaces, depth, objects } = tally;
  for (const end = Math.min(at + SLICE, text.length); at < end; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      for (at++; at < text.length; at++) {
        const inner = text.charCodeAt(at);
        if (inner === QUOTE) break;
        if (inner === BACKSLASH) at++;
      }
    } else if ((code | CURLY) === OPEN) {
      objects++;
      if (++depth > IMPORT_LIMITS.nesting) break;
    } else if ((code | CURLY) === CLOSE) depth--;
    else if (code <= SPACE) spaces++;
  }
  checkLimit("nesting", depth);
  checkLimit("objects", objects);
  Object.assign(tally, { at, spaces, depth, objects });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return damaged("JSON");
  }
}

function identityOf(rounds: ImportedRound[]): string {
  const summary = rounds.map((round) =>
    "games" in round
      ? round.games.map(({ id, name, board, events }) => {
          // Folded first, since hashing every event would take as long as playing them.
          let folded = 0;
          for (let at = 0; at < events.length; at++)
            folded = (Math.imul(folded, 0x01000193) + events[at]) | 0;
          return [id, name, board, events.length, folded];
        })
      : round,
  );
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(summary)))).slice(0, 32);
}

function* read(input: Uint8Array | string): Job<ImportedFile | null> {
  const part = input.length > IMPORT_LIMITS.bytes ? input.slice(0, HEAD) : input;
  let text = (typeof part === "string" ? part : new TextDecoder().decode(part)).trim();
  const isPacked = text.startsWith(PACKED_START);
  if (!isPacked && !(text.startsWith("{") && MARKS.test(text))) return null;
  checkLimit("bytes", input.length);
  if (isPacked) text = unpack(text);
  const size = yield* measure(text);
  const json = parse(text);
  const file = (yield* readJstris(json)) ?? (yield* readTetrio(json, size));
  return file && { ...file, identity: identityOf(file.rounds) };
}

/** Reads a TETR.IO or Jstris replay, from a file's bytes or from text. Bad input is refused, and never throws. */
export function readImport(input: Uint8Array | string): Job<ImportResult> {
  return orRefused(read(input));
}
