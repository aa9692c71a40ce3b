// Where the bot can take a piece in time: the route search, with time passing between presses.

import { Field, LastMove } from "#spec/game.ts";
import { NO_PIECE } from "#spec/pieces.ts";
import { Rule } from "#spec/rule-table.ts";
import { Button } from "#spec/rules.ts";
import { type PiecePlacement, placementKey, placementOf } from "../engine/cells.ts";
import type { GameState } from "../engine/game-state.ts";
import { SPINS } from "../engine/names.ts";
import type { Move } from "../engine/types.ts";
import { pressesOf, searchRoutes } from "../search/press-search.ts";
import type { TrialGame } from "../search/trial-game.ts";

export interface PlannedPress {
  button: Button;
  /** What `landingOf` should give just before the button goes down. */
  landing: number;
}

export interface Route {
  move: PiecePlacement;
  /** The last is the hard drop. */
  steps: PlannedPress[];
}

/** Soft drop stays down until the piece has landed, and the bot looks this often, in milliseconds. */
export const SOFT_DROP_GLANCE = 16;

/** Of two routes of a length, the one that turns first is the safer under gravity. */
const STEERING = [Button.Cw, Button.Ccw, Button.Half, Button.Left, Button.Right, Button.SoftDrop];

/** One number for the piece in play and where it would land. Falling leaves it the same. */
export function landingOf(state: GameState): number {
  const shape = (state.field(Field.Piece) << 2) | state.field(Field.Rotation);
  return (shape << 10) | (state.field(Field.X) << 6) | state.ghostY();
}

export function hasLanded(state: GameState): boolean {
  return state.field(Field.Y) === state.ghostY();
}

/** Every height above one landing counts as one position. On the ground, the last move counts, for spins. */
function positionKey(state: GameState): number {
  const arrival = hasLanded(state) ? 1 + state.field(Field.LastMove) : 0;
  return landingOf(state) * (LastMove.FifthTestTurn + 2) + arrival;
}

/** With no previews, a first hold would bring a piece that the bot cannot see. */
function canPlanHold(state: GameState): boolean {
  return state.canHold && (state.field(Field.Hold) !== NO_PIECE || state.rule(Rule.Previews) > 0);
}

/** Presses a button, and waits until the next is due. */
function tap(game: TrialGame, button: Button, gap: number): void {
  const { state } = game;
  game.pressNumber(button);
  while (button === Button.SoftDrop && state.playing && !game.locked && !hasLanded(state))
    game.advanceTo(state.time + SOFT_DROP_GLANCE);
  game.releaseNumber(button);
  game.advanceTo(state.time + gap);
}

/** The route with the fewest buttons to each move, by `placementKey`, with `gap` ms from one button to the next. */
export function findRoutes(game: TrialGame, gap: number): Map<number, Route> {
  const { state } = game;
  const routes = new Map<number, Route>();
  const met = new Set<number>();
  const openings = canPlanHold(state) ? [Button.Hold, ...STEERING] : STEERING;
  searchRoutes<PlannedPress>(game, {
    pressesAfter(trail) {
      const landing = landingOf(state);
      return (trail ? STEERING : openings).map((button) => ({ button, landing }));
    },
    make: ({ button }) => tap(game, button, gap),
    isNew: () => met.size < met.add(positionKey(state)).size,
    // It wants every route, so it notes each and never stops.
    isGoal(trail, isNew) {
      if (!isNew) return false;
      const move = game.outcome();
      const drop = { button: Button.HardDrop, landing: landingOf(state) };
      if (!routes.has(placementKey(move)))
        routes.set(placementKey(move), { move, steps: [...pressesOf(trail), drop] });
      return false;
    },
  });
  return routes;
}

/** How long the bot may surely wait. Once a piece has landed, it starts when half the lock delay is left. */
export function timeToDawdle(state: GameState): number {
  return Math.max(0, state.field(Field.LockWait) - Math.ceil(state.rule(Rule.LockDelay) / 2));
}

/**
 * The buttons that make a move from where the piece is now, all in one millisecond and with an instant soft drop.
 * A room takes nothing else. If the piece has fallen too far for the move, it is dropped where it is.
 */
export function buttonsFor(game: TrialGame, move: Move): Button[] {
  const routes = findRoutes(game, 0);
  const wanted = placementOf(move);
  const route = [wanted.spin, ...SPINS.keys()]
    .map((spin) => routes.get(placementKey({ ...wanted, spin })))
    .find(Boolean);
  return route?.steps.map(({ button }) => button) ?? [Button.HardDrop];
}
