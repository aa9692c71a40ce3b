// Asks the solver all that the screen shows for a problem, the quickest part first.

import type { Piece } from "../../../engine/types.ts";
import { boardFumen } from "../../../formats/board-fumen.ts";
import { t } from "../../../language/t.ts";
import { type AnswerNote, describeNotes, describeObstacle } from "../../../study/solver/notes.ts";
import {
  type Build,
  easiestFirst,
  type Fill,
  mostQueuesFirst,
  type Solution,
  SolverError,
} from "../../../study/solver/types.ts";
import { solver } from "../../workers/solver.ts";
import { type FormProblem, queriesOf } from "./problem.ts";

/** A board of the answer: a solution, a setup that was counted, or one that was found. */
export interface Card
  extends Build,
    Partial<Pick<Solution, "saves" | "softDrops">>,
    Partial<Pick<Fill, "variants">> {
  title?: string;
  /** Why no queue builds it. */
  obstacle?: string;
}

export interface Answer {
  /** How many queues there are, once that is known, and how many of them succeed. */
  total?: number;
  able?: number;
  saves?: Record<Piece, number>;
  cards: Card[];
  /** Sorts the cards that have been found so far. That waits until they are shown, as there may be very many. */
  order?(one: Card, other: Card): number;
  /** Whether the search for cards has come to its end. */
  isWhole: boolean;
  /** The indexes of the fewest cards that serve every queue that succeeds. */
  minimal?: number[];
  isSmallest?: boolean;
  failed: string[];
  notes: string[];
}

/** How an inquiry is followed and stopped. */
export interface Listener {
  signal: AbortSignal;
  onStep(step: string): void;
  onProgress(done: number): void;
  /** The answer has grown. */
  onAnswer(): void;
}

export function noAnswer(): Answer {
  return { cards: [], isWhole: false, failed: [], notes: [] };
}

/** With no hold, or no piece to spare, there is nothing to save, but there are solutions. */
function unlessNoSpare(error: unknown): undefined {
  if (error instanceof SolverError && error.code === "no-spare") return undefined;
  throw error;
}

/** Adds cards to the answer as they come. */
function collector<Found extends Card>(
  answer: Answer,
  order: (one: Found, other: Found) => number,
  { onAnswer }: Listener,
): (some: Found[]) => void {
  answer.order = order;
  return (some) => {
    for (const card of some) answer.cards.push(card);
    onAnswer();
  };
}

/** The share and the saves are kept, if the answer has them: they are the same for any wanted save. */
async function askClear(problem: FormProblem, answer: Answer, listener: Listener): Promise<void> {
  const { signal, onProgress, onStep, onAnswer } = listener;
  const query = { ...queriesOf(problem).clear, signal, onProgress };
  if (answer.total === undefined) {
    onStep(t("Trying every queue…"));
    const { solved, total, failed } = await solver.percent(query);
    Object.assign(answer, { able: solved, total, failed });
    onAnswer();
  }
  if (answer.able === 0) return;
  if (!answer.saves) {
    onStep(t("Finding the pieces to save…"));
    answer.saves = (await solver.saves(query).catch(unlessNoSpare))?.saves;
    onAnswer();
  }
  onStep(t("Finding the solutions…"));
  const onSolutions = collector(answer, easiestFirst, listener);
  const save = problem.save || undefined;
  const { solutions, minimal, isSmallest, failed } = await solver.paths({ ...query, save, onSolutions });
  Object.assign(answer, { cards: solutions, minimal, isSmallest, failed });
}

async function askCover(problem: FormProblem, answer: Answer, listener: Listener): Promise<void> {
  const { signal, onProgress, onStep } = listener;
  onStep(t("Trying every queue…"));
  const cover = await solver.cover({ ...queriesOf(problem).cover, signal, onProgress });
  const { covered, total, failed, minimal, isSmallest } = cover;
  const cards = cover.boards.map((board, index): Card => {
    const number = problem.mirror ? 1 + (index >> 1) : 1 + index;
    const title =
      problem.mirror && index % 2
        ? t("Mirror {number, number} | the mirror image of that setup", { number })
        : t("Setup {number, number}", { number });
    return { board, fumen: boardFumen(board), queues: cover.setups[index], example: "", title };
  });
  for (const note of cover.notes)
    if (note.id === "unbuilt") cards[note.index].obstacle = describeObstacle(note.obstacle);
  Object.assign(answer, { able: covered, total, failed, cards, minimal, isSmallest });
}

async function askSetup(problem: FormProblem, answer: Answer, listener: Listener): Promise<void> {
  const { signal, onProgress, onStep } = listener;
  onStep(t("Finding the setups…"));
  const onSolutions = collector<Fill>(answer, mostQueuesFirst, listener);
  const { solutions, total, notes } = await solver.setup({
    ...queriesOf(problem).setup,
    signal,
    onProgress,
    onSolutions,
  });
  const matters = ({ id }: AnswerNote): boolean => id !== "queuesCut";
  Object.assign(answer, { cards: solutions, total, notes: describeNotes(notes.filter(matters)) });
}

/** Fills in the answer. What it has when it is stopped or refused is right, but not whole. */
export async function inquire(problem: FormProblem, answer: Answer, listener: Listener): Promise<void> {
  await { clear: askClear, cover: askCover, setup: askSetup }[problem.ask](problem, answer, listener);
  answer.isWhole = true;
}
