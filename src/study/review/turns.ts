// The game that a review is of, turn by turn.

import { NO_PIECE } from "#spec/pieces.ts";
import { LADDER } from "../../bot/levels.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import { PIECES } from "../../engine/names.ts";
import type { Position } from "../../engine/position.ts";
import { Edge, isPlacement, pressedButton } from "../../play/edges.ts";
import { findMode } from "../../play/modes.ts";
import type { GameRecording } from "../../play/recording.ts";
import { locksOf, type PlayedLock } from "../../replay/locks.ts";
import { gameIn, playedMode, type Replay, roundsOf } from "../../replay/replay.ts";
import type { GradeGoal } from "../../search/types.ts";
import { FinesseJudge, type FinesseVerdict } from "../finesse/finesse.ts";
import type { ReviewOptions } from "./types.ts";

/** About three in four of the bot's presses follow the one before by its level's gap. */
const BOT_BEAT_SHARE = 0.5;

export interface Turn extends PlayedLock {
  /** None unless a person's keys moved the piece. */
  finesse: FinesseVerdict | undefined;
  /** How the next turn began. The last has none. */
  next?: Position;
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

/** A replay does not say who played. But only programs place or step pieces, and the bot keeps an exact beat. */
function isByHand({ times, edges }: GameRecording): boolean {
  if (edges.some((edge) => edge === Edge.StepDown || isPlacement(edge))) return false;
  const pressTimes = times.filter((_, index) => pressedButton(edges[index]) !== undefined);
  return LADDER.every(({ gap }) => {
    const onBeat = pressTimes.filter((time, index) => time - pressTimes[index - 1] === gap);
    return onBeat.length < BOT_BEAT_SHARE * pressTimes.length;
  });
}

/** With no previews, a first hold brings an unseen piece. The choice that can be judged comes after it. */
function asSeen(lock: PlayedLock): PlayedLock {
  const { before, piece, hold } = lock;
  if (!hold || before.pieceByHold !== NO_PIECE) return lock;
  const held = before.with({ queue: [PIECES.indexOf(piece)], hold: before.piece, canHold: false });
  return { ...lock, hold: false, before: held };
}

export function* turnsOf(engine: CoreEngine, recording: GameRecording): Generator<Turn> {
  let finesse: FinesseVerdict | undefined;
  function hear(verdict: FinesseVerdict): void {
    finesse = verdict;
  }
  // A replay does not say whether its player had a button to turn left with.
  const judge = (game: CoreGame): FinesseJudge => new FinesseJudge(engine, game, hear, false);
  let turn: Turn | undefined;
  for (const lock of locksOf(engine, recording, isByHand(recording) ? judge : undefined)) {
    if (turn) yield { ...turn, next: lock.before };
    turn = { ...asSeen(lock), finesse };
  }
  if (turn) yield turn;
}
