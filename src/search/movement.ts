// How a piece may move in a search: what placements, routes, perft, the tree and the bot all take.

import { Failure } from "#spec/abi.ts";
import { Field, LastMove } from "#spec/game.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { packPlacement } from "#spec/search.ts";
import { flag, objectWith, refuse, wholeNumber } from "../engine/arguments.ts";
import { locationOf, shapeBits } from "../engine/cells.ts";
import type { GameState } from "../engine/game-state.ts";
import type { Rules } from "../engine/rules.ts";

export interface Movement {
  /** As `usesHalfTurns` says, if left out. */
  halfTurns?: boolean;
  hardDropsOnly?: boolean;
  /** Where the piece in play is now, packed with its `LastMove`. At its spawn if left out. */
  start?: number;
}

/** The keys that `parseMovement` reads. */
export const MOVEMENT_KEYS = ["halfTurns", "hardDropsOnly", "from"];

export function usesHalfTurns({ preset }: Rules): boolean {
  return preset !== "standard";
}

/** Where a game's piece is now, as a `start`. */
export function startOf(state: GameState): number {
  const [rotation, x, y] = [state.field(Field.Rotation), state.field(Field.X), state.field(Field.Y)];
  return packPlacement(rotation, x, y, state.field(Field.LastMove));
}

function parseStart(piece: number, from: unknown): number {
  const given = objectWith("from", from, ["cells", "rotation", "type"]);
  const { x, y, rotation: first } = locationOf(piece, given.cells);
  const rotation = wholeNumber("from.rotation", given.rotation ?? first, 0, ROTATION_COUNT - 1);
  if (shapeBits(piece, rotation) !== shapeBits(piece, first))
    refuse("from.rotation", "one with the shape of from.cells", rotation);
  return packPlacement(rotation, x, y, LastMove.Other);
}

/** `piece` is the one in play. */
export function parseMovement(
  { halfTurns, hardDropsOnly, from }: Record<string, unknown>,
  piece = 0,
): Movement {
  return {
    halfTurns: halfTurns === undefined ? undefined : flag("halfTurns", halfTurns),
    hardDropsOnly: hardDropsOnly === undefined ? undefined : flag("hardDropsOnly", hardDropsOnly),
    start: from === undefined ? undefined : parseStart(piece, from),
  };
}

/** Passes on a raw export's count. Of what the host has not checked, only the start can be refused. */
export function accepted(result: number): number {
  if (result >= 0) return result;
  if (result === Failure.DoesNotFit)
    throw new RangeError("from.cells must be empty, but the piece overlaps the stack there");
  throw new Error(`the search refused the position: failure ${result}`);
}
