// The game that a review is of, turn by turn.

import { NO_PIECE } from "#spec/pieces.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { PIECES } from "../../engine/names.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { findMode } from "../../play/modes.ts";
import { shownNames } from "../../play/names.ts";
import type { GameRecording } from "../../play/recording.ts";
import { locksOf, type PlayedLock } from "../../replay/locks.ts";
import { gameIn, namesIn, playedMode, type Replay, roundsOf } from "../../replay/replay.ts";
import type { GradeGoal } from "../../search/types.ts";
import type { ReviewOptions, Turn } from "./types.ts";

/** Hours of play. A review leaves out the rest of a longer game. */
export const MAX_MOVES = 20_000;

/** The index of the round that players call by this number from 1. None if an import left it out. */
export function roundNumbered(replay: Replay, number: number): number | undefined {
  const leftOut = replay.imported?.leftOut ?? [];
  return leftOut.includes(number - 1)
    ? undefined
    : number - 1 - leftOut.filter((round) => round < number).length;
}

export function folded(text: string): string {
  return text.trim().normalize().toLowerCase();
}

/** In any letter case. None unless exactly one player has that name. */
export function playerNamed(replay: Replay, name: string): number | undefined {
  const named = shownNames(namesIn(replay)).flatMap((shown, player) =>
    folded(shown) === folded(name) ? [player] : [],
  );
  return named.length === 1 ? named[0] : undefined;
}

/** Throws if there is no such game, or if it is not one of modern rules. */
export function chooseGame(replay: Replay, { round, player }: ReviewOptions): GameRecording {
  if (replay.kind === "bilines")
    throw new Error("a BiLines game cannot be reviewed: the coach knows only the modern rules");
  if (roundsOf(replay).length === 0) throw new Error("this battle has no round to review");
  return gameIn(replay, round, player);
}

/** A game of no known mode is taken for a race if it has lines to reach. */
export function goalOf(replay: Replay): GradeGoal {
  if (replay.kind !== "solo") return "attack";
  const { goal = {} } = replay.game.options;
  if ("dig" in goal || replay.imported?.mode === "cheese") return "dig";
  return (findMode(playedMode(replay))?.race ?? "lines" in goal) ? "clean" : "attack";
}

/** With no previews, a first hold brings an unseen piece. The choice that can be judged comes after it. */
export function asSeen(position: Position, move: Move): { position: Position; move: Move } {
  if (!move.hold || position.pieceByHold !== NO_PIECE) return { position, move };
  const held = position.with({ queue: [PIECES.indexOf(move.piece)], hold: position.piece, canHold: false });
  return { position: held, move: { ...move, hold: false } };
}

export function* turnsOf(locks: Iterable<PlayedLock>): Generator<Turn> {
  let began = 0;
  for (const { before, piece, hold, cells, spin, rows, attack, time } of locks) {
    const { position, move: played } = asSeen(before, { piece, hold, cells, spin });
    const { height, garbageRows } = before.board;
    const dug = rows.filter((y) => y < garbageRows).length;
    const underAttack = before.incoming > 0;
    yield {
      position: position.toPlain(),
      played,
      rows,
      attack,
      dug,
      time,
      ms: time - began,
      height,
      underAttack,
    };
    began = time;
  }
}

/** Plays only as far as it is asked to. Throws as `chooseGame` does, or for a game that the rules refuse. */
export function turnsIn(engine: CoreEngine, replay: Replay, options: ReviewOptions = {}): Generator<Turn> {
  return turnsOf(locksOf(engine, chooseGame(replay, options)));
}
