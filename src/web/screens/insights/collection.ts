// The player's games as Insights know them, and the reviewing of those that they do not know yet.

import { canRun } from "../../../engine/backend.ts";
import { type JobOptions, runJob, stopped } from "../../../engine/job.ts";
import { type JobWorker, WorkerError } from "../../../engine/worker.ts";
import { decodeJob } from "../../../replay/codec/file.ts";
import type { Replay } from "../../../replay/replay.ts";
import { isLongEnough, type Moment, type PlayedGame } from "../../../study/insights/insights.ts";
import type { Review } from "../../../study/review/types.ts";
import { importedSeat, isNameless, ownSeat } from "../../store/own-name.ts";
import { type Entry, keptIds, readEntry, readKept } from "../../store/replay-library.ts";
import {
  forgetSummaries,
  type KeptSummary,
  readSummaries,
  readSummary,
  updateSummary,
} from "../../store/summaries.ts";
import { pageWorker } from "../../workers/page-worker.ts";
import type { ReviewJobs } from "../../workers/review.worker.ts";
import workerUrl from "../../workers/review.worker.ts?worker&url";
import { COACH, currentRounds, newSummary, parseSummary } from "../../workers/summaries.ts";

/** How many games are left out, by cause. */
export interface LeftOut {
  /** Imports in which no player has the player's name. */
  others: number;
  /** Imports that name no player. They are counted here even when they are not left out. */
  nameless: number;
  short: number;
  failed: number;
}

/** Stands for a replay that cannot be read. It is not stored, since a backup may bring the replay back whole. */
const UNREADABLE: Omit<KeptSummary, "id"> = {
  coach: COACH,
  date: 0,
  kind: "",
  goal: "attack",
  isBattle: false,
  seat: null,
  due: null,
  rounds: [],
};

/** A rival's side must go as soon as the player corrects their name, and not only once the game is reviewed again. */
function hasOwnSeat({ names, seat }: KeptSummary): boolean {
  return !names || (importedSeat(names) ?? null) === seat;
}

function isDone(summary: KeptSummary | undefined): boolean {
  if (summary?.coach !== COACH || !hasOwnSeat(summary)) return false;
  return summary.due === null || summary.rounds.length === summary.due;
}

/** Nothing if it is damaged, or from a newer Bitfall. */
async function replayIn(entry: Entry | undefined): Promise<Replay | undefined> {
  const bytes = readEntry(entry)?.bytes;
  return bytes && runJob(decodeJob(bytes)).catch(() => undefined);
}

async function startCoach(signal?: AbortSignal): Promise<JobWorker<ReviewJobs>> {
  if (!canRun("scalar")) throw new Error("no WebAssembly");
  const worker = pageWorker<ReviewJobs>(workerUrl);
  try {
    await worker.run("load", undefined, { signal });
    return worker;
  } catch (error) {
    void worker.end();
    throw error;
  }
}

/** The coach starts only if it is asked for, and ends with the work, which gives its memory back. */
export async function withCoach(
  signal: AbortSignal,
  work: (coach: () => Promise<JobWorker<ReviewJobs>>) => Promise<void>,
): Promise<void> {
  let starting: Promise<JobWorker<ReviewJobs>> | undefined;
  try {
    await work(() => (starting ??= startCoach(signal)));
  } finally {
    starting?.then((worker) => worker.end()).catch(() => {});
  }
}

/** The whole review of a moment's round, unless its replay has gone. */
export async function reviewOf(
  { game, round }: Moment,
  coach: JobWorker<ReviewJobs>,
  job: JobOptions,
): Promise<Review | undefined> {
  const replay = await replayIn(await readKept(game.id));
  return replay && coach.run("review", { replay, options: { round, player: game.seat } }, job);
}

export class Collection {
  /** Whether the library could not be read. */
  isBlocked = false;
  /** Of every replay in the library, the latest first. */
  private ids: string[] = [];
  private readonly summaries = new Map<string, KeptSummary>();

