// The review of a game: a grade for each move, and marks on the moments worth a look.

import { moveOf, placementOf } from "../../engine/cells.ts";
import type { Job } from "../../engine/job.ts";
import type { Move } from "../../engine/types.ts";
import type { GameRecording } from "../../play/recording.ts";
import type { Replay } from "../../replay/replay.ts";
import { gradeOf, judgeMove } from "../../search/grade.ts";
import type { GradeGoal } from "../../search/types.ts";
import type { Coach } from "./coach.ts";
import { type DraftMark, Shortlist } from "./marks.ts";
import { digsCleanly, reasonAhead, reasonFor } from "./reasons.ts";
import { accuracyOf, costliestOf, countGrades, evaluationOf, HabitTally } from "./summary.ts";
import { chooseGame, goalOf, type Turn, turnsOf } from "./turns.ts";
import type { GradedMove, Mark, MarkReason, Review, ReviewOptions } from "./types.ts";

/** Hours of play. The rest of a longer game is left out. */
const MAX_MOVES = 20_000;
/** The share of the work that grading is. The rest finds the better lines. */
const GRADING = 0.9;
/** In a Sprint, the loss for each wasted press, and the most for a piece: keys alone make no mistake. */
const PRESS_LOSS = { each: 95, most: 285 };
/** What the last pieces of a finished race leave behind does not matter. */
const LAST_PIECES = 3;
/** Clearing garbage is the point of a Dig, so such a move is good even where the bot sees a quicker way. */
const CLEAN_DIG_LOSS = 200;
/** Strong players pass up longer perfect clears all the time: nobody sees them at speed. */
const LONGEST_PERFECT_CLEAR = 5;

/** The second looks that a game starts with, and the moves that earn another. So a poor game is as quick to review. */
const SECOND_LOOKS = { first: 6, every: 8 };
const ENDINGS = { won: 100, lost: 0, playing: undefined };

type Moment = Pick<DraftMark, "move" | "position" | "played">;
type Weighed = { stackLoss: number; fault?: MarkReason };

/** Whether a loss makes an inaccuracy, or worse. */
function isFault(loss: number): boolean {
  return !["best", "good"].includes(gradeOf(loss));
}

class Reviewer {
  readonly moves: GradedMove[] = [];
  readonly shortlist = new Shortlist();
  readonly habits = new HabitTally();
  private secondLooks = 0;

  constructor(
    private readonly coach: Coach,
    private readonly goal: GradeGoal,
    private readonly result: GameRecording["result"],
  ) {}

  add(turn: Turn): void {
    const { coach, goal, moves, result, shortlist } = this;
    const { before: position, piece, hold, cells, spin, time } = turn;
    const played: Move = { piece, hold, cells, spin };
    const moment = { move: moves.length, position, played };
    const judged = judgeMove(coach.search.bot, position, placementOf(played), goal);
    const best = moveOf(judged.best, position.piece);
    const finishes =
      goal !== "attack" && result.status === "won" && moves.length >= result.pieces - LAST_PIECES;
    const { stackLoss, fault }: Weighed = finishes ? { stackLoss: 0 } : this.weigh(moment, judged.loss, best);
    const loss = stackLoss + this.noteFinesse(turn, moment);
    const grade = gradeOf(loss);
    const ms = time - (moves[moves.length - 1]?.time ?? 0);
    const ending = turn.next ? undefined : ENDINGS[result.status];
    moves.push({ time, ms, grade, loss, evaluation: ending ?? evaluationOf(judged.score, goal) });

    const better = fault ? [best] : [];
    shortlist.addPace({ ...moment, better }, ms);
    const missed = goal === "attack" ? this.missedPerfectClear(turn) : undefined;
    if (missed) {
      const reason: MarkReason = { id: "missesPerfectClear", pieces: missed.length, cells: [] };
      this.habits.add(reason, fault ? loss : 0);
      shortlist.add({ kind: "missedPerfectClear", ...moment, better: missed, reason }, loss);
    } else if (fault) {
      const kind = fault.id === "missesSpin" ? "missedSpin" : grade === "inaccuracy" ? grade : "mistake";
      this.habits.add(fault, stackLoss);
      shortlist.add({ kind, ...moment, better, reason: fault }, loss);
    }
  }

