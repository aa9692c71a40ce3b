// What a move is worth to a person, in lines of attack or in pieces. docs/performance.md says how the scales were set.

import { Weight } from "#spec/bot-weights.ts";
import { LINE_UNITS, networkJudges } from "#spec/network.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { cellsOf, type PiecePlacement, placementKey } from "../engine/cells.ts";
import type { Position } from "../engine/position.ts";
import { type RankOptions, weightsOf } from "./bot.ts";
import { LOST, MOST_LOSS } from "./grade-scale.ts";
import type { Movement } from "./movement.ts";
import type { CoreSearch } from "./search.ts";
import { coveredBy, hasT, tSpinIn } from "./stack.ts";
import type { GradeGoal } from "./types.ts";

export interface Valued {
  move: PiecePlacement;
  /** The mean of what the move leaves, and of `ahead`. */
  value: number;
  /** What the bot makes of it with the next pieces. */
  ahead: number;
  /** What both are charged for the cells that it covers. */
  coverCost: number;
}

/** How the bot is asked, and how much of its score makes one line or piece. */
interface Thinking extends Pick<RankOptions, "learned" | "weights"> {
  scoreUnit: number;
}

/** Pieces looked at, the move's own included. Further ahead, the bot's tricks would hide a misdrop. */
const DEPTH = 4;
const NODES = { everyMove: 450, oneMove: 270 };
/** The moves that are valued in full: so many by the search, and so many of the `glanced` best at first sight. */
const CANDIDATES = { searched: 1, atFirstSight: 3, glanced: 8 };

/** The bot mends a covered cell far more cheaply than a person. This is the rest, for the first cell and each other. */
const COVER_COST: Record<GradeGoal, { first: number; other: number }> = {
  attack: { first: 2, other: 0.4 },
  dig: { first: 0.8, other: 0 },
  clean: { first: 7, other: 0 },
};
const MOST_COVERED = 4;

function handWeights(given: Partial<Record<keyof typeof Weight, number>>): number[] {
  return weightsOf("standard").map((_, index) => given[Weight[index] as keyof typeof Weight] ?? 0);
}

const TIDY = { Danger: -15, SpawnDanger: -24, Transition: -60, Step: -18, StepSquared: -4 };
// The bot judges a board as if a T had cleared its slot. A race has no use for one, so the slot pays for its roof.
// biome-ignore format: a table
const RACES: Record<Exclude<GradeGoal, "attack">, Thinking> = {
  dig: {
    scoreUnit: 350,
    weights: handWeights({
      ...TIDY, Cavity: -450, Overhang: -350, HoleRow: -56, Cover: -15, TopCover: -110, Height: -60, Slot2: -700, Slot3: -1000,
    }),
  },
  // A repair takes as long as the cover is thick, however deep the hole. A stack that waits for an I is as clean as
  // one that has cleared its rows.
  clean: {
    scoreUnit: 300,
    weights: handWeights({
      ...TIDY, Cavity: -100, Overhang: -80, Cover: -150, TopCover: -60, Height: -15, WellDepth: 55, Slot2: -500, Slot3: -800,
    }),
  },
};
const LEARNED: Thinking = { learned: true, scoreUnit: LINE_UNITS };

function thinkingFor({ rules }: Position, goal: GradeGoal): Thinking {
  if (goal !== "attack") return RACES[goal];
  return networkJudges(rules.previews, rules.hold)
    ? LEARNED
    : { scoreUnit: weightsOf(rules.preset)[Weight.Attack] };
}

/** Values the moves of one position. */
export class MoveValues {
  private readonly thinking: Thinking & Movement;
  /** With only the pieces that are looked at. */
  private readonly near: Position;
  private readonly depth: number;

  constructor(
    private readonly search: CoreSearch,
    private readonly position: Position,
    private readonly goal: GradeGoal,
    private readonly movement: Movement = {},
  ) {
    const unseen = Number(position.rules.hold && position.hold === NO_PIECE);
    this.thinking = { ...movement, ...thinkingFor(position, goal) };
    this.near = position.with({ queue: position.queue.slice(0, DEPTH + unseen) });
    this.depth = Math.max(this.near.queue.length - unseen, 1);
  }

  /** It does not depend on the other moves. */
  of(move: PiecePlacement): Valued {
    this.rank(this.position, 1, 0, [move]);
    const left = this.resultOf(0, 1);
    if (left === undefined) return { move, value: LOST, ahead: LOST, coverCost: 0 };
    this.rank(this.near, NODES.oneMove, 0, [move]);
    const ahead = this.resultOf(0, this.depth) ?? left - MOST_LOSS;
    const coverCost = this.coverCost(move);
    return { move, value: (left + ahead) / 2 - coverCost, ahead: ahead - coverCost, coverCost };
  }

  /** Three moves or more if there are so many, the best first. */
  best(): Valued[] {
    const glanced = this.rank(this.position, 1, CANDIDATES.glanced)
      .map((move, rank) => ({ move, value: (this.resultOf(rank, 1) ?? LOST) - this.coverCost(move) }))
      .sort(byValue)
      .slice(0, CANDIDATES.atFirstSight)
      .map(({ move }) => move);
    const searched = this.rank(this.near, NODES.everyMove, CANDIDATES.searched);
    const distinct = new Map([...searched, ...glanced].map((move) => [placementKey(move), move]));
    return [...distinct.values()].map((move) => this.of(move)).sort(byValue);
  }

  /** A quicker choice than `best`, to show how play could go on. None if the piece has nowhere to go. */
  followUp(): PiecePlacement | undefined {
    return this.rank(this.near, NODES.everyMove, 1)[0];
  }

  private rank(position: Position, nodes: number, most: number, among?: PiecePlacement[]): PiecePlacement[] {
    return this.search.bot.rank(position, { ...this.thinking, nodes, most, among }).moves;
  }

  /** None if the game is lost within so many pieces. */
  private resultOf(rank: number, pieces: number): number | undefined {
    const { score, depth } = this.search.bot.resultOf(rank);
    return depth < pieces ? undefined : Math.max(score / this.thinking.scoreUnit, LOST / 2);
  }

  private coverCost(move: PiecePlacement): number {
    const covered = coveredBy(this.position.board, cellsOf(move)).length;
    if (covered === 0 || (this.goal === "attack" && this.isRoof(move))) return 0;
    const { first, other } = COVER_COST[this.goal];
    return first + other * (Math.min(covered, MOST_COVERED) - 1);
  }

  /** The roof of a T-spin covers cells on purpose. */
  private isRoof(move: PiecePlacement): boolean {
    const { search, position, movement } = this;
    const { halfTurns, hardDropsOnly } = movement;
    const linesIn = (board: Position["board"]): number =>
      tSpinIn(search, position.with({ board }), { halfTurns, hardDropsOnly })?.lines ?? 0;
    const lines = linesIn(position.board.painted(cellsOf(move)).withoutFullRows());
    const least = hasT(position.withPieceUsed(move.piece !== position.piece)) ? 1 : 2;
    return lines >= least && lines > linesIn(position.board);
  }
}

export function byValue(a: { value: number }, b: { value: number }): number {
  return b.value - a.value;
}
