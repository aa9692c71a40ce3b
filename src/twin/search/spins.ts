// The best spin of each placement. The search finds out which turns arrive there, and the game's own
// judge says what they score.

import { SETUP_ADDRESS } from "#spec/abi.ts";
import { COLOURS, Field, LastMove, ROWS, RULES } from "#spec/game.ts";
import { QUARTER_TESTS, Turn } from "#spec/kicks.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { RULES_BYTES } from "#spec/rule-table.ts";
import { HEIGHT } from "#spec/rules.ts";
import {
  Movement,
  packPlacement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
  SEARCH_RULES,
  shapeCount,
} from "#spec/search.ts";
import { words as coreWords } from "../memory/views.ts";
import { judgeSpin } from "../modern/spins.ts";
import { OPTIONS, words } from "./board.ts";
import { FITS, spotOf } from "./level.ts";
import { arrivals, arrivalsBy, turnsOf } from "./turns.ts";

/** The game's rules read the core's memory, whose setup block holds nothing between calls. */
export const GAME = SETUP_ADDRESS >> 2;

function lendBoard(rows: number): void {
  for (let word = 0; word < HEIGHT / 2; word++) coreWords[GAME + ROWS / 4 + word] = words[(rows >> 1) + word];
}

/** Gives `GAME` this board and the search's rules. */
export function lendPosition(rows: number): void {
  lendBoard(rows);
  coreWords.fill(0, GAME + ROWS / 4 + HEIGHT / 2, GAME + COLOURS / 4);
  for (let word = 0; word < RULES_BYTES / 4; word++)
    coreWords[GAME + RULES / 4 + word] = words[(OPTIONS + SEARCH_RULES) / 4 + word];
}

export function spinAt(
  rows: number,
  piece: number,
  position: number,
  spinRule: number,
  lastMove: number,
): number {
  lendBoard(rows);
  coreWords[GAME + Field.Piece] = piece;
  coreWords[GAME + Field.Rotation] = placementRotation(position);
  coreWords[GAME + Field.X] = placementX(position);
  coreWords[GAME + Field.Y] = placementY(position);
  coreWords[GAME + Field.LastMove] = lastMove;
  return judgeSpin(GAME, spinRule);
}

/** Under every rule, a piece that spins is blocked above or on both sides. */
function isWedged(position: number): boolean {
  const spot = spotOf(placementRotation(position), placementY(position));
  const free = FITS[spot + ROTATION_COUNT] & ((FITS[spot] << 1) | (FITS[spot] >> 1));
  return ((free >> placementX(position)) & 1) === 0;
}

function bestLastMove(piece: number, movement: number, start: number, position: number): number {
  const turns = turnsOf(movement & Movement.Kicks, piece);
  const column = 1 << placementX(position);
  let best: number = LastMove.Other;
  for (let to = placementRotation(position); to < ROTATION_COUNT; to += shapeCount(piece)) {
    const spot = spotOf(to, placementY(position));
    if ((start ^ packPlacement(to, placementX(position), placementY(position), 0)) << 8 === 0)
      best = Math.max(best, placementSpin(start));
    if (arrivals(spot, turns, column, QUARTER_TESTS - 1) !== 0) return LastMove.FifthTestTurn;
    const byHalf = movement & Movement.HalfTurns ? arrivalsBy(Turn.Half, spot, turns, column, 0) : 0;
    if ((byHalf | arrivals(spot, turns, column, 0)) !== 0) best = Math.max(best, LastMove.Turn);
  }
  return best;
}

export function markSpins(
  rows: number,
  piece: number,
  movement: number,
  spinRule: number,
  start: number,
  list: number,
  count: number,
): void {
  for (let at = list; at < list + count; at++) {
    const position = words[at];
    if (!isWedged(position)) continue;
    const spin = spinAt(rows, piece, position, spinRule, bestLastMove(piece, movement, start, position));
    words[at] |= packPlacement(0, 0, 0, spin);
  }
}
