// Counts sequences of placements.

import { MAX_PERFT_QUEUE, MAX_PLACEMENTS, PLACEMENT_BYTES } from "../spec/search";
import { BATCH_SIZE, countAfterEach } from "./batch";
import { BOARD_BYTES, copyBoard, playPlacement, topOf } from "./board";
import { listPositions } from "./placements";

// Each depth has a board to play on, and a list of placements.
const FRAME_BYTES = BOARD_BYTES + MAX_PLACEMENTS * PLACEMENT_BYTES;
const FRAMES = i32(memory.data(MAX_PERFT_QUEUE * FRAME_BYTES, 16));

/** `queue` is the address of `length` pieces, a byte each: one at least. */
export function perft(rows: i32, height: i32, queue: i32, length: i32, kicks: i32): i64 {
  const piece = i32(load<u8>(queue));
  const board = FRAMES + (length - 1) * FRAME_BYTES;
  const list = board + BOARD_BYTES;
  const count = listPositions(rows, height, piece, kicks, list);
  if (length === 1) return count;
  let nodes: i64 = 0;
  if (length === 2) {
    for (let done = 0; done < count; done += BATCH_SIZE) {
      const size = min(count - done, BATCH_SIZE);
      nodes += countAfterEach(
        rows,
        height,
        piece,
        list + done * PLACEMENT_BYTES,
        size,
        load<u8>(queue, 1),
        kicks,
      );
    }
    return nodes;
  }
  for (let index = 0; index < count; index++) {
    const placement = load<i32>(list + index * PLACEMENT_BYTES);
    copyBoard(board, rows);
    const heightAfter = max(height, topOf(piece, placement)) - playPlacement(board, piece, placement);
    nodes += perft(board, heightAfter, queue + 1, length - 1, kicks);
  }
  return nodes;
}
