// The boards that the search plays on: row masks from the floor up, padded with empty rows like a game's.

import { clearRows } from "../board/clear";
import { rowsAt, stamp } from "../board/collision";
import { maskOf, shapeEntry } from "../modern/shapes";
import { PADDED_ROWS } from "../spec/game";
import { FULL_ROW, HEIGHT } from "../spec/rules";
import { placementRotation, placementX, placementY } from "../spec/search";
import { ROW_BYTES } from "./planes";

export const BOARD_BYTES = PADDED_ROWS * ROW_BYTES;
const EACH_ROW: u64 = 0x0001000100010001;

/** The lowest row from which the board is empty. */
export function stackHeight(rows: i32): i32 {
  for (let y = HEIGHT - 4; y >= 0; y -= 4) {
    const four = rowsAt(rows, y);
    if (four !== 0) return y + 4 - (i32(clz(four)) >> 4);
  }
  return 0;
}

/** Copies the field, and leaves the padding. */
export function copyBoard(to: i32, from: i32): void {
  for (let at = 0; at < HEIGHT * ROW_BYTES; at += ASC_FEATURE_SIMD ? 16 : 8) {
    if (ASC_FEATURE_SIMD) v128.store(to + at, v128.load(from + at));
    else store<u64>(to + at, load<u64>(from + at));
  }
}

/** Locks a piece, and clears the rows that it fills. Returns how many. */
export function playPlacement(rows: i32, piece: i32, placement: i32): i32 {
  const y = placementY(placement);
  stamp(rows, y, maskOf(shapeEntry(piece, placementRotation(placement))) << placementX(placement));
  // Adding one carries out of a row only if it is full.
  const full = (rowsAt(rows, y) + EACH_ROW) & (EACH_ROW * (FULL_ROW + 1));
  if (full === 0) return 0;
  let cleared = 0;
  for (let rest = full; rest !== 0; rest &= rest - 1) cleared |= 1 << (i32(ctz(rest)) >> 4);
  clearRows<u16>(rows + y * ROW_BYTES, HEIGHT - y, cleared);
  return popcnt(cleared);
}

/** Whether every cell is within the field, and no row is full. */
export function isValidBoard(rows: i32): bool {
  let stray: u64 = 0;
  for (let y = 0; y < PADDED_ROWS; y += 4) {
    const four = rowsAt(rows, y);
    stray |= y < HEIGHT ? (four | (four + EACH_ROW)) & ~(EACH_ROW * FULL_ROW) : four;
  }
  return stray === 0;
}
