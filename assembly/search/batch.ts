// Counts one piece's placements on many boards. Each stage of the search runs over all the boards before
// the next, so the processor overlaps their work, and has no branch to guess that depends on a board.

import { Piece, ROTATION_COUNT } from "../spec/pieces";
import { PLACEMENT_BYTES, shapeCount } from "../spec/search";
import { BOARD_BYTES, boardAfter } from "./board";
import { REACH_BYTES, Reach } from "./reach";

/** Enough for most lists of placements, and few enough to stay in the first-level cache. */
export const BATCH_SIZE = 48;

// An entry is a search, its board and the board's height.
const BOARD = REACH_BYTES;
const BOARD_HEIGHT = BOARD + BOARD_BYTES;
const ENTRY_BYTES = BOARD_HEIGHT + 16;
const ENTRIES = i32(memory.data(BATCH_SIZE * ENTRY_BYTES, 64));

/** A batch is known by the address at which its entries end. */
@unmanaged
class Batch<B> {
  @inline
  private count(piece: i32, kicks: i32, shapes: i32): i32 {
    const end = changetype<i32>(this);
    for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES) {
      changetype<Reach<B>>(entry).begin(entry + BOARD, load<i32>(entry, BOARD_HEIGHT), piece, shapes);
    }
    let busy: u64 = 0;
    for (let entry = end - ENTRY_BYTES; entry >= ENTRIES; entry -= ENTRY_BYTES) {
      busy = 2 * busy + u64(changetype<Reach<B>>(entry).waiting !== 0);
    }
    while (busy !== 0) {
      for (let rest = busy; rest !== 0; rest &= rest - 1) {
        const index = ctz(rest);
        busy ^=
          u64(!changetype<Reach<B>>(ENTRIES + i32(index) * ENTRY_BYTES).step(piece, kicks, shapes)) << index;
      }
    }
    let total = 0;
    for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES)
      total += changetype<Reach<B>>(entry).count(shapes);
    return total;
  }

  private countOfOneShape(kicks: i32): i32 {
    return this.count(Piece.O, kicks, 1);
  }

  private countOfTwoShapes(piece: i32, kicks: i32): i32 {
    return this.count(piece, kicks, 2);
  }

  private countOfFourShapes(piece: i32, kicks: i32): i32 {
    return this.count(piece, kicks, ROTATION_COUNT);
  }

  placements(piece: i32, kicks: i32): i32 {
    const shapes = shapeCount(piece);
    if (shapes === 1) return this.countOfOneShape(kicks);
    return shapes === 2 ? this.countOfTwoShapes(piece, kicks) : this.countOfFourShapes(piece, kicks);
  }
}

/** Plays each of `count` placements of `piece`, `BATCH_SIZE` at most, and sums the placements of `next`. */
export function countAfterEach(
  rows: i32,
  height: i32,
  piece: i32,
  list: i32,
  count: i32,
  next: i32,
  kicks: i32,
): i32 {
  let end = ENTRIES;
  for (let at = list; at < list + count * PLACEMENT_BYTES; at += PLACEMENT_BYTES, end += ENTRY_BYTES) {
    store<i32>(end, boardAfter(end + BOARD, rows, height, piece, load<i32>(at)), BOARD_HEIGHT);
  }
  if (ASC_FEATURE_SIMD) return changetype<Batch<v128>>(end).placements(next, kicks);
  else return changetype<Batch<u64>>(end).placements(next, kicks);
}
