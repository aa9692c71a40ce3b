// What the bot may know of its game: what a person sees on the screen.

import { ATTACK_BYTES, ATTACK_HOLE, ATTACKS, Field, NEXT, QUEUE, RULES } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import type { CoreGame } from "../engine/game.ts";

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
export function visibleSnapshot(game: CoreGame): Uint8Array {
  const snapshot = game.snapshot();
  for (const field of HIDDEN_FIELDS) snapshot.fill(0, 4 * field, 4 * (field + 1));
  for (let attack = ATTACKS; attack < QUEUE; attack += ATTACK_BYTES) {
    snapshot.fill(0, attack + ATTACK_HOLE, attack + ATTACK_BYTES);
  }
  return snapshot.fill(0, NEXT + game.state.rule(Rule.Previews), ATTACKS).fill(0, QUEUE, RULES);
}
