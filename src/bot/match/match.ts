// A match on this thread: its games, one after another.

import { flag, objectWith, refuse } from "../../engine/arguments.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { checkJobOptions } from "../../engine/job.ts";
import { CoreSearch } from "../../search/search.ts";
import { moverOf, type Player } from "../players/kinds.ts";
import { pause } from "../players/player.ts";
import { type GameResult, playGame } from "./game.ts";
import { type MatchSettings, parseSettings, SETTING_NAMES } from "./settings.ts";

export interface MatchOptions extends Partial<MatchSettings> {
  a: Player;
  b: Player;
  /** Whether each result has a `replay`. */
  replays?: boolean;
  /** Hears each game's result, and the score so far. */
  onGame?: (result: GameResult, score: MatchScore) => unknown;
  /** Stops the match before its next move. */
  signal?: AbortSignal;
}

export interface MatchResult extends MatchScore {
  seed: number;
  results: GameResult[];
}

const OPTIONS = ["a", "b", ...SETTING_NAMES, "replays", "onGame", "signal"];

/** Plays `a` against `b`. A player's fault loses it one game; only a bot that cannot be started is an error. */
export async function playMatch(options: MatchOptions): Promise<MatchResult> {
  objectWith("options", options, OPTIONS);
  const { onGame = () => {}, signal } = options;
  if (typeof onGame !== "function") refuse("onGame", "a function", onGame);
  checkJobOptions({ signal });
  const replays = flag("replays", options.replays ?? false);
  const settings = parseSettings(options);
  const [engine, search] = await Promise.all([CoreEngine.load(), CoreSearch.load()]);
  const players = (["a", "b"] as const).map((name) => moverOf(name, options[name], search, settings));

  const results: GameResult[] = [];
  const wins = [0, 0];
  try {
    for (let game = 0; game < settings.games; game++) {
      const result = await playGame({ engine, players, settings, replays, signal }, game);
      results.push(result);
      if (result.winner !== null) wins[result.winner]++;
      await onGame(result, scoreOf(wins, results.length));
      // Short games would never let a page draw, or a timer abort the match.
      await pause(0);
    }
  } finally {
    await Promise.all(players.map((player) => player.close?.()));
  }
  return { ...scoreOf(wins, results.length), seed: settings.seed, results };
}

export interface MatchScore {
  games: number;
  wins: [a: number, b: number];
  draws: number;
  /** The share of the games that `a` won, with a draw as half a win. */
  winRate: number;
  /** The 95% Wilson interval of `winRate`. */
  interval: [low: number, high: number];
}

/** 95% of a normal distribution lies within so many standard deviations. */
const Z = 1.959964;

export function scoreOf([a, b]: readonly number[], games: number): MatchScore {
  const draws = games - a - b;
  const winRate = (a + draws / 2) / games;
  const centre = winRate * games + Z ** 2 / 2;
  const spread = Z * Math.sqrt(games * winRate * (1 - winRate) + Z ** 2 / 4);
  const [low, high] = [centre - spread, centre + spread].map((end) => end / (games + Z ** 2));
  return { games, wins: [a, b], draws, winRate, interval: [Math.max(low, 0), Math.min(high, 1)] };
}
