// The game that a review is of, turn by turn.

import { LADDER } from "../../bot/levels.ts";
import { wholeNumber } from "../../engine/arguments.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { GradeGoal, Position } from "../../engine/search-types.ts";
import type { Piece } from "../../engine/types.ts";
import { applyEdge, Edge, isPlacement, pressedButton } from "../../play/edges.ts";
import { findMode } from "../../play/modes.ts";
import type { GameRecording } from "../../play/recording.ts";
import { locksOf, type ReplayLock, stepsOf } from "../../replay/locks.ts";
import { playedMode, type Replay } from "../../replay/types.ts";
import { FinesseJudge, type FinesseVerdict } from "../finesse/finesse.ts";
import type { ReviewOptions } from "./types.ts";

/** About three in four of the bot's presses follow the one before by its level's gap. */
const BOT_BEAT_SHARE = 0.5;

export interface Turn extends ReplayLock {
  /** None unless a person's keys moved the piece. */
  finesse: FinesseVerdict | undefined;
  /** How the next turn began. The last has none. */
  next?: Position;
}

/** Throws if there is no such game, or if it is not one of modern rules. */
export function chooseGame(replay: Replay, { round = 0, player = 0 }: ReviewOptions): GameRecording {
  if (replay.kind === "bilines")
    throw new Error("a BiLines game cannot be reviewed: the coach knows only the modern rules");
  const rounds = replay.kind === "solo" ? [[replay.game]] : replay.rounds;
  if (rounds.length === 0) throw new Error("this battle has no round to review");
  const games = rounds[wholeNumber("round", round, 0, rounds.length - 1)];
  return games[wholeNumber("player", player, 0, games.length - 1)];
}

/** A game of no known mode is taken for a race if it has lines to reach. */
export function goalOf(replay: Replay): GradeGoal {
  if (replay.kind !== "solo") return "attack";
  const { goal = {} } = replay.game.options;
  if ("dig" in goal) return "dig";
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

function* verdictsOf(engine: CoreEngine, recording: GameRecording): Generator<FinesseVerdict, undefined> {
  const game = engine.createGame(recording.options);
  const verdicts: FinesseVerdict[] = [];
  // A replay does not say whether its player had a button to turn left with.
  const judge = new FinesseJudge(engine, game, (verdict) => verdicts.push(verdict), false);
  function apply(edge: number): void {
    judge.note(edge);
    applyEdge(game, edge);
  }
  try {
    for (const _ of stepsOf(game, recording, apply)) yield* verdicts.splice(0);
  } finally {
    game.dispose();
  }
}

/** With no previews, a first hold brings an unseen piece. The choice that can be judged comes after it. */
function asSeen(lock: ReplayLock): ReplayLock {
  const { before, piece, hold } = lock;
  if (!hold || before.hold !== null || before.queue.length > 1) return lock;
  return {
    ...lock,
    hold: false,
    before: { ...before, queue: piece, hold: before.queue as Piece, canHold: false },
  };
}

export function* turnsOf(engine: CoreEngine, recording: GameRecording): Generator<Turn> {
  const verdicts = isByHand(recording) ? verdictsOf(engine, recording) : undefined;
  try {
    let turn: Turn | undefined;
    for (const lock of locksOf(engine, recording)) {
      if (turn) yield { ...turn, next: lock.before };
      turn = { ...asSeen(lock), finesse: verdicts?.next().value };
    }
    if (turn) yield turn;
  } finally {
    verdicts?.return(undefined);
  }
}
