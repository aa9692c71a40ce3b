// One instance of solver.wasm, whose long work is offered as jobs. It does one job at a time.

import { Failure } from "#spec/abi.ts";
import { COLOUR_BITS } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { FULL_ROW, WIDTH } from "#spec/rules.ts";
import { GOAL_FILL, GOAL_FREE, GOAL_MARGIN, GoalField } from "#spec/setups.ts";
import {
  SOLVER_PIECE_BYTES,
  SOLVER_PIECES,
  SOLVER_PROGRESS_UNITS,
  SOLVER_ROWS,
  SolverField,
} from "#spec/solver.ts";
import { type Backend, chooseBackend, type LoadOptions, loadModule, noTwinError } from "../engine/backend.ts";
import { Board } from "../engine/board.ts";
import { type MemoryViews, viewsOf } from "../engine/core.ts";
import type { Job } from "../engine/job.ts";
import type { Cell } from "../engine/types.ts";

/** The raw exports, as assembly/solver/exports.ts describes them. */
interface SolverExports {
  memory: { buffer: ArrayBuffer };
  solverSetup(): number;
  solverGoal(): number;
  solverQueues(): number;
  solverAnswers(): number;
  solverStart(): number;
  solverLoad(count: number): number;
  solverPercent(steps: number): number;
  solverNextPath(steps: number): number;
  solverCover(): number;
  solverNextSetup(steps: number): number;
}

export interface PlacedPiece {
  piece: number;
  /** Lowest row first, then left to right. */
  cells: Cell[];
}

/** What building a setup must do, or the cells that a search for setups fills. */
export interface Goal {
  fields: Partial<Record<GoalField, number>>;
  fill?: Board;
  margin?: Board;
  free?: Board;
}

/** A solution. */
export interface Path {
  /** Its pieces on the field, which is grey, so that it can be read as a setup. */
  drawing: Board;
  /** Of their numbers. */
  pieceSum: number;
  softDrops: number;
  splits: number;
}

/** A checked problem, in the core's numbers. */
export interface Problem {
  /** Its rows may be full. */
  board: Board;
  /** The rows to clear, or 0 to build `setup`. */
  lines: number;
  setup?: readonly PlacedPiece[];
  goal?: Goal;
  /** An octal digit for each piece, the last piece lowest. In rising order, each of `queueLength` pieces. */
  queues: Float64Array;
  queueLength: number;
  hold: boolean;
  /** The first piece of each queue is in hold, and cannot come out at once. */
  holdUsed?: boolean;
  /** The piece that must be left over. */
  save?: number;
  /** `paths` and `setups` refuse far more solutions than this, or minutes of work. */
  mostPaths?: number;
  kicks: number;
  halfTurns: boolean;
  hardDropsOnly: boolean;
}

/** A few milliseconds of work. */
const STEPS = 40_000;
const QUEUES_A_LOAD = 65_536;
const HALVES_A_PIECE = SOLVER_PIECE_BYTES / 2;

function accepted(result: number): number {
  if (result === Failure.NoSlot)
    throw Object.assign(
      new RangeError("the setup can be built in too many ways to count its soft drops and clears"),
      { code: "limit" },
    );
  if (result < 0) throw new Error(`the solver refused the problem: failure ${result}`);
  return result;
}

export class SolverModule {
  private readonly views: MemoryViews;
  private readonly block: number;

  private constructor(
    readonly backend: Backend,
    private readonly exports: SolverExports,
  ) {
    this.views = viewsOf(exports.memory.buffer);
    this.block = exports.solverSetup();
  }

  static async load(options: LoadOptions = {}): Promise<SolverModule> {
    const backend = chooseBackend(options);
    if (backend === "ts") throw noTwinError("the solver");
    const { instance } = await loadModule(
      backend === "simd"
        ? new URL("../../dist/wasm/solver.wasm", import.meta.url)
        : new URL("../../dist/wasm/solver.scalar.wasm", import.meta.url),
    );
    return new SolverModule(backend, instance.exports as unknown as SolverExports);
  }

  /** A byte for each queue: 1 if it can clear the field. */
  *percent(problem: Problem): Job<Uint8Array> {
    return yield* this.answerAll(problem, () => accepted(this.exports.solverPercent(STEPS)));
  }

  /** A byte for each queue: 1 if it can build the setup. */
  *cover(problem: Problem): Job<Uint8Array> {
    return yield* this.answerAll(problem, (count) => {
      if (accepted(this.exports.solverCover()) === 0) this.answers(count).fill(0);
      return count;
    });
  }

  /** For a problem of one queue: its pieces in order, each on the board as it is by then. */
  *solve(problem: Problem): Job<PlacedPiece[] | null> {
    const [solved] = yield* this.percent(problem);
    return solved ? this.readPieces() : null;
  }

  /**
   * Tells `hear` each solution. Its bytes, one for each queue, last only for that call.
   * The problem has `SOLVER_MAX_QUEUES` queues at most. If the search is too large, it calls `refuse` before it tells any.
   */
  *paths(
    problem: Problem,
    hear: (path: Path, builds: Uint8Array, count: number) => void,
    refuse: () => never,
  ): Job<void> {
    yield* this.findAll(
      problem,
      () => this.exports.solverNextPath(STEPS),
      (builds, count) => hear(this.readPath(problem.lines), builds, count),
      refuse,
    );
  }

