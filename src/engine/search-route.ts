// `search.route`: the steps to a placement, while no time passes.

import { Field } from "#spec/game.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { Button, HEIGHT, WIDTH } from "#spec/rules.ts";
import type { Position } from "./cells.ts";
import type { GameState } from "./game-state.ts";
import { BUTTONS } from "./names.ts";
import { landsOn, searchRoutes } from "./route-search.ts";
import type { Movement } from "./search-options.ts";
import type { Step } from "./search-types.ts";
import type { TrialGame } from "./trial-game.ts";

/** Where to lock a piece, and with which `Spin` if that matters. */
export interface Target extends Position {
  spin?: number;
}

const STEP_DOWN = -1;
/** In the order preferred among routes of one length. */
const STEERING = [Button.Cw, Button.Ccw, Button.Half, Button.Left, Button.Right];
const WITHOUT_HALF_TURNS = STEERING.filter((button) => button !== Button.Half);

/** The lowest row so far counts too, as only a lower one renews the lock resets. */
function positionKey(state: GameState): number {
  const rows = state.field(Field.LowestY) * HEIGHT + state.field(Field.Y);
  return (rows * WIDTH + state.field(Field.X)) * ROTATION_COUNT + state.field(Field.Rotation);
}

export function routeTo(
  game: TrialGame,
  target: Target,
  movement: Pick<Movement, "halfTurns" | "hardDropsOnly">,
): Step[] | null {
  const { state } = game;
  const piece = state.field(Field.Piece);
  const buttons = movement.halfTurns ? STEERING : WITHOUT_HALF_TURNS;
  const fewestResets = new Map<number, number>();
  let lockedItself = false;

  const presses = searchRoutes<Button | typeof STEP_DOWN>(game, {
    pressesAfter: () => buttons,
    make: (press) => (press === STEP_DOWN ? game.stepDown() : game.tap(press)),
    fall: movement.hardDropsOnly ? undefined : STEP_DOWN,
    // A position is worth a second visit only with more resets in hand. Moves are free until the piece touches.
    isNew() {
      const key = positionKey(state);
      const used = state.field(Field.Touched) + state.field(Field.ResetsUsed);
      if (used >= (fewestResets.get(key) ?? Infinity)) return false;
      fewestResets.set(key, used);
      return true;
    },
    isGoal() {
      lockedItself = game.locked;
      return (
        landsOn(game, piece, target) && (target.spin === undefined || game.outcome().spin === target.spin)
      );
    },
  });
  if (!presses) return null;
  const steps = presses.map((press) => (press === STEP_DOWN ? "stepDown" : BUTTONS[press]) as Step);
  return lockedItself ? steps : [...steps, "hardDrop"];
}
