/** Numbers from 0 up to 1, the same for the same seed. They never touch a game's own streams. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Sets neighbouring seeds apart, whose first numbers would be nearly the same. */
export function scatter(seed: number): number {
  return Math.imul(seed, 0x9e3779b9);
}
