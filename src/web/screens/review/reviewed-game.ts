// One game under review: its turns, which the page reads itself, and the grades that the worker sends as it goes.

import { NO_PIECE } from "#spec/pieces.ts";
import type { CoreEngine } from "../../../engine/engine.ts";
import { type Job, runJob } from "../../../engine/job.ts";
import { Position } from "../../../engine/position.ts";
import type { Move } from "../../../engine/types.ts";
import type { JobWorker } from "../../../engine/worker.ts";
import { gameIn, type Replay } from "../../../replay/replay.ts";
import type { GradeGoal } from "../../../search/types.ts";
import { goalOf, MAX_MOVES, turnsIn } from "../../../study/review/turns.ts";
import type { Analysis, GradedMove, Review, Turn } from "../../../study/review/types.ts";
import { coachProblem } from "../../playback/parts.ts";
import type { ReviewJobs } from "../../workers/review.worker.ts";

const PAINT_MS = 30;
/** How far a player can go on with moves of their own. */
const LATER_TURNS = 100;

export interface Seat {
  round: number;
  player: number;
}

export function isMistake({ grade }: Pick<GradedMove, "grade">): boolean {
  return grade === "mistake" || grade === "blunder";
}

export function isGood({ grade }: Pick<GradedMove, "grade">): boolean {
  return grade === "best" || grade === "good";
}

export class ReviewedGame {
  readonly goal: GradeGoal;
  readonly turns: Turn[] = [];
  /** Those graded so far. */
  moves: GradedMove[] = [];
  /** Set once every move is graded. */
  review: Review | undefined = undefined;
  problem: string | undefined = undefined;
  /** What the replay claims, until it has been read to its end. */
  length: number;
  onChange: () => void = () => {};
  private readonly stopper: AbortController = new AbortController();
  private readonly reading: Generator<Turn>;

  /** With no worker, there are no grades. */
  constructor(
    engine: CoreEngine,
    private readonly worker: JobWorker<ReviewJobs> | undefined,
    private readonly replay: Replay,
    readonly seat: Seat,
  ) {
    this.goal = goalOf(replay);
    this.length = Math.min(gameIn(replay, seat.round, seat.player).result.pieces, MAX_MOVES);
    this.reading = turnsIn(engine, replay, seat);
  }

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  /** Indexes of the mistakes and blunders so far. */
  get mistakes(): number[] {
    return this.moves.flatMap((move, index) => (isMistake(move) ? [index] : []));
  }

  positionAt(index: number): Position {
    return Position.parse(this.turns[index].position);
  }

  /** The pieces that were dealt after those in view at a turn. */
  piecesAfter(index: number): number[] {
    const later: number[] = [];
    let before = this.positionAt(index);
    for (let at = index + 1; at < Math.min(this.turns.length, index + LATER_TURNS); at++) {
      const { hold, queue } = before.withPieceUsed(this.turns[at - 1].played.hold);
      before = this.positionAt(at);
      // With no previews, a turn with a first hold begins after that hold.
      if (hold === NO_PIECE && before.hold !== NO_PIECE) later.push(before.hold);
      later.push(...before.queue.slice(queue.length));
    }
    return later;
  }

  /** Reads the game as far as that many turns, and tells of them. Then it lets the page be painted. */
  async read(count: number = MAX_MOVES): Promise<void> {
    await this.attempt(runJob(this.readingTo(count), { signal: this.signal }));
    this.tell();
    await new Promise((resume) => setTimeout(resume, PAINT_MS));
  }

  /** `known` is this game's review, if it has been made before. */
  async grade(known?: Review): Promise<void> {
    const review = await (known ?? this.attempt(this.gradeInWorker()));
    // Whatever has a whole review may ask for any turn.
    await this.attempt(runJob(this.readingTo(MAX_MOVES), { signal: this.signal }));
    this.review = review;
    this.moves = review?.moves ?? this.moves;
    this.tell();
  }

  /** Nothing if it fails, or if the game has been left. */
  async analyse(position: Position, move: Move): Promise<Analysis | undefined> {
    const query = { position: position.toPlain(), move, goal: this.goal };
    return this.worker && this.attempt(this.worker.run("analyse", query, { signal: this.signal }));
  }

  dispose(): void {
    this.stopper.abort();
    this.reading.return(undefined);
  }

  private *readingTo(count: number): Job<void> {
    const { turns } = this;
    while (turns.length < count) {
      const next = this.reading.next();
      this.length = next.done ? turns.length : Math.max(this.length, turns.push(next.value));
      if (next.done) return;
      yield turns.length / this.length;
    }
  }

  private async gradeInWorker(): Promise<Review> {
    const { worker, replay, seat, signal } = this;
    if (!worker) throw new Error("no WebAssembly");
    const onPart = (batch: GradedMove[]): void => {
      this.moves.push(...batch);
      this.tell();
    };
    return worker.run("review", { replay, options: seat }, { signal, onPart });
  }

  /** If the work fails, the screen says why and goes on with what it has. */
  async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await work;
    } catch (error) {
      this.problem ??= coachProblem(error);
      this.tell();
    }
  }

  private tell(): void {
    if (!this.signal.aborted) this.onChange();
  }
}
