// A board is 16-bit row masks from the floor up. A piece is four such rows in two words, `low` and `high`.

import { data } from "../memory/views.ts";

/** Spreads the lowest two rows of a shape, a nibble a row, to a row in each 16 bits. */
export function spreadShape(shape: number): number {
  return (shape & 0xf) | ((shape & 0xf0) << 12);
}

export function overlaps(rows: number, y: number, low: number, high: number): boolean {
  const at = rows + (y << 1);
  return ((data.getInt32(at, true) & low) | (data.getInt32(at + 4, true) & high)) !== 0;
}

export function stamp(rows: number, y: number, low: number, high: number): void {
  const at = rows + (y << 1);
  data.setInt32(at, data.getInt32(at, true) | low, true);
  data.setInt32(at + 4, data.getInt32(at + 4, true) | high, true);
}
