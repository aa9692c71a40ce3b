// The best spin of each placement. The search finds out which turns arrive there, and the game's own
// judge says what they score.

import { write } from "../modern/fields";
import { judgeSpin } from "../modern/spins";
import { Field, GAME_BYTES, LastMove, ROWS } from "../spec/game";
import { Piece, ROTATION_COUNT } from "../spec/pieces";
import { Spin, SpinRule } from "../spec/rules";
import {
  PLACEMENT_BYTES,
  packPlacement,
  placementRotation,
  placementX,
  placementY,
  shapeCount,
} from "../spec/search";
import { copyBoard } from "./board";
import { FITS, planeOf, ROW_BYTES } from "./planes";
import { arrivals, fifthTestArrivals, turnsInto } from "./turns";

/** Just enough of a game to be judged. */
const GAME = i32(memory.data(GAME_BYTES, 16));

export function canSpin(piece: i32, spinRule: i32): bool {
  return piece === Piece.T || (spinRule === SpinRule.All && piece !== Piece.O);
}

/** What a piece at this position would score after this last move. */
export function spinAt(rows: i32, piece: i32, position: i32, spinRule: i32, lastMove: i32): i32 {
  copyBoard(GAME + ROWS, rows);
  write(GAME, Field.SpinRule, spinRule);
  write(GAME, Field.Piece, piece);
  write(GAME, Field.Rotation, placementRotation(position));
  write(GAME, Field.X, placementX(position));
  write(GAME, Field.Y, placementY(position));
  write(GAME, Field.LastMove, lastMove);
  return judgeSpin(GAME);
}

/** Under every rule, a piece that spins is blocked above or on both sides. */
function isWedged(position: i32): bool {
  const row = planeOf(placementRotation(position)) + placementY(position) * ROW_BYTES;
  const level = i32(load<u16>(row, FITS));
  const free = load<u16>(row + ROW_BYTES, FITS) & ((level << 1) | (level >> 1));
  return ((free >> placementX(position)) & 1) === 0;
}

function bestLastMove(piece: i32, kicks: i32, position: i32): i32 {
  const at = placementY(position) * ROW_BYTES;
  const column = u64(1) << placementX(position);
  let best = LastMove.Other;
  for (let rotation = placementRotation(position); rotation < ROTATION_COUNT; rotation += shapeCount(piece)) {
    const turns = turnsInto(kicks, piece, rotation);
    if ((fifthTestArrivals<u64>(at, turns) & column) !== 0) return LastMove.FifthTestTurn;
    if ((arrivals<u64>(at, turns) & column) !== 0) best = LastMove.Turn;
  }
  return best;
}

/** Adds spins to the positions that the planes have just given. */
export function markSpins(rows: i32, piece: i32, kicks: i32, spinRule: i32, list: i32, count: i32): void {
  for (let at = list; at < list + count * PLACEMENT_BYTES; at += PLACEMENT_BYTES) {
    const position = load<i32>(at);
    if (!isWedged(position)) continue;
    const spin = spinAt(rows, piece, position, spinRule, bestLastMove(piece, kicks, position));
    if (spin !== Spin.None) store<i32>(at, position | packPlacement(0, 0, 0, spin));
  }
}
