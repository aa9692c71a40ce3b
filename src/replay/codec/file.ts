// A replay as bytes: a plain header, which tells what is wrong with a bad file, and a packed body.

import { finish, type Job } from "../../engine/job.ts";
import { crc32 } from "../../play/recording.ts";
import { mapGames, type Replay } from "../replay.ts";
import { codeBody, versionsFor } from "./body.ts";
import { Reader, Writer } from "./coder.ts";
import { ReplayError } from "./error.ts";
import { checkFileSize } from "./limits.ts";
import { storedOptions } from "./options.ts";

export const FILE_EXTENSION = ".bitfall";
/** The newest versions that this Bitfall reads. `Versions` says what each means. */
export const FORMAT_VERSION = 3;
export const RULES_VERSION = 3;

/** "BFR". */
export const MAGIC: readonly number[] = [0x42, 0x46, 0x52];

enum Header {
  FormatVersion = 3,
  RulesVersion = 4,
  FileLength = 5,
  BodyChecksum = 9,
  End = 13,
}

function wordsOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Throws a `ReplayError` if the replay is past a limit. */
export function* encodeJob(replay: Replay): Job<Uint8Array<ArrayBuffer>> {
  const writer = new Writer();
  const stored = mapGames(replay, (game) => ({ ...game, options: storedOptions(game.options) }));
  const { format, rules } = versionsFor(stored);
  yield* codeBody(writer, format, stored);
  const body = writer.finish();
  const bytes = new Uint8Array(Header.End + body.length);
  checkFileSize(bytes.length);
  bytes.set([...MAGIC, format, rules]);
  bytes.set(body, Header.End);
  wordsOf(bytes).setUint32(Header.FileLength, bytes.length, true);
  wordsOf(bytes).setUint32(Header.BodyChecksum, crc32(bytes.subarray(Header.End)), true);
  return bytes;
}

export function encodeReplay(replay: Replay): Uint8Array<ArrayBuffer> {
  return finish(encodeJob(replay));
}

/** Whether the bytes begin as a replay does, as far as they go. */
export function opensLikeReplay(bytes: Uint8Array): boolean {
  return MAGIC.every((byte, index) => index >= bytes.length || bytes[index] === byte);
}

/** The length that the header gives the whole file, if the header is all there. */
export function statedLength(bytes: Uint8Array): number | undefined {
  return bytes.length < Header.End ? undefined : wordsOf(bytes).getUint32(Header.FileLength, true);
}

function checkVersion(part: "format" | "rules", version: number, known: number): void {
  if (version === 0) throw new ReplayError("versionZero", { part });
  if (version > known) throw new ReplayError("newerVersion", { part, version, known });
}

/** Returns the body, once the header vouches for it. */
export function checkReplayFile(bytes: Uint8Array): Uint8Array {
  checkFileSize(bytes.length);
  if (bytes.length === 0) throw new ReplayError("empty");
  if (!opensLikeReplay(bytes)) throw new ReplayError("noMagic");
  checkVersion("format", bytes[Header.FormatVersion], FORMAT_VERSION);
  checkVersion("rules", bytes[Header.RulesVersion], RULES_VERSION);
  const stated = statedLength(bytes);
  if (stated === undefined) throw new ReplayError("shortHeader");

  const body = bytes.subarray(Header.End);
  const intact = body.length > 0 && crc32(body) === wordsOf(bytes).getUint32(Header.BodyChecksum, true);
  if (bytes.length !== stated) {
    const code = !intact && bytes.length < stated ? "shortFile" : "wrongLength";
    throw new ReplayError(code, { bytes: bytes.length, stated });
  }
  if (!intact) throw new ReplayError("checksum");
  return body;
}

/** Throws a `ReplayError` that says what is wrong. Only playing the replay shows that its claims are true. */
export function* decodeJob(bytes: Uint8Array): Job<Replay> {
  const reader = new Reader(checkReplayFile(bytes));
  const replay = yield* codeBody(reader, bytes[Header.FormatVersion]);
  reader.finish();
  const rules = bytes[Header.RulesVersion];
  if (versionsFor(replay).rules > rules) throw new ReplayError("beyondItsRules", { version: rules });
  return replay;
}

export function decodeReplay(bytes: Uint8Array): Replay {
  return finish(decodeJob(bytes));
}
