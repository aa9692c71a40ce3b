// The page's side of the bot's worker.

import { type BotLevel, botLevel, type RungId } from "../../bot/levels.ts";
import type { BotPlan } from "../../bot/planner.ts";
import { type AskPlanner, BotSeat } from "../../bot/seat.ts";
import { canRun } from "../../engine/backend.ts";
import { randomSeed } from "../../engine/options.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import type { JobWorker } from "../../engine/worker.ts";
import { PlayerError } from "../../language/player-error.ts";
import { t } from "../../language/t.ts";
import type { Seat } from "../../play/seat.ts";
import type { BotJobs } from "./bot.worker.ts";
import workerUrl from "./bot.worker.ts?worker&url";
import { pageWorker } from "./page-worker.ts";

interface PageBot {
  /** A seat for a rung of the ladder. If the worker fails later, `onFailure` hears why and the battle waits for good. */
  seat(level: RungId, onFailure: (error: Error) => void): Seat;
  suggest(position: Position): Promise<Move | null>;
}

let running: JobWorker<BotJobs> | undefined;

/** Why this browser can have no bot, as a sentence for the player, if that is so. */
export function whyNoBot(): string | undefined {
  return canRun("scalar")
    ? undefined
    : t("The bot needs WebAssembly, which is switched off in this browser.");
}

/**
 * Starts the page's one worker, with the network if a `learned` rung or a hint needs it. It rejects with a sentence for
 * the player, and may then be tried again.
 */
export async function loadBot({ learned }: Pick<BotLevel, "learned">): Promise<PageBot> {
  const reason = whyNoBot();
  if (reason) throw new PlayerError(reason);
  if (!running || running.ending) running = pageWorker(workerUrl);
  const worker = running;
  await worker.run("load", learned).catch((error: Error) => {
    void worker.end(error);
    throw new PlayerError(t("The bot could not start."), error);
  });
  return {
    seat(level, onFailure) {
      const think: AskPlanner = (query) =>
        worker.run("plan", query).catch((error) => {
          onFailure(error);
          return new Promise<BotPlan>(() => {});
        });
      return new BotSeat(botLevel(level), think, randomSeed());
    },
    suggest: (position) => worker.run("suggest", position.toPlain()),
  };
}
