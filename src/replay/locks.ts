// Each lock of a recording, with the position in which the player chose it.

import { GameEvent } from "#spec/abi.ts";
import { Script } from "#spec/script.ts";
import { Board } from "../engine/board.ts";
import type { CoreEngine } from "../engine/engine.ts";
import type { CoreGame } from "../engine/game.ts";
import { Position } from "../engine/position.ts";
import type { Lock, Move } from "../engine/types.ts";
import { lastLockOf } from "../engine/view.ts";
import { applyEdge, attackIn, scriptStep } from "../play/edges.ts";
import type { GameRecording } from "../play/recording.ts";
import { GameWalk } from "../play/walk.ts";
import { Bounds, startOrRefuse } from "./bounds.ts";

export interface PlayedLock<Before = Position> extends Lock, Move {
  /** As the turn began, before any hold. It includes the lines that arrived, or in an import rose, during the turn. */
  before: Before;
}

/**
 * Plays only as far as it is asked to. Throws a `ReplayError` if the rules refuse the recording. `watch` is given
 * the game before it starts, and returns what is to `note` each edge just before it acts.
 */
export function* locksOf(
  engine: CoreEngine,
  recording: GameRecording,
  watch?: (game: CoreGame) => { note(edge: number): void },
): Generator<PlayedLock> {
  const game = startOrRefuse(() => engine.createGame(recording.options));
  const { state } = game;
  const watcher = watch?.(game);
  let before = Position.of(state);
  let hold = false;
  game.onEvents((events) => {
    hold ||= (events & GameEvent.Hold) !== 0;
  });
  const walk = new GameWalk(game, recording, (edge) => {
    watcher?.note(edge);
    applyEdge(game, edge);
    const step = scriptStep(edge);
    if (attackIn(edge) || step === Script.Incoming) before = before.with({ incoming: state.incoming() });
    if (step === Script.Rise) before = before.with({ board: Board.of(state) });
  });
  try {
    for (const stop of new Bounds([recording]).stops(walk)) {
      if (stop !== "lock") continue;
      yield { ...lastLockOf(state), hold, before };
      before = Position.of(state);
      hold = false;
    }
  } finally {
    game.dispose();
  }
}
