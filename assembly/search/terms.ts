// A term says "these rows, moved by so many columns and rows". Tables of terms, worked out from the
// rules when the module starts, let one short piece of code serve every piece and kick table.

import { left, times } from "./band";
import { ROW_BYTES } from "./planes";

export const TERM_BYTES = 8;
const FACTOR = 4;
/** A multiplication moves bits only to the right, so every term moves this many columns too far. */
const BIAS = 3;

/** `base` is added to the address at which the term is read. */
export function writeTerm(term: i32, base: i32, dx: i32, dy: i32): void {
  store<i32>(term, base - dy * ROW_BYTES);
  store<i32>(term, 0x00010001 << (dx + BIAS), FACTOR);
}

/** The band that term number `index` of a table moves to the address `at`. */
export function moved<B>(at: i32, table: i32, index: i32): B {
  const term = table + index * TERM_BYTES;
  return times(load<B>(at + load<i32>(term)), term + FACTOR);
}

/** Brings a combination of moved bands back into line. Mask the result: it may have stray bits. */
export function aligned<B>(band: B): B {
  return left(band, BIAS);
}
