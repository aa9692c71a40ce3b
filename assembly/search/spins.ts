// The best spin of each placement. The search finds out which turns arrive there, and the game's own
// judge says what they score.

import { write } from "../modern/fields";
import { bottomOf, shapeEntry } from "../modern/shapes";
import { judgeSpin } from "../modern/spins";
import { Field, GAME_BYTES, LastMove, ROWS } from "../spec/game";
import { kickX, kickY, QUARTER_TESTS, Turn } from "../spec/kicks";
import { ROTATION_COUNT } from "../spec/pieces";
import { Spin } from "../spec/rules";
import {
  PLACEMENT_BYTES,
  packPlacement,
  placementRotation,
  placementX,
  placementY,
  shapeCount,
} from "../spec/search";
import { copyBoard } from "./board";
import { FITS, REACHED } from "./level";
import { LISTED, Reach } from "./reach";
import { firstBitOf, stencilOf } from "./stencils";

/** Just enough of a game to be judged. */
const GAME = i32(memory.data(GAME_BYTES, 16));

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

/** A row of `FITS` or `REACHED`, with bit 0 for the box at `column`. */
function rowFrom(set: i32, rotation: i32, column: i32, y: i32): i32 {
  return (i32(load<u16>(changetype<Reach<u64>>(LISTED).row(set, rotation, y))) << 4) >> (column + 4);
}

/** Under every rule, a piece that spins is blocked above or on both sides. */
function isWedged(rotation: i32, column: i32, y: i32): bool {
  const beside = rowFrom(FITS, rotation, column - 1, y) & 0b101;
  return beside === 0 || (rowFrom(FITS, rotation, column, y + 1) & 1) === 0;
}

/** The best `LastMove` by which one kind of turn arrives at a position. */
function arrival(piece: i32, kicks: i32, to: i32, turn: i32, column: i32, y: i32): i32 {
  const source = (to - turn) & 3;
  const rise = bottomOf(shapeEntry(piece, to)) - bottomOf(shapeEntry(piece, source));
  for (let test = QUARTER_TESTS - 1; test >= 0; test--) {
    const startColumn = column - kickX(kicks, piece, source, turn, test);
    const startY = y - kickY(kicks, piece, source, turn, test);
    let arrives = rowFrom(REACHED, source, startColumn, startY - rise) & 1;
    for (let earlier = 0; earlier < test && arrives !== 0; earlier++) {
      const tried = startColumn + kickX(kicks, piece, source, turn, earlier);
      arrives &= ~rowFrom(FITS, to, tried, startY + kickY(kicks, piece, source, turn, earlier));
    }
    if (arrives !== 0) return test === QUARTER_TESTS - 1 ? LastMove.FifthTestTurn : LastMove.Turn;
  }
  return LastMove.Other;
}

function columnOf(piece: i32, rotation: i32, position: i32): i32 {
  return firstBitOf(stencilOf(piece, rotation)) + placementX(position);
}

function bestLastMove(piece: i32, kicks: i32, position: i32): i32 {
  const y = placementY(position);
  let best: i32 = LastMove.Other;
  for (let to = placementRotation(position); to < ROTATION_COUNT; to += shapeCount(piece)) {
    const column = columnOf(piece, to, position);
    best = max(best, arrival(piece, kicks, to, Turn.Clockwise, column, y));
    best = max(best, arrival(piece, kicks, to, Turn.Anticlockwise, column, y));
  }
  return best;
}

/** Adds spins to the positions that have just been listed. */
export function markSpins(rows: i32, piece: i32, kicks: i32, spinRule: i32, list: i32, count: i32): void {
  for (let at = list; at < list + count * PLACEMENT_BYTES; at += PLACEMENT_BYTES) {
    const position = load<i32>(at);
    const rotation = placementRotation(position);
    if (!isWedged(rotation, columnOf(piece, rotation, position), placementY(position))) continue;
    // Judging is cheaper than tracing turns, so it goes first.
    if (spinAt(rows, piece, position, spinRule, LastMove.Turn) === Spin.None) continue;
    const spin = spinAt(rows, piece, position, spinRule, bestLastMove(piece, kicks, position));
    store<i32>(at, position | packPlacement(0, 0, 0, spin));
  }
}
