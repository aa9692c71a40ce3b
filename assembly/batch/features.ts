// The features of the board after a move, for a batch and a tree: each column's height, its holes, and the rows
// that the move cleared.

import { maskOf, shapeEntry } from "../modern/shapes";
import { BOARD_BYTES, copyBoard, fillsRow, playPlacement, stackHeight } from "../search/board";
import { BATCH_FEATURES } from "../spec/batch";
import { CELLS_PER_PIECE } from "../spec/pieces";
import { FULL_ROW, WIDTH } from "../spec/rules";
import { PLACEMENT_BYTES, placementRotation, placementX, placementY } from "../spec/search";

const HOLES = WIDTH;
const LINES = WIDTH + 1;

const AFTER = i32(memory.data(BOARD_BYTES, 16));
const BEFORE = i32(memory.data(16, 16));

/** Writes a board's heights, and returns its holes: the empty cells under a filled one. */
function measure(rows: i32, height: i32, out: i32): i32 {
  store<u64>(out, 0);
  store<u32>(out, 0, 8);
  let holes = 0;
  for (let y = height - 1, covered = 0; y >= 0; y--) {
    const row = i32(load<u16>(rows + 2 * y));
    for (let tops = row & ~covered; tops !== 0; tops &= tops - 1) store<u8>(out + ctz(tops), y + 1);
    covered |= row;
    holes += popcnt(covered & ~row & FULL_ROW);
  }
  return holes;
}

/** A piece that clears nothing changes only its own columns, and each row that they rise beyond it is a hole. */
function raiseColumns(piece: i32, placement: i32, out: i32): i32 {
  let risen = 0;
  for (let cells = maskOf(shapeEntry(piece, placementRotation(placement))); cells !== 0; cells &= cells - 1) {
    const cell = i32(ctz(cells));
    const column = out + placementX(placement) + (cell & 15);
    const rise = max(placementY(placement) + (cell >> 4) + 1 - i32(load<u8>(column)), 0);
    store<u8>(column, i32(load<u8>(column)) + rise);
    risen += rise;
  }
  return risen - CELLS_PER_PIECE;
}

export function describeBoard(rows: i32, lines: i32, out: i32): void {
  store<u8>(out, min(measure(rows, stackHeight(rows), out), 255), HOLES);
  store<u8>(out, lines, LINES);
}

/** Writes the features of `count` placements, one after another from `first`. */
export function describeMoves(rows: i32, height: i32, piece: i32, moves: i32, count: i32, first: i32): void {
  const holesBefore = measure(rows, height, BEFORE);
  for (let move = 0, out = first; move < count; move++, out += BATCH_FEATURES) {
    const placement = load<i32>(moves + move * PLACEMENT_BYTES);
    if (fillsRow(rows, piece, placement)) {
      copyBoard(AFTER, rows);
      describeBoard(AFTER, playPlacement(AFTER, piece, placement), out);
    } else {
      store<u64>(out, load<u64>(BEFORE));
      store<u32>(out, load<u32>(BEFORE, 8), 8);
      store<u8>(out, min(holesBefore + raiseColumns(piece, placement, out), 255), HOLES);
    }
  }
}
