// The public shapes of the solver, and its error.

import type { Backend } from "../../engine/backend.ts";
import type { JobOptions } from "../../engine/job.ts";
import type { Cell, Kicks, Move, Piece } from "../../engine/types.ts";

/** How pieces may move, and how to follow or stop the work. */
export interface SolverOptions extends JobOptions {
  /** Rows of 10 characters, top row first, resting on the floor. Empty if left out. */
  board?: readonly string[];
  /** `"srs"` if left out. */
  kicks?: Kicks;
  halfTurns?: boolean;
  hardDropsOnly?: boolean;
}

export interface PatternQuery extends SolverOptions {
  /** The queues, in solution-finder's notation, such as `"I,*p4"`. */
  pattern: string;
  /** Whether the player can hold, which starts empty. `true` if left out. */
  hold?: boolean;
}

/** What the clears must be while a setup is built. */
export type Mode =
  | "normal"
  | "b2b"
  | "tsm"
  | "tss"
  | "tsd"
  | "tst"
  | "quad"
  | "quad-end"
  | `${1 | 2 | 3 | 4}l${"" | "-or-pc"}`;

export interface CoverQuery extends PatternQuery {
  /** The pieces to place, if the board's coloured cells are not a drawing of them. Their rows count as before any clear. */
  pieces?: readonly { piece: Piece; cells: readonly Readonly<Cell>[] }[];
  /** Several setups, in place of `board` and `pieces`. */
  setups?: readonly SetupQuery[];
  /** Counts each setup's mirror too, which follows it in the answer. */
  mirror?: boolean;
  /** Counts a queue only for the first setup that it can build. */
  priority?: boolean;
  /** Finds the fewest setups that serve every covered queue. */
  fewest?: boolean;
  /** solution-finder's other names for a mode are taken too. `"normal"` if left out. */
  mode?: Mode | (string & {});
  /** The first clears, so many of them, must be quads or T-spins. */
  startingB2b?: number;
  /** How many pieces may need a soft drop, and how many may clear rows. */
  maxSoftDrops?: number;
  maxClears?: number;
  /** With `hardDropsOnly`, so many last pieces may still be soft dropped. */
  lastSoftDrops?: number;
}

export type SetupQuery = Pick<CoverQuery, "board" | "pieces">;

/** In the order of `HoleRule`. */
export const EXCLUSIONS = ["none", "strict-holes", "holes"] as const;

/** The board's colours mark cells. A colour is a piece's letter, or several. Other filled cells are there already. */
export interface FillQuery extends PatternQuery {
  /** The cells that must be filled. */
  fill: string;
  /** The cells that may be filled. */
  margin?: string;
  /** The same, but these may also be holes. */
  free?: string;
  /** How many pieces to place: a number, only those that cover a cell to fill, or all that fit. If left out, as solution-finder does. */
  pieces?: number | "needed" | "all";
  /** Plays a queue's pieces in any order. `pieces` is then `"needed"` if left out. */
  combination?: boolean;
  /** Leaves out setups with a covered cell or, if strict, with one that is walled in too. */
  exclude?: (typeof EXCLUSIONS)[number];
  /** Hears the first build of each solution as it is found, some at a time. */
  onSolutions?: (solutions: Fill[]) => void;
}

export interface ClearQuery extends PatternQuery {
  /** The rows to clear, from 1 to 16. 4 if left out. */
  lines?: number;
}

export interface PathsQuery extends ClearQuery {
  /** Counts only the queues and solutions that leave one of these pieces over, such as `"T"` or `"TI"`. */
  save?: string;
  /** Hears the solutions as they are found, some at a time. Those heard before a stop are still right. */
  onSolutions?: (solutions: Solution[]) => void;
}

export interface SolveQuery extends SolverOptions {
  /** The piece in play, then those that follow. */
  queue: string;
  /** The held piece. */
  held?: Piece | null;
  /** Whether the player can hold at all. `true` if left out. */
  hold?: boolean;
  /** `false` once the piece in play has come from a hold. With nothing held, it means that there is no hold. */
  canHold?: boolean;
  /** The rows to clear. If left out, the fewest for which there is a way. */
  lines?: number;
}

