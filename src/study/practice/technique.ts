// How a player gets a piece to its place: by a plain drop, a slide or a spin, and with which presses.

import { Spin } from "#spec/rules.ts";
import { placementOf } from "../../engine/cells.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import type { Position } from "../../engine/position.ts";
import type { Move } from "../../engine/types.ts";
import type { CoreSearch } from "../../search/search.ts";
import { type FinesseMove, type FinesseQuery, shortestRoute } from "../finesse/finesse-route.ts";

/** A number is a soft drop that stops in the air, after so many rows. */
export type RouteStep = FinesseMove | number;

export interface Technique {
  name: "drop" | "slide" | "spin";
  /** From the spawn, up to the hard drop. */
  route: RouteStep[];
}

const TURNS: RouteStep[] = ["cw", "ccw", "half"];

function routeByRows(search: CoreSearch, position: Position, query: FinesseQuery): RouteStep[] | undefined {
  const { spin, ...place } = placementOf(query);
  const steps = search.route(position, spin === Spin.None ? place : { ...place, spin }, query);
  return steps?.reduce((route: RouteStep[], step) => {
    if (step === "stepDown")
      route.push(typeof route[route.length - 1] === "number" ? Number(route.pop()) + 1 : 1);
    else if (step !== "hardDrop") route.push(step);
    return route;
  }, []);
}

/** The easiest way to make a move in a position. `drags` says that the player shifts by dragging. */
export function techniqueOf(
  { engine, search }: { engine: CoreEngine; search: CoreSearch },
  position: Position,
  move: Move,
  drags = false,
): Technique {
  function routeWith(halfTurns: boolean): RouteStep[] | undefined {
    const query = { ...move, drags, halfTurns };
    return shortestRoute(engine, position, query) ?? routeByRows(search, position, query);
  }
  const route = routeWith(false) ?? routeWith(true) ?? [];
  const drop = route.findIndex((step) => step === "softDrop" || typeof step === "number");
  const turnsBelow = drop >= 0 && route.slice(drop).some((step) => TURNS.includes(step));
  return { route, name: move.spin !== "none" || turnsBelow ? "spin" : drop >= 0 ? "slide" : "drop" };
}
