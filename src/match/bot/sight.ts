// What the bot may know of its game: what a person sees on the screen.

import { ATTACK_BYTES, ATTACK_HOLE, ATTACKS, Field, QUEUE } from "../../../assembly/spec/game.ts";
import { HEIGHT, PREVIEWS } from "../../../assembly/spec/rules.ts";
import type { Situation } from "../../engine/bot.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { GameState } from "../../engine/game-state.ts";

const HIDDEN_FIELDS = [
  Field.Seed,
  Field.Bag,
  Field.BagRandom,
  Field.GarbageRandom,
  Field.QueueLength,
  Field.QueueUsed,
  Field.DigHole,
];

/** A snapshot with the pieces after the previews, and the holes of garbage to come, wiped out. */
export function sightOf(game: CoreGame): Uint8Array {
  const sight = game.snapshot();
  for (const field of HIDDEN_FIELDS) sight.fill(0, 4 * field, 4 * (field + 1));
  for (let attack = ATTACKS; attack < QUEUE; attack += ATTACK_BYTES) {
    sight.fill(0, attack + ATTACK_HOLE, attack + ATTACK_BYTES);
  }
  return sight.fill(0, QUEUE);
}

export function situationOf(state: GameState): Situation {
  const queue = [state.field(Field.Piece)];
  for (let index = 0; index < PREVIEWS; index++) queue.push(state.preview(index));
  const rows: number[] = [];
  for (let y = 0; y < HEIGHT; y++) rows.push(state.row(y));
  return {
    rows,
    queue,
    hold: state.field(Field.Hold),
    holdUsed: state.field(Field.HoldUsed) !== 0,
    combo: state.field(Field.Combo),
    backToBack: state.field(Field.BackToBack) !== 0,
    incoming: state.incoming(),
    kicks: state.field(Field.Kicks),
    spinRule: state.field(Field.SpinRule),
  };
}
