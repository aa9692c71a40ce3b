// Instructions that WebAssembly has and JavaScript lacks.

/** `bits` is not 0. */
export function ctz(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Quick for the few bits that the rules count. */
export function popcnt(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
