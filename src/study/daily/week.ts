// The daily game and the daily puzzle of each date. Players compare them across releases, so neither this
// table nor the seeds may change for a date that has been released.

import type { GameOptions } from "../../engine/options.ts";
import { scatter, seededRandom } from "../../engine/random.ts";
import { parseRules, type Rules } from "../../engine/rules.ts";
import type { Goal } from "../../engine/types.ts";
import { dailyMode, type Mode } from "../../play/modes.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { makeInReverse, type ReverseOrder } from "../puzzles/reverse-maker.ts";
import { type Day, dateOf, formatDay } from "./days.ts";
import REDRAWS from "./redraws.json";

interface Weekday {
  game: GameOptions & { goal: Goal; rules?: Partial<Rules> };
  puzzle: ReverseOrder;
}

/** Sunday comes first, as in `Date`. */
// biome-ignore format: a table
const WEEK: readonly Weekday[] = [
  { game: { goal: { lines: 15 }, rules: { previews: 1 } }, puzzle: { kind: "perfect-clear", pieces: 5 } },
  { game: { goal: { lines: 10 } },                         puzzle: { kind: "quad", pieces: 3 } },
  { game: { goal: { dig: 4 } },                            puzzle: { kind: "perfect-clear", pieces: 3 } },
  { game: { goal: { ms: 60_000 } },                        puzzle: { kind: "combo", pieces: 3 } },
  { game: { goal: { lines: 20 } },                         puzzle: { kind: "perfect-clear", pieces: 4 } },
  { game: { goal: { dig: 7 } },                            puzzle: { kind: "t-spin", pieces: 3 } },
  { game: { goal: { ms: 90_000 }, level: 4 },              puzzle: { kind: "combo", pieces: 5 } },
];

interface DailyGame {
  mode: Mode;
  /** All but the handling, which stays the player's own. */
  options: Weekday["game"];
}

function weekdayOf(day: Day): Weekday {
  return WEEK[dateOf(day).getUTCDay()];
}

function seedOf(day: Day): number {
  return scatter(day) >>> 0;
}

export function dailyGame(day: Day): DailyGame {
  const { game } = weekdayOf(day);
  const { kicks, spins } = parseRules("standard");
  return {
    mode: dailyMode(game.goal),
    options: { kicks, spins, ...game, seed: seedOf(day) },
  };
}

/** The puzzles that a date's seed gives, one after another. */
export function puzzleDrawer(day: Day): () => Puzzle {
  const random = seededRandom(seedOf(day));
  return () => makeInReverse(weekdayOf(day).puzzle, random);
}

/** A date draws again if an earlier one has its puzzle. To find that out takes seconds, so a script has listed them. */
export function dailyPuzzle(day: Day): Puzzle {
  const draw = puzzleDrawer(day);
  for (let passed = (REDRAWS as Record<string, number>)[formatDay(day)] ?? 0; passed > 0; passed--) draw();
  return draw();
}
