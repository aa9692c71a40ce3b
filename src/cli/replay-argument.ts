// A replay that the command line names: a file, ours or another game's, a text file that holds a link, or the link.

import { Argument } from "commander";
import type { CoreEngine } from "../engine/engine.ts";
import type { JobOptions } from "../engine/job.ts";
import { MAX_IMPORT_BYTES, openReplay } from "../replay/import.ts";
import type { OpenedReplay } from "../replay/replay.ts";
import { readUpTo } from "./files.ts";
import { Progress } from "./progress.ts";
import { printable } from "./terminal.ts";

export function replayArgument(): Argument {
  return new Argument(
    "<file>",
    "a replay file of Bitfall, TETR.IO or Jstris; or a link, or a file that holds one",
  );
}

export function withProgress<Result>(
  step: string,
  work: (options: JobOptions) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  return work({ onProgress: (done) => progress.show(done, () => step) }).finally(() => progress.clear());
}

export async function readReplay(engine: CoreEngine, source: string): Promise<OpenedReplay> {
  const input = /#\/(replays|race)\//.test(source) ? source : await readUpTo(source, MAX_IMPORT_BYTES);
  return withProgress("reading", (options) => openReplay(engine, input, options));
}

export function refusalsIn({ refused }: OpenedReplay): string[] {
  return refused.map(({ round, error }) => `round ${round + 1} is left out: ${error.detail}`);
}

export function warnOfRefused(opened: OpenedReplay): void {
  for (const refusal of refusalsIn(opened)) console.error(printable(`warning: ${refusal}`));
}
