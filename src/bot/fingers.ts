// Turns a player's move into buttons, for a room, which takes nothing else.

import { Button } from "#spec/rules.ts";
import { placementKey, placementOf } from "../engine/cells.ts";
import { SPINS } from "../engine/names.ts";
import type { Move } from "../engine/types.ts";
import type { TrialGame } from "../search/trial-game.ts";
import { findRoutes } from "./routes.ts";

/**
 * The buttons that make a move from where the piece is now, all in one millisecond and with an instant soft drop.
 * If the piece has fallen too far for the move, it is dropped where it is.
 */
export function buttonsFor(game: TrialGame, move: Move): Button[] {
  const routes = findRoutes(game, 0);
  const wanted = placementOf(move);
  const route = [wanted.spin, ...SPINS.keys()]
    .map((spin) => routes.get(placementKey({ ...wanted, spin })))
    .find(Boolean);
  return route?.steps.map(({ button }) => button) ?? [Button.HardDrop];
}
