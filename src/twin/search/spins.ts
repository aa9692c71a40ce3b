// The best spin of each placement. The search finds out which turns arrive there, and the game's own
// judge says what they score.

import { SETUP_ADDRESS } from "../../../assembly/spec/abi.ts";
import { Field, LastMove, ROWS } from "../../../assembly/spec/game.ts";
import { QUARTER_TESTS } from "../../../assembly/spec/kicks.ts";
import { ROTATION_COUNT } from "../../../assembly/spec/pieces.ts";
import { HEIGHT } from "../../../assembly/spec/rules.ts";
import {
  packPlacement,
  placementRotation,
  placementX,
  placementY,
  shapeCount,
} from "../../../assembly/spec/search.ts";
import { words as coreWords } from "../memory/views.ts";
import { judgeSpin } from "../modern/spins.ts";
import { words } from "./board.ts";
import { FITS, spotOf } from "./level.ts";
import { arrivals, turnsOf } from "./turns.ts";

/** The judge reads the core's memory, whose setup block holds nothing between calls. */
const GAME = SETUP_ADDRESS >> 2;

export function spinAt(
  rows: number,
  piece: number,
  position: number,
  spinRule: number,
  lastMove: number,
): number {
  for (let word = 0; word < HEIGHT / 2; word++) coreWords[GAME + ROWS / 4 + word] = words[(rows >> 1) + word];
  coreWords[GAME + Field.SpinRule] = spinRule;
  coreWords[GAME + Field.Piece] = piece;
  coreWords[GAME + Field.Rotation] = placementRotation(position);
  coreWords[GAME + Field.X] = placementX(position);
  coreWords[GAME + Field.Y] = placementY(position);
  coreWords[GAME + Field.LastMove] = lastMove;
  return judgeSpin(GAME);
}

/** Under every rule, a piece that spins is blocked above or on both sides. */
function isWedged(position: number): boolean {
  const spot = spotOf(placementRotation(position), placementY(position));
  const free = FITS[spot + ROTATION_COUNT] & ((FITS[spot] << 1) | (FITS[spot] >> 1));
  return ((free >> placementX(position)) & 1) === 0;
}

function bestLastMove(piece: number, kicks: number, position: number): number {
  const turns = turnsOf(kicks, piece);
  const column = 1 << placementX(position);
  let best = LastMove.Other;
  for (let to = placementRotation(position); to < ROTATION_COUNT; to += shapeCount(piece)) {
    const spot = spotOf(to, placementY(position));
    if (arrivals(spot, turns, column, QUARTER_TESTS - 1) !== 0) return LastMove.FifthTestTurn;
    if (arrivals(spot, turns, column, 0) !== 0) best = LastMove.Turn;
  }
  return best;
}

export function markSpins(
  rows: number,
  piece: number,
  kicks: number,
  spinRule: number,
  list: number,
  count: number,
): void {
  for (let at = list; at < list + count; at++) {
    const position = words[at];
    if (!isWedged(position)) continue;
    words[at] |= packPlacement(
      0,
      0,
      0,
      spinAt(rows, piece, position, spinRule, bestLastMove(piece, kicks, position)),
    );
  }
}
