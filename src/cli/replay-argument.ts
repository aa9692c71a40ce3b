// A replay that the command line names: a file, a text file that holds a link, or the link itself.

import { Argument } from "commander";
import { type JobOptions, runJob } from "../engine/job.ts";
import { ReplayError } from "../replay/codec/error.ts";
import { decodeJob } from "../replay/codec/file.ts";
import { MAX_FILE_BYTES } from "../replay/codec/limits.ts";
import { replayFromFile, replayFromText } from "../replay/codec/link.ts";
import type { Replay } from "../replay/replay.ts";
import { readUpTo } from "./files.ts";
import { Progress } from "./progress.ts";

export function replayArgument(): Argument {
  return new Argument("<file>", "a replay file, a text file that holds a replay's link, or the link itself");
}

export function withProgress<Result>(
  step: string,
  work: (options: JobOptions) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  return work({ onProgress: (done) => progress.show(done, () => step) }).finally(() => progress.clear());
}

async function bytesOf(source: string): Promise<Uint8Array> {
  if (/#\/(replays|race)\//.test(source)) return replayFromText(source);
  const contents = await readUpTo(source, MAX_FILE_BYTES);
  if (contents.length > MAX_FILE_BYTES) throw new ReplayError("largeFile", { limit: MAX_FILE_BYTES });
  return replayFromFile(contents);
}

export async function readReplay(source: string): Promise<Replay> {
  const bytes = await bytesOf(source);
  return withProgress("reading", (options) => runJob(decodeJob(bytes), options));
}
