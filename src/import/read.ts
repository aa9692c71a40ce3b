// The way in: tells another game's replay by its content, and plays it through.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Job } from "../engine/job.ts";
import { checkJson, parseJson } from "./json.ts";
import { readJstris } from "./jstris/file.ts";
import { PACKED_START, unpack } from "./jstris/unpack.ts";
import { checkLimit, orRefused } from "./refusal.ts";
import { readTetrio } from "./tetrio/file.ts";
import { withKeysAsNumbers } from "./tetrio/keys.ts";
import { IMPORT_LIMITS, type ImportedFile, type ImportedRound, type ImportResult } from "./types.ts";

/** Names that mark JSON as one of these replays. They are looked for first, so that a file cut short is known. */
const MARKS = /"(?:gamemode|endcontext|subframe|events|softDropId)"/;
/** Enough of a file that is too large to tell what it is. */
const HEAD = 2 ** 16;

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
  const short = withKeysAsNumbers(text);
  const size = text.length - (yield* checkJson(short));
  const json = parseJson(short);
  const file = (yield* readJstris(json)) ?? (yield* readTetrio(json, size));
  return file && { ...file, identity: identityOf(file.rounds) };
}

/** Reads a TETR.IO or Jstris replay, from a file's bytes or from text. Bad input is refused, and never throws. */
export function readImport(input: Uint8Array | string): Job<ImportResult> {
  return orRefused(read(input));
}
