// Shares the games of a match among threads, and runs the outside programs for them.

import { type MessagePort, Worker } from "node:worker_threads";
import type { GameResult } from "../bot/match/game.ts";
import type { MatchSettings } from "../bot/match/settings.ts";
import { programLink } from "../bot/players/program.ts";

export interface Work {
  players: string[];
  settings: MatchSettings;
  replays: boolean;
}

/** A thread has finished a game, or wants a program started and joined to a port. */
export type Report = { result: GameResult } | { command: string; port: MessagePort };

function runProgram(command: string, port: MessagePort): void {
  const link = programLink(command)((event) => port.postMessage(event));
  port.on("message", link.send).on("close", link.close);
}

/** `onGame` hears the results as they come, which may be out of order. */
export async function playOnThreads(
  work: Work,
  threads: number,
  onGame: (result: GameResult) => void,
): Promise<void> {
  const workers = Array.from(
    { length: Math.min(threads, work.settings.games) },
    () => new Worker(new URL("./match.worker.js", import.meta.url), { workerData: work }),
  );
  let handedOut = 0;
  const keepBusy = (worker: Worker): Promise<unknown> =>
    new Promise((resolve, reject) => {
      let game: number | null;
      const handOut = (): void => {
        game = handedOut < work.settings.games ? handedOut++ : null;
        worker.postMessage(game);
      };
      worker.on("error", reject).on("exit", (status) => {
        if (game === null) resolve(status);
        else reject(new Error(`the thread that played game ${game + 1} ended early, with status ${status}`));
      });
      worker.on("message", (report: Report) => {
        try {
          if ("command" in report) return runProgram(report.command, report.port);
          onGame(report.result);
          handOut();
        } catch (error) {
          reject(error);
        }
      });
      handOut();
    });
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
