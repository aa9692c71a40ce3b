// The fewest presses that reach a placement, found by trying the game's own moves.

import { Field } from "#spec/game.ts";
import { Button, Spin, WIDTH } from "#spec/rules.ts";
import { placementOf } from "../../engine/cells.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import { landsOn, searchRoutes } from "../../search/press-search.ts";
import { TrialGame } from "../../search/trial-game.ts";

/**
 * `farLeft` and `farRight` hold the button until the piece stops. A drag goes any number of columns.
 * `softDrop` goes all the way down.
 */
export type FinesseMove =
  "left" | "right" | "farLeft" | "farRight" | "dragLeft" | "dragRight" | "cw" | "ccw" | "half" | "softDrop";

export interface FinesseQuery extends Omit<Move, "hold"> {
  /** Rows a second. None if left out. */
  gravity?: number;
  /** Whether the route may use the half turn, which not every player has a button for. */
  halfTurns?: boolean;
  /** False for a player who has no button to turn left with. */
  leftTurns?: boolean;
  /** Whether the player shifts by dragging, and not by keys. */
  drags?: boolean;
}

/** A move, how many times at most its button acts, and whether a soft drop comes before it. */
type Press = [move: FinesseMove, button: Button, times: number, dropsFirst?: boolean];

const TURNS: Press[] = [
  ["cw", Button.Cw, 1],
  ["ccw", Button.Ccw, 1],
  ["half", Button.Half, 1],
];
/** In the order preferred among routes of one length. */
const BY_KEYS: Press[] = [
  ["left", Button.Left, 1],
  ["right", Button.Right, 1],
  ["farLeft", Button.Left, WIDTH],
  ["farRight", Button.Right, WIDTH],
  ...TURNS,
];
/** Turns come first, so that the drag can end over the outline of the placement. */
const BY_GESTURES: Press[] = [
  ...TURNS,
  ...Array.from({ length: WIDTH - 1 }, (_, index): Press[] => [
    ["dragLeft", Button.Left, index + 1],
    ["dragRight", Button.Right, index + 1],
  ]).flat(),
];

/** Drops and hold are free: finesse counts only shifts and turns. */
export function isCounted(button: Button): boolean {
  return BY_KEYS.some(([, counted]) => counted === button);
}

export function pressesIn(route: readonly FinesseMove[]): number {
  return route.filter((move) => move !== "softDrop").length;
}

function make(game: TrialGame, [, button, times, dropsFirst]: Press): void {
  const { state } = game;
  for (let rows = dropsFirst ? state.field(Field.Y) - state.ghostY() : 0; rows > 0; rows--) game.stepDown();
  for (let left = times; left > 0 && !game.locked; left--) {
    const x = state.field(Field.X);
    game.tap(button);
    if (state.field(Field.X) === x) return;
  }
}

function positionKey(state: GameState): number {
  const place = (state.field(Field.Y) << 6) | (state.field(Field.X) << 2) | state.field(Field.Rotation);
  return (place << 2) | state.field(Field.LastMove);
}

function routeBy(game: TrialGame, presses: readonly Press[], query: FinesseQuery): FinesseMove[] | undefined {
  const target = placementOf(query);
  const { piece, spin } = target;
  const met = new Set<number>();
  return searchRoutes<Press>(game, {
    pressesAfter: () => presses,
    make: (press) => make(game, press),
    isNew: () => met.size < met.add(positionKey(game.state)).size,
    isGoal: (_, isNew) =>
      isNew && landsOn(game, piece, target) && (spin === Spin.None || game.outcome().spin >= spin),
  })?.flatMap(([move, , , dropsFirst]): FinesseMove[] => (dropsFirst ? ["softDrop", move] : [move]));
}

/**
 * The moves before the hard drop. A placement that can be dropped from above is never asked for by a trick
 * against the stack, and a spin is asked for only as a spin. There is no route to a placement that needs
 * a drop or a shift to be stopped part way.
 */
export function shortestRoute(
  engine: CoreEngine,
  position: Position,
  query: FinesseQuery,
): FinesseMove[] | undefined {
  const { piece, gravity = 0 } = query;
  const fromAbove = (query.drags ? BY_GESTURES : BY_KEYS).filter(
    ([move]) => (move !== "half" || query.halfTurns) && (move !== "ccw" || query.leftTurns !== false),
  );
  const tucks = fromAbove.map(([move, button, times]): Press => [move, button, times, true]);
  const game = new TrialGame(engine, { ...position.toOptions(), seed: 0, queue: piece, gravity });
  try {
    return routeBy(game, fromAbove, query) ?? routeBy(game, [...fromAbove, ...tucks], query);
  } finally {
    game.dispose();
  }
}
