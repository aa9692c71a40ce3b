// Whether a player could really make a move with buttons.

import { NO_PIECE } from "#spec/pieces.ts";
import { flag, oneOf, parsePiece, refuse } from "../../engine/arguments.ts";
import { cellsAt, locationOf } from "../../engine/cells.ts";
import { PIECES, SPINS } from "../../engine/names.ts";
import type { Position } from "../../engine/position.ts";
import type { Game, Move } from "../../engine/types.ts";
import type { CoreSearch } from "../../search/search.ts";
import { Forfeit } from "./player.ts";

/** A move as `game.play` takes it. */
export type ClaimedMove = Parameters<Game["play"]>[0];

/** Every game has a button for half turns. */
const BY_ANY_BUTTON = { halfTurns: true };

/** Returns the move as the game will score it, or throws why it cannot be made. */
export function legalMove(search: CoreSearch, position: Position, claim: ClaimedMove): Move {
  if (typeof claim !== "object" || claim === null) refuse("the move", "{ cells, spin, hold }", claim);
  const hold = flag("hold", claim.hold ?? false);
  if (hold && !position.canHold) throw new Error("it cannot hold now");
  const piece = hold ? position.pieceByHold : position.piece;
  if (piece === NO_PIECE) throw new Error("a hold would bring a piece that does not show");
  const letter = PIECES[piece];
  if (claim.piece !== undefined && parsePiece("piece", claim.piece) !== piece)
    refuse("piece", `${letter}, which ${hold ? "a hold brings" : "is in play"}`, claim.piece);

  const { rotation, x, y } = locationOf(piece, claim.cells);
  const cells = cellsAt(piece, rotation, x, y);
  const best = search
    .placements(position, BY_ANY_BUTTON, piece)
    .find((found) => found.rotation === rotation && found.x === x && found.y === y);
  if (!best) throw new Error(`${letter} cannot come to rest at ${JSON.stringify(cells)}`);

  const spin = oneOf("spin", claim.spin ?? "none", SPINS);
  if (spin > best.spin)
    throw new Error(`${letter} cannot reach ${JSON.stringify(cells)} with a ${SPINS[spin]} spin`);
  // A bot may not know every spin of the rules. Where no route avoids one, a game awards it anyway.
  const asClaimed = spin === best.spin || search.route(position, { ...best, spin }, BY_ANY_BUTTON) !== null;
  return { piece: letter, hold, cells, spin: SPINS[asClaimed ? spin : best.spin] };
}

/** What `check` returns for the first of the moves that it accepts. With none, the player forfeits. */
export function firstLegal<Given, Checked>(
  moves: readonly Given[],
  check: (move: Given) => Checked,
): Checked {
  let fault: string | undefined;
  for (const move of moves) {
    try {
      return check(move);
    } catch (error) {
      fault ??= (error as Error).message;
    }
  }
  throw new Forfeit(fault === undefined ? "had no move" : `played an illegal move: ${fault}`);
}
