// A replay that the command line names: a file, ours or another game's, or the link or text itself.

import { existsSync } from "node:fs";
import { Argument } from "commander";
import type { CoreEngine } from "../engine/engine.ts";
import type { JobOptions } from "../engine/job.ts";
import { isLink } from "../formats/fumen-paste.ts";
import { MAX_IMPORT_BYTES, openReplay } from "../replay/import.ts";
import type { OpenedReplay } from "../replay/replay.ts";
import { readUpTo } from "./files.ts";
import { Progress } from "./progress.ts";
import { printable } from "./terminal.ts";

export function replayArgument(): Argument {
  return new Argument(
    "<file>",
    "a replay file of Bitfall, TETR.IO or Jstris; a Bitfall link or Jstris text; or - for stdin",
  );
}

export function withProgress<Result>(
  step: string,
  work: (options: JobOptions) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  return work({ onProgress: (done) => progress.show(done, () => step) }).finally(() => progress.clear());
}

/** A link of ours, or a Jstris replay as JSON or packed. */
const HOLDS_REPLAY = /#\/(replays|race)\/|^\s*(\{|N4I)/;

async function inputOf(source: string): Promise<Uint8Array | string> {
  if (!existsSync(source)) {
    if (HOLDS_REPLAY.test(source)) return source;
    if (isLink(source) || /^\d+$/.test(source))
      throw new Error(
        `${source} is no file and holds no replay. Bitfall downloads nothing: save the replay from its game, and name that file`,
      );
  }
  return readUpTo(source, MAX_IMPORT_BYTES);
}

export async function readReplay(engine: CoreEngine, source: string): Promise<OpenedReplay> {
  const input = await inputOf(source);
  return withProgress("reading", (options) => openReplay(engine, input, options));
}

export function refusalsIn({ refused }: OpenedReplay): string[] {
  return refused.map(({ round, error }) => `round ${round + 1} is left out: ${error.detail}`);
}

export function warnOfRefused(opened: OpenedReplay): void {
  for (const refusal of refusalsIn(opened)) console.error(printable(`warning: ${refusal}`));
}