  /** Follows the library, which another tab may have changed. Tells whether anything is different. */
  async refresh(): Promise<boolean> {
    // In this order, a summary with no replay is never that of a game which has only just been added.
    const stored = await readSummaries();
    const { ids, isWhole } = await keptIds();
    const kept = new Set(ids);
    const gone = [...stored.keys()].filter((id) => !kept.has(id));
    if (isWhole && gone.length > 0) forgetSummaries(gone);
    let hasChanged = ids.join() !== this.ids.join();
    this.ids = ids;
    this.isBlocked = !isWhole;
    for (const id of ids) {
      const summary = isDone(this.summaries.get(id)) ? undefined : parseSummary(stored.get(id));
      if (!summary) continue;
      this.summaries.set(id, summary);
      hasChanged = true;
    }
    return hasChanged;
  }

  private get known(): KeptSummary[] {
    return this.ids.flatMap((id) => this.summaries.get(id) ?? []);
  }

  /** The oldest first. An earlier coach's summary serves until it is replaced. */
  games(): PlayedGame[] {
    const own = this.known.filter((summary) => summary.seat !== null && hasOwnSeat(summary)) as PlayedGame[];
    return own
      .filter(isLongEnough)
      .reverse()
      .sort((one, other) => one.date - other.date);
  }

  leftOut(): LeftOut {
    const counts = { others: 0, nameless: 0, short: 0, failed: 0 };
    for (const summary of this.known) {
      const { names, seat, due } = summary;
      if (names && isNameless(names)) counts.nameless++;
      else if (names && importedSeat(names) === undefined) counts.others++;
      if (!isDone(summary)) continue;
      if (due === null) counts.failed++;
      else if (seat !== null && !isLongEnough({ ...summary, seat })) counts.short++;
    }
    return counts;
  }

  /** The ids of the games that wait for a review, the latest first. */
  waiting(): string[] {
    return this.ids.filter((id) => !isDone(this.summaries.get(id)));
  }

  /**
   * Reviews every game that waits. `onProgress` hears how many are done, which may be a fraction, and how many there
   * were. It rejects if it is stopped or the coach fails, and what was done is kept.
   */
  reviewAll(signal: AbortSignal, onProgress: (done: number, count: number) => void): Promise<void> {
    const ids = this.waiting();
    return withCoach(signal, async (coach) => {
      for (const [index, id] of ids.entries()) {
        if (signal.aborted) throw stopped();
        onProgress(index, ids.length);
        await this.review(id, coach, { signal, onProgress: (part) => onProgress(index + part, ids.length) });
      }
    });
  }

  private async review(
    id: string,
    coach: () => Promise<JobWorker<ReviewJobs>>,
    job: Required<JobOptions>,
  ): Promise<void> {
    // Another tab may have done it, or deleted it, since the list was read.
    const stored = parseSummary(await readSummary(id));
    if (stored && isDone(stored)) return void this.summaries.set(id, stored);
    const entry = await readKept(id);
    const replay = await replayIn(entry);
    if (!entry || !replay) return void this.summaries.set(id, { ...UNREADABLE, id });

    const seat = replay.kind === "bilines" ? null : (ownSeat(replay, entry) ?? null);
    const summary = newSummary(replay, entry, seat);
    const due = summary.due ?? 0;
    const worker = due > 0 ? await coach() : undefined;
    try {
      for (let round = 0; worker && round < due; round++) {
        const query = { replay, options: { round, player: seat as number } };
        const onProgress = (part: number): void => job.onProgress((round + part) / due);
        const made = currentRounds(stored, seat).find((each) => each.round === round);
        summary.rounds.push(made ?? (await worker.run("summarise", query, { ...job, onProgress })));
      }
    } catch (error) {
      if (job.signal.aborted || error instanceof WorkerError) throw error;
      // The fault is the game's own, and would come again at every visit.
      Object.assign(summary, { due: null, rounds: [] });
    }
    this.summaries.set(id, summary);
    await updateSummary(id, () => summary);
  }
}
