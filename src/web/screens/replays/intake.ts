// What becomes of one file or text that the player brings.

import type { CoreEngine } from "../../../engine/engine.ts";
import type { JobOptions } from "../../../engine/job.ts";
import { t } from "../../../language/t.ts";
import { ReplayError } from "../../../replay/codec/error.ts";
import { MAX_IMPORT_BYTES, openReplay } from "../../../replay/import.ts";
import { describeReplayError } from "../../../replay/problems.ts";
import type { Brought } from "../../shell/replay-drops.ts";
import { handOver } from "../../shell/replay-loading.ts";
import { routeToOpened } from "../../shell/replay-opening.ts";
import { keepImported } from "../../store/replay-library.ts";
import { keptRoute } from "../../widgets/routes.ts";

export interface Outcome {
  /** Bitfall's own replays are only shown, as is an import that storage does not take. */
  fate: "added" | "known" | "shown" | "refused";
  route?: string;
  /** Whole sentences. They may hold the file's own text. */
  problems: string[];
}

/** The address of a replay on its game's own site. */
const THEIR_LINK = /^\s*(https?:\/\/)?([\w-]+\.)*(tetr\.io|jezevec10\.com)\//i;

function refused(problem: string): Outcome {
  return { fate: "refused", problems: [problem] };
}

/** Nothing if it cannot be read. */
async function contentsOf(brought: Brought): Promise<Uint8Array | string | undefined> {
  if (typeof brought === "string") return brought;
  if (brought.size > MAX_IMPORT_BYTES) throw new ReplayError("largeFile", { limit: MAX_IMPORT_BYTES });
  return new Response(brought).arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

/** Rejects only if it is stopped. */
export async function takeIn(engine: CoreEngine, brought: Brought, job: JobOptions): Promise<Outcome> {
  if (typeof brought === "string" && THEIR_LINK.test(brought))
    return refused(
      t("That link does not hold the replay. Download the replay there, and open its file here."),
    );
  try {
    const contents = await contentsOf(brought);
    if (contents === undefined)
      return refused(t("This cannot be read. If it is a folder, choose the files inside it."));
    const opened = await openReplay(engine, contents, job);
    const problems = opened.refused.map(
      ({ round, error }) =>
        `${t("Round {round, number} is left out, also of the score.", { round: round + 1 })} ${describeReplayError(error)}`,
    );
    const kept = opened.replay.imported && (await keepImported(opened).catch(() => null));
    if (kept === null) problems.push(t("This replay was not saved, because storage is full or blocked."));
    const route = kept ? keptRoute(kept.id) : routeToOpened(opened.bytes);
    handOver(route, opened);
    return { fate: !kept ? "shown" : kept.isNew ? "added" : "known", route, problems };
  } catch (error) {
    if (job.signal?.aborted) throw error;
    return refused(
      error instanceof ReplayError
        ? describeReplayError(error)
        : t("This could not be opened. Check your connection, and reload the page."),
    );
  }
}
