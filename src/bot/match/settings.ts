// The options of a match, checked and with their defaults.

import { refuse, wholeNumber } from "../../engine/arguments.ts";
import { MAX_SEED, randomSeed } from "../../engine/options.ts";
import type { RulesOption } from "../../engine/rules.ts";
import { parseRules, shortRules } from "../../engine/rules.ts";
import type { TimeLimits } from "../players/protocol-player.ts";

export interface MatchSettings extends TimeLimits {
  games: number;
  /** The first game's. Each later game has the next. */
  seed: number;
  rules: RulesOption;
  /** Pieces a second, for both or for each. The players take turns if it is left out. */
  pps?: number | readonly [a: number, b: number];
  /** A game is a draw once a player has placed so many pieces. */
  maxPieces: number;
}

/** For each whole number: its least, its most and its default. */
export const COUNTS = {
  games: [1, 1_000_000, 10],
  maxPieces: [1, 20_000, 2000],
  thinkMs: [0, 600_000, 10],
  timeoutMs: [1, 600_000, 5000],
} as const;
export const SETTING_NAMES = [...Object.keys(COUNTS), "seed", "rules", "pps"];

/** At the slowest pace, the longest game still fits in a replay. */
const PPS = { least: 0.25, most: 100 };

export function parsePace(name: string, pps: unknown): [a: number, b: number] {
  const [a, b] = (Array.isArray(pps) && pps.length === 2 ? pps : [pps, pps]).map((each) =>
    typeof each === "number" && each >= PPS.least && each <= PPS.most
      ? each
      : refuse(name, `a number from ${PPS.least} to ${PPS.most}, or one for each player`, each),
  );
  return [a, b];
}

export function parseSettings(given: Partial<MatchSettings>): MatchSettings {
  const count = (name: keyof typeof COUNTS): number => {
    const [least, most, usual] = COUNTS[name];
    return wholeNumber(name, given[name] ?? usual, least, most);
  };
  return {
    games: count("games"),
    seed: wholeNumber("seed", given.seed ?? randomSeed(), 0, MAX_SEED),
    rules: shortRules(parseRules(given.rules)),
    pps: given.pps === undefined ? undefined : parsePace("pps", given.pps),
    maxPieces: count("maxPieces"),
    thinkMs: count("thinkMs"),
    timeoutMs: count("timeoutMs"),
  };
}
