// Which queues can build a setup, or any of several, and why none can if that is so.

import { objectWith, refuse } from "../../engine/arguments.ts";
import { Board } from "../../engine/board.ts";
import { type Job, partOf } from "../../engine/job.ts";
import { PIECES } from "../../engine/names.ts";
import type { PlacedPiece, SolverModule } from "../../search/solver.ts";
import { between, merge, SEARCH_SHARE, Stopwatch, tally } from "./jobs.ts";
import { expandPattern, parsePattern, piecesOf } from "./patterns.ts";
import { type BaseProblem, baseProblem, cutNotes, usableLength } from "./problem.ts";
import { floatingPiece, readSetup, type SolverSetup } from "./setup.ts";
import type { Cover, CoverQuery } from "./types.ts";

type Queues = { queues: Float64Array; queueLength: number };

function setupsOf(field: BaseProblem, query: CoverQuery): SolverSetup[] {
  const { setups, board, pieces } = query;
  if (setups === undefined) return [readSetup(field.board, pieces)];
  if (!Array.isArray(setups) || setups.length === 0) refuse("setups", "an array of one or more", setups);
  if (board !== undefined || pieces !== undefined)
    throw new RangeError("give either setups, or a board and its pieces");
  return Array.from(setups, (setup, index) => {
    try {
      const { board = [], pieces } = objectWith("it", setup, ["board", "pieces"]);
      return readSetup(Board.parse(board), pieces);
    } catch (error) {
      if (setups.length > 1) (error as Error).message = `setup ${index + 1}: ${(error as Error).message}`;
      throw error;
    }
  });
}

/** A byte for each queue: 1 if it can build some reading of the setup. A short setup sees only the start of each. */
function* builders(
  module: SolverModule,
  field: BaseProblem,
  setup: SolverSetup,
  all: Queues,
): Job<Uint8Array> {
  const { board, readings } = setup;
  const queueLength = Math.min(all.queueLength, readings[0].length + Number(field.hold));
  const unit = 8 ** (all.queueLength - queueLength);
  const starts = all.queues.map((queue) => Math.floor(queue / unit));
  const queues = starts.filter((start, at) => start !== starts[at - 1]);
  const answers = new Uint8Array(queues.length);
  for (const [index, pieces] of readings.entries()) {
    const job = module.cover({ ...field, board, lines: 0, queues, queueLength, setup: pieces });
    merge(answers, yield* partOf(index, readings.length, job));
  }
  const spread = new Uint8Array(starts.length);
  for (let at = 0, own = 0; at < starts.length; at++) {
    if (starts[at] !== queues[own]) own++;
    spread[at] = answers[own];
  }
  return spread;
}

function deals(queue: number[], pieces: readonly PlacedPiece[]): boolean {
  return pieces.every(({ piece }) => queue.includes(piece) && queue.splice(queue.indexOf(piece), 1));
}

function whyNone(
  { board, readings }: SolverSetup,
  field: BaseProblem,
  { queues, queueLength }: Queues,
): string {
  const floating = readings.map((pieces) => floatingPiece(board, pieces));
  if (floating[0] && floating.every(Boolean)) {
    const [x, y] = floating[0].cells[0];
    return `the ${PIECES[floating[0].piece]} at column ${x + 1}, row ${y + 1} from the floor, floats: nothing bears it`;
  }
  const [pieces] = readings;
  const seen = pieces.length + Number(field.hold);
  if (!queues.some((queue) => deals(piecesOf(queue, queueLength).slice(0, seen), pieces)))
    return `it takes ${pieces.map(({ piece }) => PIECES[piece]).join("")}, and none deals those in time`;
  return `in each order that they allow, some piece has nothing to rest on or cannot reach its place${field.hardDropsOnly ? " by a hard drop" : ""}`;
}

export function* coverJob(module: SolverModule, query: CoverQuery): Job<Cover> {
  const field = baseProblem(query, ["pattern", "pieces", "setups"]);
  const setups = setupsOf(field, query);
  const pattern = parsePattern(query.pattern);
  const needed = setups.reduce((most, { readings }) => Math.max(most, readings[0].length), 0);
  const queueLength = usableLength("pattern", pattern.length, needed, field.hold);
  const all = { queues: expandPattern(pattern, queueLength), queueLength };
  const notes = cutNotes(pattern, queueLength);

  const watch = new Stopwatch();
  const answers = new Uint8Array(all.queues.length);
  const counts: number[] = [];
  for (const [index, setup] of setups.entries()) {
    const job = partOf(index, setups.length, builders(module, field, setup, all));
    counts.push(merge(answers, yield* watch.time(between(0, SEARCH_SHARE, job))));
    const name = setups.length > 1 ? `setup ${index + 1}` : "the setup";
    if (counts[index] === 0) notes.push(`No queue builds ${name}: ${whyNone(setup, field, all)}.`);
  }
  const { solved, ...rest } = yield* tally(all, answers, watch);
  return { covered: solved, setups: counts, ...rest, notes };
}