export interface Percent {
  solved: number;
  total: number;
  /** In alphabetical order. */
  failed: string[];
  /** The time of the search alone. */
  ms: number;
}

export interface Saves extends Percent {
  /** For each piece, how many queues can clear the field and leave it over. */
  saves: Record<Piece, number>;
}

export interface Build {
  /** The field with the pieces drawn in, as a fumen and as rows. */
  fumen: string;
  board: string[];
  /** How many queues can build it, and the first of them. */
  queues: number;
  example: string;
}

export function mostQueuesFirst(one: Build, other: Build): number {
  return other.queues - one.queues;
}

export interface Solution extends Build {
  /** For each piece that it can leave over, how many of those queues do. */
  saves: Partial<Record<Piece, number>>;
  /** The fewest pieces that need a soft drop, for the first queue that can build it. */
  softDrops: number;
  /** How many of its pieces a row that clears early splits in the drawing. */
  splits: number;
}

/** Sorts solutions: those that most queues can build come first, and then those that are simplest to play. */
export function easiestFirst(one: Solution, other: Solution): number {
  return other.queues - one.queues || one.softDrops - other.softDrops || one.splits - other.splits;
}

export interface Paths<Note = string> extends Percent {
  /** In the order of `easiestFirst`. */
  solutions: Solution[];
  /** The indexes of the fewest solutions that serve every queue that can be solved. */
  minimal: number[];
  /** False if proving that would have taken too long: then `minimal` serves them all, but may not be the smallest. */
  isSmallest: boolean;
  /** A sentence for people, if the queues were cut. */
  notes: Note[];
}

export interface Cover<Note = string> {
  /** How many queues can build any of the setups, all of them, and each. */
  covered: number;
  coveredByAll: number;
  setups: number[];
  /** The drawing of each. */
  boards: string[][];
  /** With `fewest`: as for `paths`. */
  minimal?: number[];
  isSmallest?: boolean;
  total: number;
  failed: string[];
  ms: number;
  /** Sentences for people: that the queues were cut, and why no queue builds a setup. */
  notes: Note[];
}

/** One way to cover the cells to fill, in the build that most queues can make. */
export interface Fill extends Build {
  /** Its other builds, which differ in the pieces that lie wholly in the margin, or in how one colour splits into pieces. */
  variants: Build[];
}

export interface Fills<Note = string> {
  /** Those that most queues can build come first. */
  solutions: Fill[];
  total: number;
  ms: number;
  notes: Note[];
}

/** Each call works in short slices, and waits for those before it. */
export interface Solver<Note = string> {
  readonly backend: Backend;
  /** For what share of queues can this field be cleared? */
  percent(query: ClearQuery): Promise<Percent>;
  /** The same, with the chance of saving each piece. It needs hold, and one piece more than the field takes. */
  saves(query: ClearQuery): Promise<Saves>;
  /** In which ways, and which few should I learn? */
  paths(query: PathsQuery): Promise<Paths<Note>>;
  /** Which queues can build this setup? */
  cover(query: CoverQuery): Promise<Cover<Note>>;
  /** Which setups fill these cells? */
  setup(query: FillQuery): Promise<Fills<Note>>;
  /** One way to clear the field with a known queue, as moves for `game.play`, or null if there is none. Spins are not judged: each is `"none"`. */
  solve(query: SolveQuery): Promise<Move[] | null>;
}

/** What is at fault: the field, the pattern, a fumen's comment, the lack of a piece to save, or the size of the answer. */
export type SolverErrorCode = "field" | "pattern" | "comment" | "no-spare" | "limit";

/** A question that the solver refuses. `values` has the figures of the message, such as `line` and `column`. */
export class SolverError extends RangeError {
  constructor(
    readonly code: SolverErrorCode,
    message: string,
    readonly values: Readonly<Record<string, number>> = {},
    /** The words of a comment or a paste that are at fault. */
    readonly text?: string,
  ) {
    super(message);
  }
}
