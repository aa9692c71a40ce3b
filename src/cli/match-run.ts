import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { GameResult } from "../bot/match/game.ts";
import { type MatchScore, scoreOf } from "../bot/match/score.ts";
import { type MatchSettings, parsePace, parseSettings } from "../bot/match/settings.ts";
import { levelIn } from "../bot/players/kinds.ts";
import { MAX_SEED } from "../engine/options.ts";
import { formatCount } from "../formats/figures.ts";
import { FILE_EXTENSION } from "../replay/codec/file.ts";
import { fileError, writeWhole } from "./files.ts";
import { parseNumberFlag, parseRulesFlag, parseThreadsFlag } from "./flags.ts";
import { playOnThreads } from "./match-threads.ts";
import { parseCountFlag, patienceOf } from "./player-flags.ts";
import { Progress } from "./progress.ts";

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
    ...patienceOf({ think, timeout }),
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

export async function match(flags: Flags): Promise<void> {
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
