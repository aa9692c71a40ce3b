// The game on which the review is timed, in Node and in the page.

import type { CoreEngine } from "../../src/engine/engine.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { type Replay, soloReplay } from "../../src/replay/replay.ts";
import { ImitationPlayer } from "../../tests/support/imitation-player.ts";

export const TIMED_PIECES = 200;

/** With keys and wasted presses, so that every part of a review has work to do. */
export function timedGame(engine: CoreEngine, seed: number): Replay {
  const recorded = new RecordedGame(engine, { seed, gravity: 1 });
  const player = new ImitationPlayer({ seed, pace: 100, waste: 1 });
  const { game } = recorded;
  while (game.state.playing && game.view().pieces < TIMED_PIECES) player.play(recorded, game.state.time + 50);
  if (game.view().pieces < TIMED_PIECES) throw new Error(`the game of seed ${seed} ended early`);
  const replay = soloReplay(recorded.recording(), "endless");
  game.dispose();
  return replay;
}
