// Finding where a T could spin, four rows at a time, on the board last traced.

import { rowsAt } from "../board/collision";
import { maskOf, shapeEntry } from "../modern/shapes";
import { Piece } from "../spec/pieces";
import { FULL_ROWS, fullRowBits } from "./board";
import { openAt } from "./skyline";

export const NO_SLOT = -1;

const POINTS_RIGHT = 1;
const POINTS_DOWN = 2;
const POINTS_LEFT = 3;

export function slotY(slot: i32): i32 {
  return slot >> 8;
}

/** The T in its slot, as four rows from `slotY` up. */
export function slotMask(slot: i32): u64 {
  return maskOf(shapeEntry(Piece.T, slot & 3)) << ((slot >> 4) & 15);
}

/** Bit n is set if the T would fill the nth row from `slotY` up. */
export function slotClears(rows: i32, slot: i32): i32 {
  return fullRowBits(rowsAt(rows, slotY(slot)) | slotMask(slot));
}

/** Of `best` and the T's whose leftmost column and lowest row are set in `found`, the one that clears most. */
function bestSlot(rows: i32, best: i32, found: u64, y: i32, rotation: i32, leastLines: i32): i32 {
  let chosen = best;
  for (let rest = found; rest !== 0; rest &= rest - 1) {
    const slot = (((y << 4) + i32(ctz(rest))) << 4) | rotation;
    const toBeat = chosen === NO_SLOT ? leastLines - 1 : popcnt(slotClears(rows, chosen));
    if (popcnt(slotClears(rows, slot)) > toBeat) chosen = slot;
  }
  return chosen;
}

/**
 * A T drops upright past the roof, and turns to point down. Mirrored too; `o` is open to the sky.
 *
 *     #oo
 *     ...
 *     #.#
 */
function flatSlots(rows: i32, y: i32): u64 {
  const floor = rowsAt(rows, y);
  const bar = rowsAt(rows, y + 1) ^ FULL_ROWS;
  const roof = rowsAt(rows, y + 2);
  const open = openAt(y + 2);
  const room = floor & ~(floor >> 1) & (floor >> 2) & bar & (bar >> 1) & (bar >> 2);
  return room & (open >> 1) & ((roof & (open >> 2)) | (open & (roof >> 2)));
}

/**
 * A T slides under the roof, and the last kick takes it down, upright. Mirrored too.
 *
 *       #
 *     oo.
 *      #.
 *      ..
 *      #.
 */
function uprightSlots(rows: i32, y: i32, best: i32): i32 {
  const sides = rowsAt(rows, y) & rowsAt(rows, y + 2);
  const middle = rowsAt(rows, y + 1);
  const shaft = ~(rowsAt(rows, y) | middle | rowsAt(rows, y + 2) | rowsAt(rows, y + 3)) & rowsAt(rows, y + 4);
  if (shaft === 0) return best;
  const open = openAt(y + 3);
  const notch = sides & ~middle & open;
  const left = bestSlot(rows, best, notch & (shaft >> 1) & (open << 1), y, POINTS_LEFT, 2);
  return bestSlot(rows, left, shaft & (notch >> 1) & (open >> 2), y, POINTS_RIGHT, 2);
}

/** The slot that clears most lines, or `NO_SLOT`. */
export function findSlot(rows: i32, height: i32): i32 {
  let best = NO_SLOT;
  for (let y = 0; y + 3 <= height; y += 4) {
    const flat = flatSlots(rows, y);
    if (flat !== 0) best = bestSlot(rows, best, flat, y, POINTS_DOWN, 0);
    best = uprightSlots(rows, y, best);
  }
  return best;
}
