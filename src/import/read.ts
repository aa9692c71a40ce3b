// The way in: tells another game's replay by its content, and plays it through.

import type { Job } from "../engine/job.ts";
import { checkJson, parseJson } from "./json.ts";
import { readJstris } from "./jstris/file.ts";
import { PACKED_START, unpack } from "./jstris/unpack.ts";
import { orRefused } from "./refusal.ts";
import { readTetrio } from "./tetrio/file.ts";
import { withKeysAsNumbers } from "./tetrio/keys.ts";
import type { ImportedFile, ImportResult } from "./types.ts";

/** Names that mark JSON as one of these replays. They are looked for first, so that a file cut short is known. */
const MARKS = /"(?:gamemode|endcontext|subframe|events|softDropId)"/;

function* read(input: Uint8Array | string): Job<ImportedFile | null> {
  let text = (typeof input === "string" ? input : new TextDecoder().decode(input)).trim();
  const isPacked = text.startsWith(PACKED_START);
  if (!isPacked && !(text.startsWith("{") && MARKS.test(text))) return null;
  if (isPacked) text = unpack(text);
  const short = withKeysAsNumbers(text);
  const size = text.length - (yield* checkJson(short));
  const json = parseJson(short);
  return (yield* readJstris(json)) ?? (yield* readTetrio(json, size));
}

/** Takes a file's bytes or text, once the caller has limited their size. Bad input is refused, and never throws. */
export function readImport(input: Uint8Array | string): Job<ImportResult> {
  return orRefused(read(input));
}
