// A player picks a move for a position. It knows nothing of the match or the room that asks.

import { Button } from "#spec/rules.ts";
import { locationOf } from "../../engine/cells.ts";
import type { GameState } from "../../engine/game-state.ts";
import { PIECES, SPINS } from "../../engine/names.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Move } from "../../engine/types.ts";
import { placementEdge } from "../../play/edge-tools.ts";
import { Edge } from "../../play/edges.ts";

export interface MatchPlayer {
  readonly name: string;
  /** Call before each game. `seed` decides whatever the player leaves to chance. `rules` are that game's. */
  begin?(seed: number, rules?: Rules): void | Promise<void>;
  /** A legal move for the piece in play. The games must stand still until it comes. */
  pick(own: GameState, opponent: GameState): Promise<Move>;
  /** Ends its program, if it has one. The next `begin` starts a fresh one. */
  close?(): Promise<void>;
}

const LONGEST_REASON = 400;

/** What a player did that loses it the game. The message reads on from the player's name. */
export class Forfeit extends Error {
  constructor(reason: string) {
    // It may quote a bot, and must still be one line.
    super(reason.slice(0, LONGEST_REASON).replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, " "));
  }
}

export async function inTime<Answer>(
  answer: Answer | Promise<Answer>,
  ms: number,
  what: string,
): Promise<Answer> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Forfeit(`stalled: no ${what} came in ${ms} ms`)), ms);
  });
  return Promise.race([answer, late]).finally(() => clearTimeout(timer));
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The edges that play a move, all in one millisecond. */
export function edgesOf({ piece, hold, cells, spin }: Move): number[] {
  const { rotation, x, y } = locationOf(PIECES.indexOf(piece), cells);
  const place = placementEdge(rotation, x, y, SPINS.indexOf(spin));
  return hold ? [Edge.Press + Button.Hold, Edge.Release + Button.Hold, place] : [place];
}
