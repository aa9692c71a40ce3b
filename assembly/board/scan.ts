/** No piece can complete a row above these, so the full rows of any board fit one 32-bit mask. */
export const SCANNED_ROWS = 32;

/** @inline */
function fullOfSixteen(rows: i32, full: v128): i32 {
  const low = i16x8.eq(v128.load(rows), full);
  const high = i16x8.eq(v128.load(rows, 16), full);
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

/** Compares four rows in one word, and gathers the four answers with a multiplication. @inline */
function fullOfFour(rows: i32, full: u64): i32 {
  const lowBits: u64 = 0x7fff7fff7fff7fff;
  const gaps = load<u64>(rows) ^ full;
  const noGap = ~(((gaps & lowBits) + lowBits) | gaps | lowBits);
  return i32((noGap * 0x0000200040008001) >> 60);
}

/** Bit y of the result is set if row y equals `fullRow`. */
export function scanFullRows(rows: i32, fullRow: i32): i32 {
  if (ASC_FEATURE_SIMD) {
    const full = i16x8.splat(i16(fullRow));
    return fullOfSixteen(rows, full) | (fullOfSixteen(rows + 32, full) << 16);
  }
  const full = u64(fullRow) * 0x0001000100010001;
  let found = 0;
  for (let y = 0; y < SCANNED_ROWS; y += 4) found |= fullOfFour(rows + (y << 1), full) << y;
  return found;
}
