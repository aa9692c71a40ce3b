import { objectWith, oneOf, refuse, wholeNumber } from "../engine/arguments.ts";
import { type Backend, chooseBackend, type LoadOptions } from "../engine/backend.ts";
import { checkJobOptions, type JobOptions, runJob } from "../engine/job.ts";
import { shownNames } from "../play/names.ts";
import { checkedReplay, checkedSource, isSource } from "../replay/arguments.ts";
import { openReplay } from "../replay/import.ts";
import { namesIn, type Replay, roundsOf } from "../replay/replay.ts";
import { GRADE_GOALS } from "../search/grade-scale.ts";
import type { GradeGoal } from "../search/types.ts";
import { Coach } from "../study/review/coach.ts";
import { reviewJob } from "../study/review/review.ts";
import { playerNamed, roundNumbered } from "../study/review/turns.ts";
import type { GradedMove, Review, ReviewOptions } from "../study/review/types.ts";

export type { Grade, GradeGoal, LossUnit, ValuedMove } from "../search/types.ts";
export type { GradedMove, Habit, HabitCost, LineStep, Mark, Reason, Review } from "../study/review/types.ts";
export { describeLoss, describeReason } from "../study/review/words.ts";

export interface ReviewReplayOptions extends LoadOptions, JobOptions {
  /** From 0, which it is if left out. An import keeps the rounds of its original, even if some were left out. */
  round?: number;
  /** A name, or a number from 0. The first player if left out. */
  player?: number | string;
  /** That of the game's mode if left out. */
  goal?: GradeGoal;
  /** Hears each move as soon as it is graded. */
  onMove?: (move: GradedMove, index: number) => void;
}

const KEYS = ["round", "player", "goal", "onMove", "backend", "signal", "onProgress"];
/** Reviews can share one, as no step of a review leaves work unfinished. */
const coaches = new Map<Backend, Coach>();

function gameOf(replay: Replay, { round = 0, player = 0, goal }: ReviewReplayOptions): ReviewOptions {
  const rounds = roundsOf(replay).length + (replay.imported?.leftOut.length ?? 0);
  const number = wholeNumber("round", round, 0, Math.max(rounds - 1, 0)) + 1;
  return {
    round: roundNumbered(replay, number) ?? refuse("round", "one that the import did not leave out", round),
    player:
      typeof player === "string"
        ? (playerNamed(replay, player) ??
          refuse("player", `a number, or one of ${JSON.stringify(shownNames(namesIn(replay)))}`, player))
        : player,
    goal: goal === undefined ? goal : GRADE_GOALS[oneOf("goal", goal, GRADE_GOALS)],
  };
}

/** Reviews one game of a replay, or of the bytes or the text of one: Bitfall's own, TETR.IO's or Jstris's. */
export async function reviewReplay(
  source: Replay | Uint8Array | ArrayBuffer | string,
  options: ReviewReplayOptions = {},
): Promise<Review> {
  checkJobOptions(objectWith("options", options, KEYS));
  const { signal, onProgress, onMove } = options;
  if (onMove !== undefined && typeof onMove !== "function") refuse("onMove", "a function", onMove);
  const backend = chooseBackend({ backend: options.backend });
  const coach = coaches.get(backend) ?? (await Coach.load({ backend }));
  coaches.set(backend, coach);
  const replay = isSource(source)
    ? (await openReplay(coach.engine, checkedSource(source), { signal })).replay
    : checkedReplay(source);
  return runJob(reviewJob(coach, replay, gameOf(replay, options), onMove), { signal, onProgress });
}
