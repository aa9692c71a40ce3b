// The outline of a board: which cells have something on or above them, and how tall each column is.

import { rowsAt } from "../board/collision";
import { PADDED_ROWS } from "../spec/game";
import { FULL_ROW, WIDTH } from "../spec/rules";
import { EACH_ROW, FULL_ROWS } from "./board";

/** A word holds every column's height, in this many bits each. */
export const HEIGHT_BITS = 6;
const HEIGHT_MASK = (1 << HEIGHT_BITS) - 1;

const SHADE = i32(memory.data(2 * PADDED_ROWS, 16));
/** For each row, a word of heights that is 1 in each filled column. */
const COLUMN_ONES = i32(memory.data(8 * (FULL_ROW + 1), 8));

for (let row = 1; row <= FULL_ROW; row++) {
  const rest = load<u64>(COLUMN_ONES + 8 * (row & (row - 1)));
  store<u64>(COLUMN_ONES + 8 * row, rest | (u64(1) << (HEIGHT_BITS * ctz(row))));
}

function columnOnes(row: u64): u64 {
  return load<u64>(COLUMN_ONES + 8 * (i32(row) & FULL_ROW));
}

/** Traces a board for the functions below, and returns its columns' heights. */
export function traceSkyline(rows: i32, height: i32): u64 {
  let y = (height + 3) & ~3;
  store<u64>(SHADE + (y << 1), 0);
  let above: u64 = 0;
  let heights: u64 = 0;
  while (y > 0) {
    y -= 4;
    let shade = rowsAt(rows, y);
    shade |= shade >> 16;
    shade |= (shade >> 32) | above;
    store<u64>(SHADE + (y << 1), shade);
    above = (shade & FULL_ROW) * EACH_ROW;
    heights +=
      columnOnes(shade) + columnOnes(shade >> 16) + columnOnes(shade >> 32) + columnOnes(shade >> 48);
  }
  return heights;
}

/** The cells of the four rows from `y` up that are open to the sky. `y` is no more than the height. */
export function openAt(y: i32): u64 {
  return rowsAt(SHADE, y) ^ FULL_ROWS;
}

export function columnHeight(heights: u64, x: i32): i32 {
  return i32(heights >> (HEIGHT_BITS * x)) & HEIGHT_MASK;
}

/** The leftmost of the lowest columns. */
export function lowestColumn(heights: u64): i32 {
  let lowest = i32.MAX_VALUE;
  for (let x = 0; x < WIDTH; x++) lowest = min(lowest, (columnHeight(heights, x) << 4) | x);
  return lowest & 15;
}
