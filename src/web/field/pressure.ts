// The changes in a game for which it has no event: a faster level, an attack on its way, and danger.

import { Field } from "#spec/game.ts";
import { GRAVITY_BY_LEVEL } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import { inDanger } from "./well.ts";

/** How a game stood at the last `look`, and what had changed since the one before. */
export class Pressure {
  level = 0;
  incoming = 0;
  inDanger = false;
  /** At a fixed speed, a new level changes nothing. */
  isFaster = false;
  /** Lines of attack that have come. */
  arrived = 0;
  dangerChanged = false;

  look(state: GameState): void {
    const { level, incoming, inDanger: wasInDanger } = this;
    this.level = state.field(Field.Level);
    this.incoming = state.incoming();
    this.inDanger = inDanger(state);
    this.isFaster = this.level > level && state.field(Field.Gravity) === GRAVITY_BY_LEVEL;
    this.arrived = Math.max(this.incoming - incoming, 0);
    this.dangerChanged = this.inDanger !== wasInDanger;
  }
}
