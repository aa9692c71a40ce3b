// Perfect clears that the pieces in view allowed, and a move gave up.

import { QUAD } from "#spec/rules.ts";
import type { PlainPosition, Position } from "../../engine/position.ts";
import { rulesIn } from "../../engine/rules.ts";
import type { Move } from "../../engine/types.ts";
import { usesHalfTurns } from "../../search/movement.ts";
import type { SolverModule } from "../../search/solver.ts";
import { solveJob } from "../solver/jobs.ts";
import type { Turn } from "./turns.ts";

/** Steps of the solver's job for one position. A count, not a time, so that every device gives one review. */
const EFFORT = 3;
/** Strong players pass up longer ones all the time: nobody sees them at speed. */
const MOST_PIECES = 5;

/** Null if there is no way, and undefined if the solver could not tell in time. */
type Answer = Move[] | null | undefined;

export class PerfectClears {
  /** Each position is asked about twice: after one move, and before the next. */
  private last: { position: Position; answer: Answer } | undefined = undefined;

  constructor(private readonly solver: SolverModule) {}

  /** The moves of the perfect clear that this turn lost, if it lost one. */
  missedIn({ before, next, perfect }: Turn): Move[] | undefined {
    // Garbage on its way could spoil any of them.
    if (perfect || !next || before.incoming > 0) return undefined;
    const moves = this.answerFor(before);
    return moves && moves.length <= MOST_PIECES && this.answerFor(next) === null ? moves : undefined;
  }

  private answerFor(position: Position): Answer {
    if (this.last?.position !== position) this.last = { position, answer: this.solve(position.toPlain()) };
    return this.last.answer;
  }

  private solve({ board, queue, hold: held, canHold, rules: given }: PlainPosition): Answer {
    if (board.length > QUAD) return null;
    const rules = rulesIn({ rules: given });
    const { kicks, hold } = rules;
    const job = solveJob(this.solver, {
      board,
      queue,
      held,
      canHold,
      hold,
      kicks,
      halfTurns: usesHalfTurns(rules),
    });
    for (let steps = 0; steps <= EFFORT; steps++) {
      const step = job.next();
      if (step.done) return step.value;
    }
    return undefined;
  }
}
