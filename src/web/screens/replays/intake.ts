// What becomes of one file or text that the player brings.

import type { CoreEngine } from "../../../engine/engine.ts";
import type { JobOptions } from "../../../engine/job.ts";
import { ReplayError } from "../../../replay/codec/error.ts";
import { MAX_IMPORT_BYTES, openReplay } from "../../../replay/import.ts";
import type { Brought } from "../../shell/replay-drops.ts";
import { handOver } from "../../shell/replay-loading.ts";
import { routeToOpened } from "../../shell/replay-opening.ts";
import { keepImported } from "../../store/replay-library.ts";
import { messageOf, sentenceOf } from "../../widgets/format.ts";
import { keptRoute } from "../../widgets/routes.ts";

export interface Outcome {
  /** Bitfall's own replays are only shown, as is an import that storage does not take. */
  fate: "added" | "known" | "shown" | "refused";
  route?: string;
  /** Sentences. They may hold the file's own text. */
  problems: string[];
}

/** The address of a replay on its game's own site. */
const THEIR_LINK = /^\s*(https?:\/\/)?([\w-]+\.)*(tetr\.io|jezevec10\.com)\//i;

async function contentsOf(brought: Brought): Promise<Uint8Array | string> {
  if (typeof brought === "string") {
    if (!THEIR_LINK.test(brought)) return brought;
    throw new Error("that link does not hold the replay. Download the replay there, and open its file here");
  }
  if (brought.size > MAX_IMPORT_BYTES) throw new ReplayError("largeFile", { limit: MAX_IMPORT_BYTES });
  try {
    return new Uint8Array(await new Response(brought).arrayBuffer());
  } catch {
    throw new Error("it cannot be read. If it is a folder, choose the files inside it");
  }
}

/** Rejects only if it is stopped. */
export async function takeIn(engine: CoreEngine, brought: Brought, job: JobOptions): Promise<Outcome> {
  const about = (problem: unknown): string =>
    typeof brought === "string" ? sentenceOf(problem) : `${brought.name}: ${messageOf(problem)}.`;
  try {
    const opened = await openReplay(engine, await contentsOf(brought), job);
    const problems = opened.refused.map(({ round, error }) =>
      about(`round ${round + 1} is left out, because ${error.detail}`),
    );
    const kept = opened.replay.imported && (await keepImported(opened).catch(() => null));
    if (kept === null) problems.push(about("it was not saved, because storage is full or blocked"));
    const route = kept ? keptRoute(kept.id) : routeToOpened(opened.bytes);
    handOver(route, opened);
    return { fate: !kept ? "shown" : kept.isNew ? "added" : "known", route, problems };
  } catch (error) {
    if (job.signal?.aborted) throw error;
    return { fate: "refused", problems: [about(error)] };
  }
}
