// What a player knows of an opener: how much help it still gets, when it is due again, and which bags went wrong.

import { type PuzzleResult, RUN_LENGTH } from "../puzzles/course.ts";
import { BAG } from "./planner.ts";

/** Each move with its keys; the shape in the well; a small picture of it; nothing. */
export type Help = "keys" | "outline" | "picture" | "none";

export interface Card {
  /** An index into the steps of learning. */
  step: number;
  /** In milliseconds since 1970. */
  playedAt: number;
  due: number;
  /** The latest results, the oldest first. */
  run: PuzzleResult[];
  /** Queues that went wrong, as letters. The first comes back first. */
  missed: string[];
}

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** The help at each step, and how long the opener rests after a clean build that reaches it. */
const STEPS: readonly [help: Help, rest: number][] = [
  ["keys", 0],
  ["keys", 10 * MINUTE],
  ["outline", 10 * MINUTE],
  ["outline", 10 * MINUTE],
  ["picture", 10 * MINUTE],
  ["picture", 10 * MINUTE],
  ["none", 10 * MINUTE],
  ["none", DAY],
  ["none", 3 * DAY],
  ["none", 7 * DAY],
  ["none", 21 * DAY],
];
export const LAST_STEP: number = STEPS.length - 1;
const FIRST_UNHELPED = STEPS.findIndex(([help]) => help === "none");
/** The step that the first clean build from memory reaches. */
export const LEARNT_STEP: number = FIRST_UNHELPED + 1;
const REST_AFTER_HELP = 2 * MINUTE;
export const MOST_MISSED = 5;

export const NEW_CARD: Card = { step: 0, playedAt: 0, due: 0, run: [], missed: [] };

export function helpFor({ step }: Card): Help {
  return STEPS[step][0];
}

export function cardAfter(card: Card, result: PuzzleResult, queue: string, now: number): Card {
  const others = card.missed.filter((other) => other.slice(0, BAG) !== queue.slice(0, BAG));
  const comesBack = result === "missed" || (result === "helped" && others.length < card.missed.length);
  const played = {
    ...card,
    playedAt: now,
    run: [...card.run, result].slice(-RUN_LENGTH),
    missed: comesBack ? [...others, queue].slice(-MOST_MISSED) : others,
  };
  if (result === "missed")
    return { ...played, step: Math.max(Math.min(card.step - 1, FIRST_UNHELPED), 0), due: now };
  if (result === "helped") return { ...played, due: now + REST_AFTER_HELP };
  // Only a rest shows that it is remembered, so more builds on one day earn no longer one.
  if (card.step > FIRST_UNHELPED && now < card.due) return played;
  const step = Math.min(card.step + 1, LAST_STEP);
  return { ...played, step, due: now + STEPS[step][1] };
}

/** What went wrong comes back once something else has come between. */
export function dueAgain<Item>({
  run,
  missed,
}: {
  run: readonly PuzzleResult[];
  missed: readonly Item[];
}): Item | undefined {
  return missed.length > 1 || run[run.length - 1] === "clean" ? missed[0] : undefined;
}

/** The keys of the cards that are due: those that were missed first, and then those that have waited longest. */
export function dueNow(cards: Readonly<Record<string, Card>>, now: number): string[] {
  const wasMissed = ({ run }: Card): number => Number(run[run.length - 1] === "missed");
  return Object.entries(cards)
    .filter(([, { due }]) => due <= now)
    .sort(([, a], [, b]) => wasMissed(b) - wasMissed(a) || a.due - b.due)
    .map(([key]) => key);
}

/** What is due; or else the one last played that is not learnt; or else the first of `ids` that is new, or soonest due. */
export function nextToTrain(
  cards: Readonly<Record<string, Card>>,
  ids: readonly string[],
  now: number,
): string {
  const [begun] = Object.keys(cards)
    .filter((key) => cards[key].step < LEARNT_STEP)
    .sort((a, b) => cards[b].playedAt - cards[a].playedAt);
  return dueNow(cards, now)[0] ?? begun ?? ids.find((id) => !cards[id]) ?? dueNow(cards, Infinity)[0];
}
