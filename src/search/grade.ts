// How good a move is: the bot looks a few pieces ahead after it, and after its own best move.

import { Weight } from "#spec/bot-weights.ts";
import { NO_PIECE, Piece } from "#spec/pieces.ts";
import { Spin } from "#spec/rules.ts";
import { oneOf, parsePiece, refuse } from "../engine/arguments.ts";
import { cellsOf, locationOf, type PiecePlacement, placementKey } from "../engine/cells.ts";
import { PIECES, SPINS } from "../engine/names.ts";
import type { Position } from "../engine/position.ts";
import { type Bot, weightsOf } from "./bot.ts";
import type { Movement } from "./movement.ts";
import type { Grade, GradeGoal } from "./types.ts";

export const GRADE_GOALS: readonly GradeGoal[] = ["attack", "dig", "clean"];

/** Pieces looked at, the move's own included. Further ahead, the bot's tricks would hide a misdrop or make one of any move. */
const DEPTH = 3;
const NODES = 5400;
/** What a line of play forfeits for each piece that it does not survive. */
const DEATH = 2000;

/** Each grade with the least loss that earns it. Covering an empty cell costs about 400. */
const GRADES: readonly [Grade, number][] = [
  ["blunder", 1200],
  ["mistake", 570],
  ["inaccuracy", 280],
  ["good", 20],
  ["best", 0],
];

type Changes = Partial<Record<keyof typeof Weight, number>>;

// People mend a hole more slowly than the bot does, and need not attack as it would.
const TIDY: Changes = { Cavity: -450, Overhang: -350, Transition: -60, Cover: -15, Mini: 0, Clear1: 0 };
// biome-ignore format: a table
const NO_ATTACK: Changes = {
  Attack: 0, Slot0: 0, Slot1: 0, Slot2: 0, Slot3: 0, WastedT: 0, ChainBroken: 0, BackToBack: 0, HeldI: 0, HeldT: 0,
  Clear2: 0, Clear3: 0, Clear4: 0, Spin1: 0, Spin2: 0, Spin3: 0, Well0: 0, Well1: 0, Well2: 0, Well3: 0, Well4: 0,
};
// biome-ignore format: a table
const CHANGES: Record<GradeGoal, Changes> = {
  attack: {
    ...TIDY, Attack: 120, Slot1: 150, Slot2: 300, Slot3: 300, WastedT: -60, ChainBroken: -90, BackToBack: 90,
    Clear2: -60, Clear3: -90, HeldI: 40, HeldT: 20, Well2: 10, Well3: 30, Well4: 20,
  },
  dig: { ...TIDY, ...NO_ATTACK, Height: -60, TopCover: -110, WellDepth: 0 },
  // A stack that waits for an I is as clean as one that has cleared its rows.
  clean: { ...TIDY, ...NO_ATTACK, Height: -15, WellDepth: 55 },
};

const WEIGHTS = GRADE_GOALS.map((goal) =>
  weightsOf("standard").map((weight, index) => CHANGES[goal][Weight[index] as keyof Changes] ?? weight),
);

/** In the core's numbers, with the scores that the loss comes from. */
export interface Judgement {
  grade: Grade;
  loss: number;
  best: PiecePlacement;
  /** Of the position after the move that was played. Higher is better, and it is `-Infinity` if the move loses. */
  score: number;
}

export function gradeOf(loss: number): Grade {
  return (GRADES.find(([, least]) => loss >= least) as [Grade, number])[0];
}

function nearPieces(position: Position): Position {
  const unseen = Number(position.hold === NO_PIECE);
  return position.with({ queue: position.queue.slice(0, DEPTH + unseen) });
}

/** A quicker look than a judgement takes, to show how play could go on. None if the piece has nowhere to go. */
export function followUp(bot: Bot, position: Position, goal: GradeGoal): PiecePlacement | undefined {
  const weights = WEIGHTS[GRADE_GOALS.indexOf(goal)];
  return bot.rank(nearPieces(position), { nodes: NODES / 4, weights }).moves[0];
}

/** The move must fit, and be of a piece that can be played. */
export function judgeMove(
  bot: Bot,
  position: Position,
  move: PiecePlacement,
  goal: GradeGoal,
  movement: Movement = {},
): Judgement {
  const near = nearPieces(position);
  const weights = WEIGHTS[GRADE_GOALS.indexOf(goal)];
  const search = (
    nodes: number,
    among: PiecePlacement[],
  ): { move: PiecePlacement; score: number; depth: number } => ({
    move: bot.rank(near, { ...movement, nodes, weights, among }).moves[0],
    ...bot.resultOf(0),
  });
  const found = search(NODES, []);
  const played =
    found.move && placementKey(found.move) === placementKey(move) ? found : search(NODES / 2, [move]);
  const merit = ({ score, depth }: typeof played): number => (depth === 0 ? -DEATH : score) + DEATH * depth;
  const loss = found.move ? Math.max(merit(found) - merit(played), 0) : 0;
  const score = played.depth === 0 ? -Infinity : merit(played) - DEATH * Math.max(played.depth, found.depth);
  return { grade: gradeOf(loss), loss, best: loss > 0 ? found.move : move, score };
}

/** A move as a caller gives it for grading. Its route is not checked. */
export function parseGradedMove(
  { board, piece: inPlay, pieceByHold }: Position,
  move: unknown,
): PiecePlacement {
  if (typeof move !== "object" || move === null) refuse("move", "{ piece, cells, spin }", move);
  const { piece: letter, hold, cells, spin = "none" } = move as Record<string, unknown>;
  const piece = letter === undefined ? (hold ? pieceByHold : inPlay) : parsePiece("move.piece", letter);
  if (piece === NO_PIECE || (piece !== inPlay && piece !== pieceByHold)) {
    const other = pieceByHold === NO_PIECE ? "" : `, or ${PIECES[pieceByHold]} by hold`;
    refuse("move.piece", `${PIECES[inPlay]}, which is in play${other}`, letter);
  }
  const placement = { piece, ...locationOf(piece, cells), spin: oneOf("move.spin", spin, SPINS) };
  if (placement.spin === Spin.Full && piece !== Piece.T)
    refuse("move.spin", '"none" or "mini" for any piece but T', spin);
  const covers = (drop: number): boolean =>
    cellsOf(placement).some(([x, y]) => y < drop || board.isFilled(x, y - drop));
  if (covers(0)) throw new RangeError("move.cells must be empty, but the piece overlaps the stack there");
  if (!covers(1))
    throw new RangeError("move.cells must rest on the stack or the floor, but the piece could still fall");
  return placement;
}