  /** What a placement loses, and why, if that makes it a fault. */
  private weigh(moment: Moment, loss: number, best: Move): Weighed {
    if (!isFault(loss)) return { stackLoss: loss };
    if (this.isPlan(moment)) return { stackLoss: 0 };
    const { position, played } = moment;
    const fault = reasonFor(this.coach, this.goal, position, { played, better: best });
    if (this.goal === "dig" && digsCleanly(position, played, best, fault))
      return { stackLoss: CLEAN_DIG_LOSS };
    return { stackLoss: loss, fault };
  }

  /** A judgement looks at three pieces, which are too few to see the point of a longer attack. */
  private isPlan({ move, position, played }: Moment): boolean {
    if (this.goal !== "attack" || this.secondLooks >= SECOND_LOOKS.first + move / SECOND_LOOKS.every)
      return false;
    this.secondLooks++;
    return this.coach.wouldPlay(position, played);
  }

  /** The moves of a perfect clear that the pieces in view allowed, if this turn gave it up. */
  private missedPerfectClear({ before, next, perfect }: Turn): Move[] | undefined {
    // Garbage on its way could spoil any of them.
    if (perfect || !next || before.incoming > 0) return undefined;
    const moves = this.coach.perfectClearFrom(before);
    if (!moves || moves.length > LONGEST_PERFECT_CLEAR) return undefined;
    return this.coach.perfectClearFrom(next) === null ? moves : undefined;
  }

  /** Returns the loss that the keys add to the move's. */
  private noteFinesse({ finesse }: Turn, moment: Moment): number {
    if (!finesse?.wasted) return 0;
    const { presses, wasted, route } = finesse;
    const reason: MarkReason = { id: "wastesPresses", presses, wasted, route, cells: [] };
    const loss = this.goal === "clean" ? Math.min(wasted * PRESS_LOSS.each, PRESS_LOSS.most) : 0;
    this.shortlist.add({ kind: "finesse", ...moment, better: [], reason }, wasted);
    this.habits.add(reason, loss);
    return loss;
  }
}

/** A review is plain data, so here positions and boards become text. */
function markOf(coach: Coach, goal: GradeGoal, draft: DraftMark): Mark {
  const { position, played, reason } = draft;
  const better = draft.better.length > 0 ? coach.lineFrom(position, draft.better, goal) : [];
  const ahead =
    reason.id === "weakerFollowUp"
      ? reasonAhead(coach.lineFrom(position, [played], goal), better)
      : undefined;
  const line = better.map(({ board, move }) => ({ board: board.toText(), move }));
  return { ...draft, position: position.toPlain(), better: line, reason: ahead ?? reason };
}

/** Throws for a BiLines replay, for a round or player that there is not, and for a game that the rules refuse. */
export function* reviewJob(coach: Coach, replay: Replay, options: ReviewOptions = {}): Job<Review> {
  const recording = chooseGame(replay, options);
  const { goal = goalOf(replay) } = options;
  const reviewer = new Reviewer(coach, goal, recording.result);
  const { moves, shortlist, habits } = reviewer;
  const expected = Math.min(recording.result.pieces, MAX_MOVES);
  let complete = true;
  for (const turn of turnsOf(coach.engine, recording)) {
    complete = moves.length < MAX_MOVES;
    if (!complete) break;
    reviewer.add(turn);
    yield GRADING * Math.min(moves.length / expected, 1);
  }

  const { drafts, counts } = shortlist.close(moves);
  const marks: Mark[] = [];
  for (const draft of drafts) {
    marks.push(markOf(coach, goal, draft));
    yield GRADING + ((1 - GRADING) * marks.length) / drafts.length;
  }
  return {
    goal,
    accuracy: accuracyOf(moves),
    moves,
    complete,
    grades: countGrades(moves),
    marks,
    counts,
    costliest: costliestOf(marks, moves),
    habit: habits.worst(),
  };
}
