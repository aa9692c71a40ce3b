// Counts sequences of placements.

import { heightOf, shapeEntry } from "../modern/shapes";
import {
  MAX_PERFT_QUEUE,
  MAX_PLACEMENTS,
  PLACEMENT_BYTES,
  placementRotation,
  placementY,
} from "../spec/search";
import { BOARD_BYTES, copyBoard, playPlacement } from "./board";
import { countPlacements, listPositions } from "./placements";

// Each depth has a board to play on, and a list of placements.
const FRAME_BYTES = BOARD_BYTES + MAX_PLACEMENTS * PLACEMENT_BYTES;
const FRAMES = i32(memory.data(MAX_PERFT_QUEUE * FRAME_BYTES, 16));

/** `queue` is the address of `length` pieces, a byte each: one at least. */
export function perft(rows: i32, height: i32, queue: i32, length: i32, kicks: i32): i64 {
  const piece = i32(load<u8>(queue));
  if (length === 1) return countPlacements(rows, height, piece, kicks);
  const board = FRAMES + (length - 1) * FRAME_BYTES;
  const list = board + BOARD_BYTES;
  const end = list + listPositions(rows, height, piece, kicks, list) * PLACEMENT_BYTES;
  let nodes: i64 = 0;
  for (let at = list; at < end; at += PLACEMENT_BYTES) {
    const placement = load<i32>(at);
    const pieceTop = placementY(placement) + heightOf(shapeEntry(piece, placementRotation(placement)));
    copyBoard(board, rows);
    const lines = playPlacement(board, piece, placement);
    nodes += perft(board, max(height, pieceTop) - lines, queue + 1, length - 1, kicks);
  }
  return nodes;
}
