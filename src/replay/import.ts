// Opens whatever a player brings: Bitfall's own file or link, or a replay of TETR.IO or Jstris.

import type { CoreEngine } from "../engine/engine.ts";
import { type JobOptions, runJob } from "../engine/job.ts";
import { ReplayError } from "./codec/error.ts";
import { decodeJob, opensLikeReplay } from "./codec/file.ts";
import { replayFrom } from "./codec/link.ts";
import type { OpenedReplay } from "./replay.ts";

export type { OpenedReplay };

/** The most that `openReplay` takes. Check a file's size against it before reading the file. */
export const MAX_IMPORT_BYTES = 32 * 2 ** 20;

function ownBytes(input: Uint8Array | string): Uint8Array {
  try {
    return replayFrom(input);
  } catch (error) {
    throw error instanceof ReplayError && error.code === "noLink" ? new ReplayError("unknownFormat") : error;
  }
}

/**
 * Tells the format by the content. Rejects with a `ReplayError` if it is no replay, or if no round of it can be
 * shown. `options` stops the work and hears its progress.
 */
export async function openReplay(
  engine: CoreEngine,
  input: Uint8Array | string,
  options?: JobOptions,
): Promise<OpenedReplay> {
  if (input.length > MAX_IMPORT_BYTES) throw new ReplayError("largeFile", { limit: MAX_IMPORT_BYTES });
  // Another game's text comes before a link, as its base64 may hold the letters with which a link begins.
  if (typeof input === "string" || !opensLikeReplay(input)) {
    const { convertJob } = await import("./convert.ts");
    const converted = await runJob(convertJob(engine, input), options);
    if (converted) return converted;
  }
  const bytes = ownBytes(input);
  return { replay: await runJob(decodeJob(bytes), options), bytes, refused: [] };
}
