// Each lock of a recording, with the position in which the player chose it.

import { GameEvent } from "#spec/abi.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import { type PlainPosition, Position } from "../engine/position.ts";
import type { Lock, Move } from "../engine/types.ts";
import { applyEdge } from "../play/edges.ts";
import type { GameRecording } from "../play/recording.ts";
import { lockCounter, refusedByRules } from "./codec/limits.ts";

export interface ReplayLock extends Lock, Move {
  /** As the turn began, before any hold. Its `incoming` includes the lines that arrived during the turn. */
  before: PlainPosition;
}

/** Plays a recording on a new game, with `apply` for each edge. It pauses after every lock and every edge. */
export function* stepsOf(
  game: CoreGame,
  { times, edges, result }: GameRecording,
  apply: (edge: number) => void,
): Generator<void> {
  for (let index = 0; index < edges.length && game.state.playing; index++) {
    while (game.advanceToLock(times[index])) yield;
    apply(edges[index]);
    yield;
  }
  while (game.advanceToLock(result.time)) yield;
}

function* walk(engine: CoreEngine, recording: GameRecording): Generator<ReplayLock> {
  const game = engine.createGame(recording.options);
  const countLock = lockCounter();
  const { state } = game;
  const locks: ReplayLock[] = [];
  let before = Position.of(state).toPlain();
  let hold = false;
  game.onEvents((events) => {
    hold ||= (events & GameEvent.Hold) !== 0;
  });
  game.onLock((lock) => {
    countLock();
    locks.push({ ...lock, hold, before });
    before = Position.of(state).toPlain();
    hold = false;
  });
  function apply(edge: number): void {
    applyEdge(game, edge);
    before.incoming = state.incoming();
  }
  try {
    for (const _ of stepsOf(game, recording, apply)) yield* locks.splice(0);
  } finally {
    game.dispose();
  }
}

/** Plays only as far as it is asked to. Throws a `ReplayError` if the rules refuse the recording. */
export function* locksOf(engine: CoreEngine, recording: GameRecording): Generator<ReplayLock> {
  try {
    yield* walk(engine, recording);
  } catch (error) {
    throw refusedByRules(error);
  }
}
