// Recorded play: making it, and playing it back through the public API.

import { mix } from "#spec/bench.ts";
import type { CoreEngine, Engine } from "../engine/engine.ts";
import { seededRandom } from "../engine/random.ts";
import type { Button } from "../engine/types.ts";
import { steer } from "./player.ts";

/** A key goes down or up, `wait` ms after the one before. */
interface Key {
  wait: number;
  button: Button;
  down: boolean;
}

/** A game with the default options. */
export interface RecordedKeys {
  seed: number;
  keys: Key[];
}

/** It takes about this many pieces to clear 100 lines, which reaches level 10. */
export const PIECES_PER_GAME = 250;

/** The same numbers below `limit` in every run. */
export function seededIntegers(seed: number): (limit: number) => number {
  const random = seededRandom(seed);
  return (limit) => (Math.floor(random() * 2 ** 16) * limit) >>> 16;
}

/** Plays at about three pieces a second. */
export function recordGame(engine: CoreEngine, seed: number): RecordedKeys {
  const game = engine.createGame({ seed });
  const random = seededIntegers(seed);
  const keys: Key[] = [];
  function tap(button: Button): void {
    for (const down of [true, false]) {
      const key = { wait: 20 + random(50), button, down };
      keys.push(key);
      game.advance(key.wait);
      game[down ? "press" : "release"](button);
    }
  }
  for (let piece = 0; piece < PIECES_PER_GAME && game.state.playing; piece++) {
    if (random(8) === 0) tap("hold");
    steer(game.state, tap);
    tap("hardDrop");
  }
  game.dispose();
  return { seed, keys };
}

/** Plays each game from `createGame` to `dispose`. Returns their pieces, and a checksum of their scores. */
export function playBack(engine: Engine, recordings: RecordedKeys[]): { pieces: number; checksum: number } {
  let [pieces, checksum] = [0, 0];
  for (const { seed, keys } of recordings) {
    const game = engine.createGame({ seed });
    for (let index = 0; index < keys.length; index++) {
      const key = keys[index];
      game.advance(key.wait);
      if (key.down) game.press(key.button);
      else game.release(key.button);
    }
    const view = game.view();
    pieces += view.pieces;
    checksum = mix(checksum, view.score);
    game.dispose();
  }
  return { pieces, checksum };
}
