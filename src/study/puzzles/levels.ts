// The kinds of puzzle that are made, their levels, and how a player's level follows their results.

export const PUZZLE_KINDS = ["perfect-clear", "t-spin", "combo", "dig"] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** Levels count from 1. */
export const LEVELS = 6;

/** Solved at the first try with no help; solved after an undo or a hint; or given up. */
export type PuzzleResult = "clean" | "helped" | "missed";

/** A rating moves in steps, and this many make a level. */
const STEPS_A_LEVEL = 4;
const STEPS: Record<PuzzleResult, number> = { clean: 2, helped: 0, missed: -3 };
export const MAX_RATING = LEVELS * STEPS_A_LEVEL - 1;

export function levelAt(rating: number): number {
  return 1 + Math.floor(rating / STEPS_A_LEVEL);
}

export function ratingAfter(rating: number, result: PuzzleResult): number {
  return Math.min(Math.max(rating + STEPS[result], 0), MAX_RATING);
}
