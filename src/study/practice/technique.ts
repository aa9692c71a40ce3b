// How a player gets a piece to its place: by a plain drop, a slide or a spin, and with which presses.

import type { CoreEngine } from "../../engine/engine.ts";
import type { CoreGame } from "../../engine/game.ts";
import type { Move } from "../../engine/types.ts";
import type { Search } from "../../search/types.ts";
import { type FinesseMove, type FinesseQuery, shortestRoute } from "../finesse/finesse-route.ts";

/** A number is a soft drop that stops in the air, after so many rows. */
export type RouteStep = FinesseMove | number;

export interface Technique {
  name: "drop" | "slide" | "spin";
  /** From the spawn, up to the hard drop. */
  route: RouteStep[];
}

const TURNS: RouteStep[] = ["cw", "ccw", "half"];

function routeByRows(search: Search, query: FinesseQuery): RouteStep[] | undefined {
  const { board, piece, rules, cells, spin, halfTurns } = query;
  const placement = { cells, spin: spin === "none" ? undefined : spin };
  return search.route({ board, piece, rules, halfTurns, placement })?.reduce((route: RouteStep[], step) => {
    if (step === "stepDown")
      route.push(typeof route[route.length - 1] === "number" ? Number(route.pop()) + 1 : 1);
    else if (step !== "hardDrop") route.push(step);
    return route;
  }, []);
}

/** The easiest way to make a move on the game's board. `drags` says that the player shifts by dragging. */
export function techniqueOf(
  { engine, search }: { engine: CoreEngine; search: Search },
  game: CoreGame,
  move: Move,
  drags = false,
): Technique {
  const { piece, cells, spin } = move;
  const query = { board: game.view().board, rules: game.state.rules(), piece, cells, spin, drags };
  const routeWith = (halfTurns: boolean): RouteStep[] | undefined =>
    shortestRoute(engine, { ...query, halfTurns }) ?? routeByRows(search, { ...query, halfTurns });
  const route = routeWith(false) ?? routeWith(true) ?? [];
  const drop = route.findIndex((step) => step === "softDrop" || typeof step === "number");
  const turnsBelow = drop >= 0 && route.slice(drop).some((step) => TURNS.includes(step));
  return { route, name: spin !== "none" || turnsBelow ? "spin" : drop >= 0 ? "slide" : "drop" };
}
