// The solver's questions as jobs, but for `paths` and `cover`. A module does one job at a time.

import { CELLS_PER_PIECE, NO_PIECE } from "#spec/pieces.ts";
import { flag, parsePiece, parseQueue } from "../../engine/arguments.ts";
import { type Job, partOf } from "../../engine/job.ts";
import { KICKS, PIECES } from "../../engine/names.ts";
import { Position } from "../../engine/position.ts";
import { rulesIn } from "../../engine/rules.ts";
import type { Move } from "../../engine/types.ts";
import { type Movement, usesHalfTurns } from "../../search/movement.ts";
import type { Problem, SolverModule } from "../../search/solver.ts";
import { SolverError } from "./error.ts";
import { formatQueues, queueOf } from "./patterns.ts";
import {
  baseProblem,
  checkLines,
  clearProblem,
  emptyCells,
  piecesNeeded,
  possibleLines,
  usableLength,
} from "./problem.ts";
import type { ClearQuery, Percent, Saves, SolveQuery } from "./types.ts";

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

export function* percentJob(module: SolverModule, query: ClearQuery): Job<Percent> {
  const problem = clearProblem(query);
  const watch = new Stopwatch();
  const answers = yield* watch.time(between(0, SEARCH_SHARE, module.percent(problem)));
  return yield* tally(problem, answers, watch);
}

export function* savesJob(module: SolverModule, query: ClearQuery): Job<Saves> {
  const problem = clearProblem(query);
  const needed = piecesNeeded(problem.board, problem.lines);
  if (problem.queueLength === needed)
    throw new SolverError(
      "no-spare",
      `no piece is left to save: that takes hold, and a pattern of ${needed + 1} pieces`,
      { needed: needed + 1 },
    );
  const watch = new Stopwatch();
  const answers = new Uint8Array(problem.queues.length);
  const saves = {} as Saves["saves"];
  for (const [save, name] of PIECES.entries()) {
    const job = partOf(save, PIECES.length, module.percent({ ...problem, save }));
    saves[name] = merge(answers, yield* watch.time(between(0, SEARCH_SHARE, job)));
  }
  return { ...(yield* tally(problem, answers, watch)), saves };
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

export function* solveJob(module: SolverModule, query: SolveQuery): Job<Move[] | null> {
  const { board, hold } = baseProblem(query, ["queue", "held", "canHold", "lines"]);
  const { held = null, canHold = true, kicks } = query;
  const queue = parseQueue("queue", query.queue);
  if (queue.length === 0) throw new RangeError("queue is empty: it starts with the piece in play");
  const position = new Position({
    board,
    queue,
    hold: held === null ? NO_PIECE : parsePiece("held", held),
    canHold: flag("canHold", canHold),
    rules: rulesIn({ rules: hold ? "standard" : { hold }, kicks }),
  });
  return yield* perfectClearJob(module, position, query);
}
