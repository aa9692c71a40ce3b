// What a review holds. It is plain data with no English in it: words.ts has the words.

import type { PlainPosition } from "../../engine/position.ts";
import type { Cell, Move, Piece } from "../../engine/types.ts";
import type { Grade, GradeGoal } from "../../search/types.ts";
import type { FinesseMove } from "../finesse/finesse-route.ts";

export interface ReviewOptions {
  /** Which game of a battle. Both count from 0, and are 0 if left out. */
  round?: number;
  player?: number;
  /** That of the game's mode if left out. */
  goal?: GradeGoal;
}

export interface GradedMove {
  /** When the piece locked, and how long its turn took, in milliseconds. */
  time: number;
  ms: number;
  grade: Grade;
  loss: number;
  /** How well the player stands after the move, from 0 (lost) to 100. */
  evaluation: number;
}

/** Something that is true of the move played, and not of the better one. */
export type MarkReason = {
  /** The cells that it speaks of, on the board before the move. There may be none. */
  cells: Cell[];
} & (
  | { id: "topsOut" | "coversCells" | "sealsCells" | "coversGarbageHole" | "buriesHole" | "leavesHole" }
  | { id: "blocksWell" | "fillsWell" | "wastesT" | "wastesI" | "breaksBackToBack" | "breaksCombo" }
  | { id: "blocksSpin" | "missesSetup" | "missesClear" | "missesGarbage" | "missesCancel"; lines: number }
  | { id: "missesSpin"; piece: Piece; lines: number }
  | { id: "missesPerfectClear"; pieces: number }
  | { id: "stacksHigh"; height: number }
  | { id: "makesGap"; depth: number }
  | { id: "leavesNoPlace"; piece: Piece }
  | { id: "roughens" | "stacksOnTop" | "weakerFollowUp" }
  /** Over so many pieces, the bot clears `lines` after this move, and `betterLines` after the better one. */
  | { id: "clearsLess"; pieces: number; lines: number; betterLines: number }
  | { id: "wastesPresses"; presses: number; wasted: number; route: FinesseMove[] }
  | { id: "slow"; ms: number; usualMs: number }
);

export type Habit =
  "holes" | "digging" | "well" | "spins" | "clears" | "height" | "surface" | "planning" | "keys";

/** A blunder is marked as a mistake. An inaccuracy is marked only if it is among the costliest moments. */
export type MarkKind = "mistake" | "inaccuracy" | "missedSpin" | "missedPerfectClear" | "finesse" | "slow";

/** A move, with the board that it is played on. */
export interface LineStep {
  board: string[];
  move: Move;
}

export interface Mark {
  kind: MarkKind;
  /** An index into `moves`, and so the number of pieces that had locked before. */
  move: number;
  /** What the player saw as the turn began. */
  position: PlainPosition;
  played: Move;
  /**
   * The better move, then the next few pieces, or all the pieces of a perfect clear. Empty for a finesse
   * fault, and for a slow piece that was well placed.
   */
  better: LineStep[];
  reason: MarkReason;
}

export interface Review {
  goal: GradeGoal;
  /** From 0 to 100. Null if no piece was placed. */
  accuracy: number | null;
  moves: GradedMove[];
  /** False if the game was too long, so that `moves` has only its first part. */
  complete: boolean;
  grades: Record<Grade, number>;
  /** In the order of play. A move can have marks of several kinds. A long game keeps only the worst of each kind. */
  marks: Mark[];
  /** How many there were, kept or not. Inaccuracies count only if marked. */
  counts: Record<MarkKind, number>;
  /** Indexes into `marks`: the three moments that cost most, the worst first. There may be fewer. */
  costliest: number[];
  /** The habit behind the most loss, with its moves, and its share of the loss from 0 to 1. */
  habit: { id: Habit; moves: number; share: number } | null;
}
