// A band is as many 16-bit rows as one register holds, lowest first: eight in a `v128`, four in a `u64`.
// The search is written once, for any band type `B`, and only this file tells the two apart.

export function bandBytes<B>(): i32 {
  return i32(sizeof<B>());
}

export function and<B>(a: B, b: B): B {
  if (isVector<B>()) return v128.and(a, b);
  else return a & b;
}

export function or<B>(a: B, b: B): B {
  if (isVector<B>()) return v128.or(a, b);
  else return a | b;
}

export function without<B>(a: B, b: B): B {
  if (isVector<B>()) return v128.andnot(a, b);
  else return a & ~b;
}

export function isEmpty<B>(band: B): bool {
  if (isVector<B>()) return !v128.any_true(band);
  else return band === 0;
}

export function countBits<B>(band: B): i32 {
  if (isVector<B>()) return i32(popcnt(i64x2.extract_lane(band, 0)) + popcnt(i64x2.extract_lane(band, 1)));
  else return i32(popcnt(band));
}

/** Adds row to row. No sum may pass 16 bits. */
export function add<B>(a: B, b: B): B {
  if (isVector<B>()) return i16x8.add(a, b);
  else return a + b;
}

/** Moves every bit toward column 0. What falls off may turn up in the top bits of the row below. */
export function left<B>(band: B, columns: i32): B {
  if (isVector<B>()) return i16x8.shr_u(band, columns);
  else return band >> columns;
}

/** Multiplies every row by the power of two stored, twice over, at `factor`: a shift read from a table. */
export function times<B>(band: B, factor: i32): B {
  if (isVector<B>()) return i16x8.mul(band, v128.load32_splat(factor));
  else return band * u64(load<u16>(factor));
}

/** Moves every row down by one. The lowest row of `above` comes in at the top. */
export function down<B>(band: B, above: B): B {
  if (isVector<B>()) return v128.shuffle<u16>(band, above, 1, 2, 3, 4, 5, 6, 7, 8);
  else return (band >> 16) | (above << 48);
}

/** A band in which every row is the lowest row of this one. */
export function repeatLowest<B>(band: B): B {
  if (isVector<B>()) return v128.shuffle<u16>(band, band, 0, 0, 0, 0, 0, 0, 0, 0);
  else return (band & 0xffff) * 0x0001000100010001;
}

/** Sets every bit that lies under a set bit. */
export function shade<B>(band: B): B {
  if (isVector<B>()) {
    const none = i64x2.splat(0);
    const two = or(band, v128.shuffle<u16>(band, none, 1, 2, 3, 4, 5, 6, 7, 8));
    const four = or(two, v128.shuffle<u16>(two, none, 2, 3, 4, 5, 6, 7, 8, 9));
    return or(four, v128.shuffle<u16>(four, none, 4, 5, 6, 7, 8, 9, 10, 11));
  } else {
    const two = band | (band >> 16);
    return two | (two >> 32);
  }
}