  /** The same for each setup that fills the goal's cells. Its first pieces, `filling` of them, do that. */
  *setups(
    problem: Problem,
    hear: (pieces: PlacedPiece[], builds: Uint8Array, count: number, filling: number) => void,
    refuse: () => never,
  ): Job<void> {
    const filling = (this.exports.solverGoal() >> 2) + GoalField.Filling;
    yield* this.findAll(
      problem,
      () => this.exports.solverNextSetup(STEPS),
      (builds, count) => hear(this.readPieces(), builds, count, this.views.words[filling]),
      refuse,
    );
  }

  /** `next` does a little, and returns how many queues can build what it found. */
  private *findAll(
    problem: Problem,
    next: () => number,
    hear: (builds: Uint8Array, count: number) => void,
    refuse: () => never,
  ): Job<void> {
    const { queues } = problem;
    this.start(problem);
    const builds = this.answers(this.load(queues));
    for (let done = 0; done < 1; yield done) {
      const count = next();
      if (count === Failure.NoSlot) refuse();
      if (accepted(count) > 0) hear(builds, count);
      done = this.views.words[(this.block >> 2) + SolverField.Progress] / SOLVER_PROGRESS_UNITS;
    }
  }

  /** `work` does a little, and returns how many of the loaded queues have their answers. */
  private *answerAll(problem: Problem, work: (count: number) => number): Job<Uint8Array> {
    const { queues } = problem;
    const answers = new Uint8Array(queues.length);
    this.start(problem);
    for (let first = 0; first < queues.length; first += QUEUES_A_LOAD) {
      const count = this.load(queues.subarray(first, first + QUEUES_A_LOAD));
      for (let done = 0; done < count; yield (first + done) / queues.length) done = work(count);
      answers.set(this.answers(count), first);
    }
    return answers;
  }

  private start(problem: Problem): void {
    const { setup = [] } = problem;
    const { halves, words } = this.views;
    const fields = words.subarray(this.exports.solverSetup() >> 2);
    fields[SolverField.Kicks] = problem.kicks;
    fields[SolverField.HalfTurns] = Number(problem.halfTurns);
    fields[SolverField.HardDropsOnly] = Number(problem.hardDropsOnly);
    fields[SolverField.Hold] = Number(problem.hold);
    fields[SolverField.HoldUsed] = problem.holdUsed ? 1 : 0;
    fields[SolverField.Lines] = problem.lines;
    fields[SolverField.Save] = problem.save ?? NO_PIECE;
    fields[SolverField.QueueLength] = problem.queueLength;
    fields[SolverField.Pieces] = setup.length;
    fields[SolverField.MostPaths] = problem.mostPaths ?? 0;
    halves.set(problem.board.rows, (this.block + SOLVER_ROWS) >> 1);
    const numbers = setup.flatMap(({ piece, cells }) => [piece, ...cells.map(([x, y]) => WIDTH * y + x)]);
    halves.set(numbers, (this.block + SOLVER_PIECES) >> 1);
    if (problem.goal) this.writeGoal(problem.goal);
    accepted(this.exports.solverStart());
  }

  private writeGoal({ fields, fill, margin, free }: Goal): void {
    const { halves, words } = this.views;
    const block = this.exports.solverGoal();
    for (const [field, value] of Object.entries(fields)) words[(block >> 2) + Number(field)] = value;
    halves.set(fill?.rows ?? [], (block + GOAL_FILL) >> 1);
    halves.set(margin?.rows ?? [], (block + GOAL_MARGIN) >> 1);
    halves.set(free?.rows ?? [], (block + GOAL_FREE) >> 1);
  }

  private load(queues: Float64Array): number {
    const { words } = this.views;
    for (let index = 0, at = this.exports.solverQueues() >> 2; index < queues.length; index++) {
      words[at++] = queues[index];
      words[at++] = queues[index] / 2 ** 32;
    }
    accepted(this.exports.solverLoad(queues.length));
    return queues.length;
  }

  private answers(count: number): Uint8Array {
    const first = this.exports.solverAnswers();
    return this.views.bytes.subarray(first, first + count);
  }

  /** There may be a quarter of a million, so it makes no list of pieces and cells. */
  private readPath(lines: number): Path {
    const { halves, words } = this.views;
    const colours: number[] = Array(lines).fill(0);
    const first = (this.block + SOLVER_PIECES) >> 1;
    const end = first + HALVES_A_PIECE * words[(this.block >> 2) + SolverField.Pieces];
    let [pieceSum, splits] = [0, 0];
    for (let at = first; at < end; at += HALVES_A_PIECE) {
      let isSplit = false;
      for (let cell = at + 1, lastY = lines; cell < at + HALVES_A_PIECE; cell++) {
        const y = (halves[cell] / WIDTH) | 0;
        colours[y] |= (halves[at] + 1) << (COLOUR_BITS * (halves[cell] - WIDTH * y));
        isSplit ||= y > lastY + 1;
        lastY = y;
      }
      pieceSum += halves[at];
      splits += Number(isSplit);
    }
    const drawing = new Board(Array(lines).fill(FULL_ROW), colours);
    return { drawing, pieceSum, splits, softDrops: words[(this.block >> 2) + SolverField.SoftDrops] };
  }

  private readPieces(): PlacedPiece[] {
    const { halves, words } = this.views;
    const pieces: PlacedPiece[] = [];
    const first = (this.block + SOLVER_PIECES) >> 1;
    const end = first + HALVES_A_PIECE * words[(this.block >> 2) + SolverField.Pieces];
    const cellAt = (at: number): Cell => [halves[at] % WIDTH, (halves[at] / WIDTH) | 0];
    for (let at = first; at < end; at += HALVES_A_PIECE)
      pieces.push({
        piece: halves[at],
        cells: [cellAt(at + 1), cellAt(at + 2), cellAt(at + 3), cellAt(at + 4)],
      });
    return pieces;
  }
}
