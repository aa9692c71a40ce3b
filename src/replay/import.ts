// Opens whatever a player brings: Bitfall's own file or link, or a replay of TETR.IO or Jstris.

import type { CoreEngine } from "../engine/engine.ts";
import { type JobOptions, runJob } from "../engine/job.ts";
import { ReplayError } from "./codec/error.ts";
import { decodeJob } from "./codec/file.ts";
import { replayFromFile, replayFromText } from "./codec/link.ts";
import type { Replay } from "./replay.ts";

/** The most that `openReplay` takes. Check a file's size against it before reading the file. */
export const MAX_IMPORT_BYTES = 32 * 2 ** 20;

export interface RefusedRound {
  /** Its place in the file, from 0. */
  round: number;
  /** Its `code` begins with "import". Its `values` may hold the file's own text. */
  error: ReplayError;
}

export interface OpenedReplay {
  /** `replay.imported` tells another game's from ours, and `namesIn(replay)` gives the players. */
  replay: Replay;
  /** The replay as a Bitfall file. The same games give the same bytes, however their file was saved. */
  bytes: Uint8Array;
  /** The rounds of another game's file that are not in the replay. */
  refused: RefusedRound[];
}

/**
 * Tells the format by the content. Rejects with a `ReplayError` if it is no replay, or if no round of it can be
 * shown. `options` stops the work and hears its progress.
 */
export async function openReplay(
  _engine: CoreEngine,
  input: Uint8Array | string,
  options?: JobOptions,
): Promise<OpenedReplay> {
  if (input.length > MAX_IMPORT_BYTES) throw new ReplayError("largeFile", { limit: MAX_IMPORT_BYTES });
  const bytes = typeof input === "string" ? replayFromText(input) : replayFromFile(input);
  return { replay: await runJob(decodeJob(bytes), options), bytes, refused: [] };
}
