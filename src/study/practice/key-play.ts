// Makes a move by its keys, one change at a time, so that a player can watch how it is done.

import { Field } from "#spec/game.ts";
import { Button } from "#spec/rules.ts";
import type { Move } from "../../engine/types.ts";
import { Edge } from "../../play/edges.ts";
import type { Practice } from "./practice.ts";
import { SnapshotEditor } from "./snapshot-editor.ts";
import type { RouteStep } from "./technique.ts";

/** What is about to happen. */
export interface NextKey {
  /** An index into the keys: the hold if there is one, the route, and the hard drop. */
  key: number;
  /** Whether that key is down already, and only goes on acting. */
  isHeld: boolean;
}

const TAPS: Partial<Record<RouteStep, Button>> = {
  left: Button.Left,
  right: Button.Right,
  cw: Button.Cw,
  ccw: Button.Ccw,
  half: Button.Half,
};
const LONG_SHIFTS: Partial<Record<RouteStep, Button>> = { farLeft: Button.Left, farRight: Button.Right };
/** Any delay keeps a tap to one column. Practice puts the player's own back at its next undo or start. */
const TAPPING_DAS = 100;

/** Yields before each change to the game. `route` is one for keys, from where the piece comes in. */
export function* playByKeys(
  practice: Practice,
  { hold }: Pick<Move, "hold">,
  route: readonly RouteStep[],
): Generator<NextKey> {
  const { game } = practice;
  const { state } = game;
  const place = (): string => `${state.field(Field.X)} ${state.field(Field.Y)}`;
  function tap(button: Button): void {
    practice.act(0, Edge.Press + button);
    practice.act(0, Edge.Release + button);
  }

  game.restore(new SnapshotEditor(game.snapshot()).set(Field.Das, TAPPING_DAS).bytes);
  const keys = [
    ...(hold ? [Button.Hold] : []),
    ...route.map((step) => TAPS[step] ?? { step }),
    Button.HardDrop,
  ];
  for (const [key, press] of keys.entries()) {
    yield { key, isHeld: false };
    if (typeof press === "number") {
      tap(press);
      continue;
    }
    const shift = LONG_SHIFTS[press.step];
    for (let left = typeof press.step === "number" ? press.step : Infinity; left > 0; left--) {
      const before = place();
      if (shift === undefined) game.stepDown();
      else tap(shift);
      if (place() === before) break;
      yield { key, isHeld: true };
    }
  }
}
