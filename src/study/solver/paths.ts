// Every solution of a field, and the fewest that serve every queue.

import { SOLVER_MAX_QUEUES } from "#spec/solver.ts";
import type { Job } from "../../engine/job.ts";
import { formatCount } from "../../formats/figures.ts";
import { formatFumen } from "../../formats/fumen.ts";
import type { PlacedPiece, SolverModule } from "../../search/solver.ts";
import { between, SEARCH_SHARE, Stopwatch, tally } from "./jobs.ts";
import { formatQueue } from "./patterns.ts";
import { clearProblem, cutNotes } from "./problem.ts";
import { smallestCover } from "./smallest-cover.ts";
import type { ClearQuery, Paths, Solution } from "./types.ts";
import { SolverError } from "./types.ts";

const MAX_SOLUTIONS = 50_000;
/** Solutions × queues. Each pair takes a bit. */
const MAX_PAIRS = 500_000_000;
/** How far the progress has come once the solutions are found, and once they are drawn. */
const FOUND = 0.85;
const DRAWN = 0.9;
const ADVICE = "give a narrower pattern or a fuller field, or ask for percent";

interface Found {
  pieces: PlacedPiece[];
  /** A bit for each queue. */
  builders: Int32Array;
  count: number;
  first: number;
}

/** Packs a byte for each queue into bits, and adds them to `solved`. */
function packAnswers(builds: Uint8Array, solved: Uint8Array): Int32Array {
  const bits = new Int32Array(Math.ceil(builds.length / 32));
  for (let queue = 0; queue < builds.length; queue++) {
    bits[queue >> 5] |= builds[queue] << queue;
    solved[queue] |= builds[queue];
  }
  return bits;
}

export function* pathsJob(module: SolverModule, query: ClearQuery): Job<Paths> {
  const problem = clearProblem(query);
  const { queues, queueLength } = problem;
  const total = formatCount(queues.length);
  if (queues.length > SOLVER_MAX_QUEUES)
    throw new SolverError(
      "limit",
      `pattern has ${total} queues, and paths takes ${formatCount(SOLVER_MAX_QUEUES)} at most: ${ADVICE}`,
      { queues: queues.length, most: SOLVER_MAX_QUEUES },
    );
  const most = Math.min(MAX_SOLUTIONS, Math.floor(MAX_PAIRS / queues.length));
  const found: Found[] = [];
  const solved = new Uint8Array(queues.length);
  const watch = new Stopwatch();
  const search = module.paths(problem, (pieces, builds, count) => {
    if (found.length === most)
      throw new SolverError(
        "limit",
        `there are over ${formatCount(most)} solutions, the most that paths lists for ${total} queues: ${ADVICE}`,
        { queues: queues.length, most },
      );
    found.push({ pieces, builders: packAnswers(builds, solved), count, first: builds.indexOf(1) });
  });
  yield* watch.time(between(0, FOUND, search));
  found.sort((one, other) => other.count - one.count);

  // The field is drawn grey, so that the drawing is a setup for `cover`.
  const field = problem.board.inGrey();
  const solutions: Solution[] = [];
  for (const { pieces, count, first } of found) {
    const board = pieces.reduce((drawn, { piece, cells }) => drawn.painted(cells, piece), field).toText();
    const fumen = formatFumen([{ board, comment: "" }]);
    solutions.push({ fumen, board, queues: count, example: formatQueue(queues[first], queueLength) });
    yield FOUND + ((DRAWN - FOUND) * solutions.length) / found.length;
  }
  const cover = yield* between(DRAWN, SEARCH_SHARE, smallestCover(found.map(({ builders }) => builders)));
  return {
    ...(yield* tally(problem, solved, watch)),
    solutions,
    ...cover,
    notes: cutNotes(problem.pattern, queueLength),
  };
}
