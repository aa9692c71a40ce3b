import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type MessagePort, Worker } from "node:worker_threads";
import type { Command } from "commander";
import type { GameResult } from "../../../bot/match/game.ts";
import { type MatchScore, scoreOf } from "../../../bot/match/match.ts";
import { type MatchSettings, parsePace, parseSettings } from "../../../bot/match/settings.ts";
import { levelIn } from "../../../bot/players/kinds.ts";
import { programLink } from "../../../bot/players/program.ts";
import type { LinkEvent } from "../../../bot/players/protocol-player.ts";
import { MAX_SEED } from "../../../engine/options.ts";
import type { WorkerError } from "../../../engine/worker.ts";
import { formatCount } from "../../../formats/figures.ts";
import { FILE_EXTENSION } from "../../../replay/codec/file.ts";
import { fileError, writeWhole } from "../../files.ts";
import { parseNumberFlag, parseRulesFlag, parseThreadsFlag, rulesFlag } from "../../flags.ts";
import {
  countFlag,
  parseCountFlag,
  playerFlag,
  thinkFlag,
  timeLimitsOf,
  timeoutFlag,
} from "../../player-flags.ts";
import { Progress } from "../../progress.ts";
import { onThreads } from "../../threads.ts";
import type { MatchJobs, MatchSetup } from "./match.worker.ts";

type Flags = Record<"a" | "b" | "games" | "maxPieces" | "think" | "timeout", string> &
  Partial<Record<"seed" | "rules" | "pps" | "threads" | "replays", string>> & { json?: boolean };

const PROGRESS_MS = 200;
const SIDE_NAMES = ["A", "B"];

function settingsOf({ games, seed, rules, pps, maxPieces, think, timeout }: Flags): MatchSettings {
  const paces = pps?.split(",").map((text) => Number(text) || text);
  return parseSettings({
    games: parseCountFlag("--games", games, "games"),
    seed: seed === undefined ? undefined : parseNumberFlag("--seed", seed, 0, MAX_SEED),
    rules: parseRulesFlag(rules),
    pps: paces && parsePace("--pps", paces.length === 1 ? paces[0] : paces),
    maxPieces: parseCountFlag("--max-pieces", maxPieces, "maxPieces"),
    ...timeLimitsOf({ think, timeout }),
  });
}

/** Returns what saves a game's replay in the folder. It never writes over a file. */
function replaySaver(folder: string, games: number): (result: GameResult) => void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError(`make the folder ${folder}`, error as Error);
  }
  return ({ game, seed, replay }) => {
    const stem = join(folder, `game-${String(game + 1).padStart(String(games).length, "0")}-seed-${seed}`);
    for (let copy = 1; replay; copy++) {
      const path = `${stem}${copy > 1 ? `-${copy}` : ""}${FILE_EXTENSION}`;
      if (writeWhole(path, replay)) return;
    }
  };
}

function describeScore(
  { games, wins, draws, winRate, interval }: MatchScore,
  names: string[],
  seed: number,
): string {
  const [rate, low, high] = [winRate, ...interval].map((share) => `${(100 * share).toFixed(1)}%`);
  return [
    ...wins.map((won, side) => `${SIDE_NAMES[side]} (${names[side]}) won ${formatCount(won)}`),
    `Drawn: ${formatCount(draws)} of ${formatCount(games)}, from seed ${seed}`,
    `A's win rate: ${rate} (95% interval: ${low} to ${high})`,
  ].join("\n");
}

/** A thread asks for a program to be started and joined to a port. Its other messages are its jobs' replies. */
function runProgram({ command, port }: { command: string; port?: MessagePort }): void {
  if (!port) return;
  const tell = (event: LinkEvent): void => port.postMessage(event);
  try {
    const link = programLink(command)(tell);
    port.on("message", link.send).on("close", link.close);
  } catch (error) {
    tell({ error: (error as Error).message });
  }
}

/** `onGame` hears the results as they come, which may be out of order. */
function playOnThreads(
  setup: MatchSetup,
  threads: number,
  onGame: (result: GameResult) => void,
): Promise<void> {
  const { games } = setup.settings;
  const url = new URL("./match.worker.js", import.meta.url);
  const create = (): Worker => new Worker(url, { workerData: setup }).on("message", runProgram);
  let next = 0;
  return onThreads<MatchJobs>(Math.min(threads, games), create, async (thread) => {
    for (let game = next++; game < games; game = next++) {
      const result = await thread.run("play", game).catch((error: WorkerError) => {
        if (error.code !== "exited") throw error;
        throw new Error(
          `the thread that played game ${game + 1} ended early, with status ${error.values.status}`,
        );
      });
      onGame(result);
    }
    await thread.run("close", undefined);
  });
}

async function match(flags: Flags): Promise<void> {
  const programs = [levelIn("--a", flags.a), levelIn("--b", flags.b)].filter((level) => !level).length;
  const settings = settingsOf(flags);
  // A program may think all the time, and so needs a core of its own.
  const threads =
    flags.threads === undefined
      ? Math.max(Math.floor(availableParallelism() / (1 + programs)), 1)
      : parseThreadsFlag(flags.threads);
  const save = flags.replays === undefined ? undefined : replaySaver(flags.replays, settings.games);

  const wins = [0, 0];
  let played = 0;
  let names: string[] = [];
  const results: GameResult[] = [];
  const progress = new Progress();
  const detail = (): string =>
    `${formatCount(played)} of ${formatCount(settings.games)} games, ${wins.join("–")}`;
  const timer = setInterval(() => progress.show(played / settings.games, detail), PROGRESS_MS);
  const work = { players: [flags.a, flags.b], settings, replays: save !== undefined };
  await playOnThreads(work, threads, (result) => {
    const { game, seed, winner, forfeit } = result;
    save?.(result);
    if (flags.json) results[game] = { ...result, replay: undefined };
    played++;
    names = result.names;
    if (winner === null) return;
    wins[winner]++;
    if (forfeit === null) return;
    progress.clear();
    console.error(
      `Game ${game + 1} (seed ${seed}): ${SIDE_NAMES[1 - winner]} (${names[1 - winner]}) ${forfeit}`,
    );
  }).finally(() => {
    clearInterval(timer);
    progress.clear();
  });

  const score = scoreOf(wins, played);
  const { games, draws } = score;
  const { seed } = settings;
  console.log(
    flags.json ? JSON.stringify({ games, wins, draws, seed, results }) : describeScore(score, names, seed),
  );
}

export function define(command: Command): void {
  command
    .addOption(playerFlag("--a"))
    .requiredOption("--b <player>", "its opponent, written in the same way")
    .addOption(countFlag("--games <number>", "how many games to play", "games"))
    .option("--seed <number>", "the first game's seed (default: a random one)")
    .addOption(rulesFlag())
    .option("--pps <rate>", "pieces a second, such as 3, or 3,2.5 for each player (default: they take turns)")
    .addOption(
      countFlag("--max-pieces <number>", "the pieces a player places before a game is a draw", "maxPieces"),
    )
    .addOption(thinkFlag())
    .addOption(timeoutFlag())
    .option("--threads <number>", "how many games to play at once (default: as the cores allow)")
    .option("--replays <folder>", "save each game's replay there")
    .option("--json", "print { games, wins, draws, seed, results }")
    .action(match);
}
