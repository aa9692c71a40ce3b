// What the solver's jobs share, and the job that finds one perfect clear. A module does one job at a time.

import { CELLS_PER_PIECE, NO_PIECE } from "#spec/pieces.ts";
import { type Job, partOf } from "../../engine/job.ts";
import { KICKS, PIECES } from "../../engine/names.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { type Movement, usesHalfTurns } from "../../search/movement.ts";
import type { Problem, SolverModule } from "../../search/solver.ts";
import { formatQueues, queueOf } from "./patterns.ts";
import { checkLines, emptyCells, piecesNeeded, possibleLines, usableLength } from "./problem.ts";
import type { Percent } from "./types.ts";

/** The share of a job's progress that its search has. The rest is for writing out the answer. */
export const SEARCH_SHARE = 0.95;

/** A job that takes the progress of a larger one from `start` to `end`. */
export function between<Result>(start: number, end: number, job: Job<Result>): Job<Result> {
  return partOf(start / (end - start), 1 / (end - start), job);
}

/** Adds up the time of the jobs that it runs, without the pauses between their steps. */
export class Stopwatch {
  ms = 0;

  *time<Result>(job: Job<Result>): Job<Result> {
    for (;;) {
      const start = performance.now();
      const step = job.next();
      this.ms += performance.now() - start;
      if (step.done) return step.value;
      yield step.value;
    }
  }
}

/** Sums up a byte for each queue, which is 1 for yes. It ends the progress of a job. */
export function* tally(
  { queues, queueLength }: Pick<Problem, "queues" | "queueLength">,
  answers: Uint8Array,
  { ms }: Stopwatch,
): Job<Percent> {
  const failing: number[] = [];
  for (let at = answers.indexOf(0); at >= 0; at = answers.indexOf(0, at + 1)) failing.push(queues[at]);
  const failed = yield* between(SEARCH_SHARE, 1, formatQueues(Float64Array.from(failing), queueLength));
  return { solved: queues.length - failed.length, total: queues.length, failed, ms };
}

/** Sets in `answers` each that is set in `more`, and returns how many those are. */
export function merge(answers: Uint8Array, more: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < more.length; at++) {
    answers[at] |= more[at];
    count += more[at];
  }
  return count;
}

/** One way to clear a position's board, whose rows may be full. With no `lines`, the fewest that have a way. */
export function* perfectClearJob(
  module: SolverModule,
  position: Position,
  {
    halfTurns = usesHalfTurns(position.rules),
    hardDropsOnly = false,
    lines: wanted,
  }: Movement & { lines?: number },
): Job<Move[] | null> {
  const { board, queue, canHold, rules } = position;
  const held = position.hold === NO_PIECE ? [] : [position.hold];
  const hold = rules.hold && (canHold || held.length > 0);
  const pieces = hold ? [...held, ...queue] : queue;
  const base = {
    board,
    hold,
    holdUsed: hold && !canHold,
    kicks: KICKS.indexOf(rules.kicks),
    halfTurns,
    hardDropsOnly,
  };
  const haveEnough = (lines: number): boolean => emptyCells(board, lines) <= CELLS_PER_PIECE * pieces.length;
  const heights = wanted === undefined ? possibleLines(board).filter(haveEnough) : [checkLines(wanted)];
  for (const [index, lines] of heights.entries()) {
    const queueLength = usableLength("queue", pieces.length, piecesNeeded(board, lines), hold);
    const queues = Float64Array.of(queueOf(pieces.slice(0, queueLength)));
    const order = yield* partOf(index, heights.length, module.solve({ ...base, lines, queues, queueLength }));
    if (!order) continue;
    let now = position;
    return order.map(({ piece, cells }) => {
      const holds = piece !== now.piece;
      now = now.withPieceUsed(holds);
      return { piece: PIECES[piece], hold: holds, cells, spin: "none" };
    });
  }
  return null;
}
