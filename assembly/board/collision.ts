// A board is 16-bit row masks from the floor up. A piece is four such rows in one 64-bit word.

/** Spreads a 4×4 shape, a nibble a row, to a row in each 16 bits. */
export function spreadShape(shape: i32): u64 {
  const bits = u64(shape);
  return (bits & 0xf) | ((bits & 0xf0) << 12) | ((bits & 0xf00) << 24) | ((bits & 0xf000) << 36);
}

/** The four rows from `y` up. */
export function rowsAt(rows: i32, y: i32): u64 {
  return load<u64>(rows + (y << 1));
}

/** @inline */
export function overlaps(rows: i32, y: i32, mask: u64): bool {
  return (rowsAt(rows, y) & mask) !== 0;
}

/** @inline */
export function stamp(rows: i32, y: i32, mask: u64): void {
  store<u64>(rows + (y << 1), rowsAt(rows, y) | mask);
}
