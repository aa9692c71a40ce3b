/**
 * Removes the rows whose bits are set in `cleared` (not 0) from an array of `height` rows of type `T`,
 * and moves the rest down in order. The rows that enter at the top come from the array's padding, which
 * must hold empty rows: as many as are cleared, and 16 bytes more.
 */
export function clearRows<T>(rows: i32, height: i32, cleared: i32): void {
  const size = i32(sizeof<T>());
  const lowest = ctz(cleared);
  const above = 32 - clz(cleared);

  // Each survivor between the cleared rows moves once, straight to its place, so none is overwritten.
  let to = rows + lowest * size;
  for (let y = lowest + 1; y < above; y++) {
    store<T>(to, load<T>(rows + y * size));
    to += ((~cleared >> y) & 1) * size;
  }

  // Everything higher moves by the same distance.
  const distance = rows + above * size - to;
  const end = rows + height * size;
  if (ASC_FEATURE_SIMD) {
    for (; to < end; to += 16) v128.store(to, v128.load(to + distance));
  } else {
    for (; to < end; to += 8) store<u64>(to, load<u64>(to + distance));
  }
}
