// A match on this thread: its games, one after another.

import { flag, objectWith, refuse } from "../../engine/arguments.ts";
import { CoreEngine } from "../../engine/engine.ts";
import { CoreSearch } from "../../search/search.ts";
import { moverOf, type Player } from "../players/kinds.ts";
import { pause } from "../players/player.ts";
import { type GameResult, playGame } from "./game.ts";
import { type MatchScore, scoreOf } from "./score.ts";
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
  if (signal !== undefined && !(signal instanceof AbortSignal)) refuse("signal", "an AbortSignal", signal);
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
