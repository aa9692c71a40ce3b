// The best spin of each placement. The search finds out which turns arrive there, and the game's own
// judge says what they score.

import { write } from "../modern/fields";
import { judgeSpin } from "../modern/spins";
import { COLOURS, Field, LastMove, ROWS } from "../spec/game";
import { QUARTER_TESTS, Turn } from "../spec/kicks";
import { ROTATION_COUNT } from "../spec/pieces";
import { Spin } from "../spec/rules";
import {
  Movement,
  PLACEMENT_BYTES,
  packPlacement,
  placementRotation,
  placementSpin,
  placementX,
  placementY,
  shapeCount,
} from "../spec/search";
import { copyBoard } from "./board";
import { FITS } from "./level";
import { arrivals, rowOf } from "./rows";
import { firstBitOf, stencilOf } from "./stencils";

/** Just enough of a game to be judged. */
const GAME = i32(memory.data(COLOURS, 16));

function setScene(rows: i32, piece: i32): void {
  copyBoard(GAME + ROWS, rows);
  write(GAME, Field.Piece, piece);
}

function judge(position: i32, lastMove: i32, spinRule: i32): i32 {
  write(GAME, Field.Rotation, placementRotation(position));
  write(GAME, Field.X, placementX(position));
  write(GAME, Field.Y, placementY(position));
  write(GAME, Field.LastMove, lastMove);
  return judgeSpin(GAME, spinRule);
}

/** What a piece at this position would score after this last move. */
export function spinAt(rows: i32, piece: i32, position: i32, spinRule: i32, lastMove: i32): i32 {
  setScene(rows, piece);
  return judge(position, lastMove, spinRule);
}

/** Under every rule, a piece that spins is blocked above or on both sides. @inline */
function isWedged(rotation: i32, column: i32, y: i32): bool {
  const beside = (rowOf(FITS, rotation, y) << 1) & (0b101 << column);
  // One branch, which is nearly never taken, in place of two.
  return beside * (rowOf(FITS, rotation, y + 1) & (1 << column)) === 0;
}

/** @inline */
function columnOf(piece: i32, rotation: i32, position: i32): i32 {
  return firstBitOf(stencilOf(piece, rotation)) + placementX(position);
}

function bestLastMove(piece: i32, movement: i32, start: i32, position: i32): i32 {
  const y = placementY(position);
  const kicks = movement & Movement.Kicks;
  let best: i32 = LastMove.Other;
  for (let to = placementRotation(position); to < ROTATION_COUNT; to += shapeCount(piece)) {
    const wanted = 1 << columnOf(piece, to, position);
    if ((start ^ packPlacement(to, placementX(position), y, 0)) << 8 === 0)
      best = max(best, placementSpin(start));
    for (let turn: i32 = Turn.Clockwise; turn <= Turn.Anticlockwise; turn++) {
      if (turn === Turn.Half && (movement & Movement.HalfTurns) === 0) continue;
      if (turn !== Turn.Half && arrivals(piece, kicks, turn, to, y, wanted, QUARTER_TESTS - 1) !== 0)
        return LastMove.FifthTestTurn;
      if (best === LastMove.Other && arrivals(piece, kicks, turn, to, y, wanted, 0) !== 0)
        best = LastMove.Turn;
    }
  }
  return best;
}

/** Adds spins to the positions that have just been listed. */
export function markSpins(
  rows: i32,
  piece: i32,
  movement: i32,
  spinRule: i32,
  start: i32,
  list: i32,
  count: i32,
): void {
  setScene(rows, piece);
  for (let at = list; at < list + count * PLACEMENT_BYTES; at += PLACEMENT_BYTES) {
    const position = load<i32>(at);
    const rotation = placementRotation(position);
    if (!isWedged(rotation, columnOf(piece, rotation, position), placementY(position))) continue;
    // Judging is cheaper than tracing turns, so it goes first.
    if (judge(position, LastMove.Turn, spinRule) === Spin.None) continue;
    const spin = judge(position, bestLastMove(piece, movement, start, position), spinRule);
    store<i32>(at, position | packPlacement(0, 0, 0, spin));
  }
}
