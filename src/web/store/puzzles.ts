// The player's progress in puzzles, and the mistakes from reviews that wait to be solved.

import { MAX_COUNT } from "#spec/rules.ts";
import { refuse, wholeNumber } from "../../engine/arguments.ts";
import {
  COURSE,
  MAX_RATING,
  PUZZLE_KINDS,
  type PuzzleKind,
  type PuzzleResult,
  ratingAfter,
} from "../../study/puzzles/course.ts";
import { formatPuzzle, parsePuzzle, puzzlesFrom } from "../../study/puzzles/puzzle.ts";
import { listOf, Stored } from "./stored.ts";

interface KindProgress {
  rating: number;
  solved: number;
}

export interface PuzzleProgress {
  kinds: Record<PuzzleKind, KindProgress>;
  /** How many lessons of the course are solved, from the first on. */
  lessons: number;
  /** The numbers of those that were solved after one that was skipped, if any. */
  laterLessons?: number[];
  /** As texts of puzzles, the next to play first. */
  mistakes: string[];
  /** The latest mistakes that were put right, so that the same review does not bring them back. */
  mended: string[];
}

/** With so many waiting, a review adds no more. None is ever dropped to make room. */
export const MAX_MISTAKES = 1000;

function eachKind(standing: (kind: PuzzleKind) => KindProgress): PuzzleProgress["kinds"] {
  return Object.fromEntries(PUZZLE_KINDS.map((kind) => [kind, standing(kind)])) as PuzzleProgress["kinds"];
}

function latest(texts: readonly string[]): string[] {
  return [...new Set(texts)].slice(0, MAX_MISTAKES);
}

function courseOf(
  lessons: number,
  later: readonly number[],
): Pick<PuzzleProgress, "lessons" | "laterLessons"> {
  if (later.includes(lessons + 1)) return courseOf(lessons + 1, later);
  const laterLessons = [...new Set(later)].filter((number) => number > lessons);
  return { lessons, laterLessons: laterLessons.length > 0 ? laterLessons : undefined };
}

function parseTexts(name: string, texts: unknown): string[] {
  const parse = (text: unknown): string =>
    typeof text === "string" ? formatPuzzle(parsePuzzle(text)) : refuse(`each of ${name}`, "text", text);
  return [...new Set(listOf(name, texts, parse))];
}

function parseProgress(data: unknown): PuzzleProgress {
  const { kinds, lessons, laterLessons = [], mistakes, mended } = { ...(data as Partial<PuzzleProgress>) };
  return {
    kinds: eachKind((kind) => ({
      rating: wholeNumber("rating", kinds?.[kind]?.rating, 0, MAX_RATING),
      solved: wholeNumber("solved", kinds?.[kind]?.solved, 0, MAX_COUNT),
    })),
    ...courseOf(
      wholeNumber("lessons", lessons, 0, MAX_COUNT),
      listOf("laterLessons", laterLessons, (number) =>
        wholeNumber("each of laterLessons", number, 1, COURSE.length),
      ),
    ),
    mistakes: parseTexts("mistakes", mistakes),
    mended: parseTexts("mended", mended),
  };
}

export const puzzleProgress: Stored<PuzzleProgress> = new Stored({
  name: "puzzles",
  upgrades: [],
  empty: { kinds: eachKind(() => ({ rating: 0, solved: 0 })), lessons: 0, mistakes: [], mended: [] },
  parse: parseProgress,
});

/** Of each kind, the standing with more puzzles solved; and the mistakes of both. */
export function mergedProgress(stored: PuzzleProgress, added: PuzzleProgress): PuzzleProgress {
  const mended = latest([...stored.mended, ...added.mended]);
  return {
    kinds: eachKind(
      (kind) => (added.kinds[kind].solved > stored.kinds[kind].solved ? added : stored).kinds[kind],
    ),
    ...courseOf(
      Math.max(stored.lessons, added.lessons),
      [stored, added].flatMap(({ laterLessons = [] }) => laterLessons),
    ),
    mistakes: [...new Set([...added.mistakes, ...stored.mistakes])].filter((text) => !mended.includes(text)),
    mended,
  };
}

/**
 * Keeps the costliest moments of a review of the player's own game, for `#/puzzles/mistakes`. The same review
 * twice adds nothing. Returns how many of them wait there, or nothing if the list is too full to take them.
 */
export function addMistakes(review: Parameters<typeof puzzlesFrom>[0]): number | undefined {
  const mistakes = puzzlesFrom(review).map(formatPuzzle);
  const now = puzzleProgress.update((stored) =>
    stored.mistakes.length < MAX_MISTAKES ? mergedProgress(stored, { ...stored, mistakes }) : stored,
  );
  const unsolved = mistakes.filter((text) => !now.mended.includes(text));
  return unsolved.every((text) => now.mistakes.includes(text)) ? unsolved.length : undefined;
}

/** A mistake goes once it is solved cleanly. Otherwise it comes back after the others. */
export function settleMistake(text: string, result: PuzzleResult): void {
  puzzleProgress.update((stored) => {
    if (!stored.mistakes.includes(text)) return stored;
    const others = stored.mistakes.filter((other) => other !== text);
    return result === "clean"
      ? { ...stored, mistakes: others, mended: latest([text, ...stored.mended]) }
      : { ...stored, mistakes: [...others, text] };
  });
}

export function addPuzzleResult(kind: PuzzleKind, result: PuzzleResult): void {
  puzzleProgress.update((stored) => {
    const { rating, solved } = stored.kinds[kind];
    const standing = {
      rating: ratingAfter(rating, result),
      solved: Math.min(solved + Number(result !== "missed"), MAX_COUNT),
    };
    return { ...stored, kinds: { ...stored.kinds, [kind]: standing } };
  });
}

export function finishLesson(number: number): PuzzleProgress {
  return puzzleProgress.update((stored) => ({
    ...stored,
    ...courseOf(stored.lessons, [...(stored.laterLessons ?? []), number]),
  }));
}
