// The boards that the search plays on: row masks from the floor up, padded with empty rows like a game's.

import { overlaps, rowsAt } from "../board/collision";
import { clearRows } from "../board/full-rows";
import { heightOf, maskOf, shapeEntry } from "../modern/shapes";
import { Failure } from "../spec/abi";
import { LastMove, PADDED_ROWS } from "../spec/game";
import { ROTATION_COUNT } from "../spec/pieces";
import { FULL_ROW, HEIGHT, WIDTH } from "../spec/rules";
import { AT_SPAWN, placementRotation, placementSpin, placementX, placementY } from "../spec/search";
import { ROW_BYTES } from "./band";

export const BOARD_BYTES = PADDED_ROWS * ROW_BYTES;
/** Multiplying a row by this repeats it in each of a word's four rows. */
export const EACH_ROW: u64 = 0x0001000100010001;
export const FULL_ROWS: u64 = u64(FULL_ROW) * EACH_ROW;

/** A bit in each of four rows that is full: only there does adding one carry past the last column. */
function fullRowsOf(four: u64): u64 {
  return (four + EACH_ROW) & (EACH_ROW * (FULL_ROW + 1));
}

/** @inline */
function emptyOfSixteen(rows: i32): i32 {
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_u(v128.load(rows), v128.load(rows, 16)), i8x16.splat(0)));
}

/** The lowest row from which the board is empty. */
export function stackHeight(rows: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    const empty =
      u64(emptyOfSixteen(rows)) |
      (u64(emptyOfSixteen(rows + 32)) << 16) |
      (u64(emptyOfSixteen(rows + 64)) << 32);
    return 64 - i32(clz(~empty & ((u64(1) << HEIGHT) - 1)));
  }
  for (let y = HEIGHT - 4; y >= 0; y -= 4) {
    const four = rowsAt(rows, y);
    if (four !== 0) return y + 4 - (i32(clz(four)) >> 4);
  }
  return 0;
}

function copyEightRows(to: i32, from: i32): void {
  if (ASC_FEATURE_SIMD) {
    v128.store(to, v128.load(from));
  } else {
    store<u64>(to, load<u64>(from));
    store<u64>(to, load<u64>(from, 8), 8);
  }
}

/** Copies the lowest 24 rows. @inline */
export function copyLowRows(to: i32, from: i32): void {
  copyEightRows(to, from);
  copyEightRows(to + 16, from + 16);
  copyEightRows(to + 32, from + 32);
}

/** Copies the 40 rows of the field, and leaves the padding. */
export function copyBoard(to: i32, from: i32): void {
  copyLowRows(to, from);
  copyEightRows(to + 48, from + 48);
  copyEightRows(to + 64, from + 64);
}

/** The row above a placement's highest cell. */
export function topOf(piece: i32, placement: i32): i32 {
  return placementY(placement) + heightOf(shapeEntry(piece, placementRotation(placement)));
}

/** The four rows from a placement's lowest up, with the piece in them. @inline */
function withPiece(rows: i32, piece: i32, placement: i32): u64 {
  const mask = maskOf(shapeEntry(piece, placementRotation(placement))) << placementX(placement);
  return rowsAt(rows, placementY(placement)) | mask;
}

/**
 * Adds a piece to `to`, a copy of `from`, and returns 0 unless that fills a row. It reads only `from`,
 * since reading a copy that has just been written would stall.
 */
export function stampPlacement(to: i32, from: i32, piece: i32, placement: i32): u64 {
  const four = withPiece(from, piece, placement);
  store<u64>(to + placementY(placement) * ROW_BYTES, four);
  return fullRowsOf(four);
}

export function fillsRow(rows: i32, piece: i32, placement: i32): bool {
  return fullRowsOf(withPiece(rows, piece, placement)) !== 0;
}

/** Bit n is set if the nth of these four rows is full. @inline */
export function fullRowBits(four: u64): i32 {
  return i32(((fullRowsOf(four) >> WIDTH) * 0x1000_2000_4000_8000) >> 60);
}

/** Clears the full rows among the four from `y` up. Returns how many. */
export function clearFullRows(rows: i32, y: i32): i32 {
  const cleared = fullRowBits(rowsAt(rows, y));
  if (cleared !== 0) clearRows<u16>(rows + y * ROW_BYTES, HEIGHT - y, cleared);
  return popcnt(cleared);
}

/** Locks a piece, and clears the rows that it fills. Returns how many. */
export function playPlacement(rows: i32, piece: i32, placement: i32): i32 {
  return stampPlacement(rows, rows, piece, placement) !== 0 ? clearFullRows(rows, placementY(placement)) : 0;
}

/** Whether every cell is within the field, and no row is full. */
export function isValidBoard(rows: i32): bool {
  let stray: u64 = 0;
  for (let y = 0; y < PADDED_ROWS; y += 4) {
    const four = rowsAt(rows, y);
    stray |= y < HEIGHT ? (four & ~FULL_ROWS) | fullRowsOf(four) : four;
  }
  return stray === 0;
}

export function fitsOn(rows: i32, piece: i32, rotation: i32, x: i32, y: i32): bool {
  const shape = shapeEntry(piece, rotation);
  if (u32(x) >= u32(WIDTH) || u32(y) > u32(HEIGHT - heightOf(shape))) return false;
  const mask = maskOf(shape) << x;
  return (mask & ~FULL_ROWS) === 0 && !overlaps(rows, y, mask);
}

/** 0 if the piece fits and rests there, or else the `Failure`. */
export function checkResting(rows: i32, piece: i32, rotation: i32, x: i32, y: i32): i32 {
  if (!fitsOn(rows, piece, rotation, x, y)) return Failure.DoesNotFit;
  return fitsOn(rows, piece, rotation, x, y - 1) ? Failure.NotResting : 0;
}

/** 0 if a caller's `start` is `AT_SPAWN` or a position at which the piece fits, or else the `Failure`. */
export function checkStart(rows: i32, piece: i32, start: i32): i32 {
  if (start === AT_SPAWN) return 0;
  const rotation = placementRotation(start);
  if (rotation >= ROTATION_COUNT || u32(placementSpin(start)) > u32(LastMove.FifthTestTurn))
    return Failure.BadField;
  return fitsOn(rows, piece, rotation, placementX(start), placementY(start)) ? 0 : Failure.DoesNotFit;
}
