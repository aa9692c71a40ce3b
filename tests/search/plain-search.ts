// The reference: tries each of the game's own moves from each position, and asks the game what a lock scores.

import { Field } from "../../assembly/spec/game.ts";
import { SPINS } from "../../src/engine/names.ts";
import { startGame, takeStep } from "./support.ts";

const STEPS = ["left", "right", "cw", "ccw", "stepDown"];
const POSITION = [Field.Rotation, Field.X, Field.Y, Field.LastMove];

export function plainPlacements(query) {
  const game = startGame(query);
  const best = new Map();
  game.onLock(({ cells, spin }) => {
    const known = best.get(String(cells))?.spin ?? "none";
    if (SPINS.indexOf(spin) >= SPINS.indexOf(known)) best.set(String(cells), { cells, spin });
  });
  const start = game.snapshot();
  const position = () => POSITION.map((field) => game.state.field(field));
  const found = new Map(game.state.playing ? [[String(position()), position()]] : []);
  // Each move starts from the new game, with the piece put in place, so the lock resets never run out.
  const words = new Int32Array(start.buffer);
  for (const values of found.values()) {
    POSITION.forEach((field, index) => {
      words[field] = values[index];
    });
    for (const step of STEPS) {
      game.restore(start);
      takeStep(game, step);
      found.set(String(position()), position());
    }
    game.restore(start);
    if (game.state.ghostY() === game.state.field(Field.Y)) takeStep(game, "hardDrop");
  }
  game.dispose();
  return [...best.values()];
}
