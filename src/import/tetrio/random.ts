// TETR.IO's generator, which deals the pieces and chooses the holes.

import { Piece } from "#spec/pieces.ts";

const MODULUS = 2147483647;
const BAG = [Piece.Z, Piece.L, Piece.O, Piece.S, Piece.I, Piece.J, Piece.T];
const BAD_STARTS = [Piece.S, Piece.Z, Piece.O];

/** Draws numbers from 0 up to 1. */
export function generator(seed: number): () => number {
  let state = seed % MODULUS || MODULUS - 1;
  return () => {
    state = (state * 16807) % MODULUS;
    return (state - 1) / (MODULUS - 1);
  };
}

/** Gives one bag at each call. With `goodStart`, the first does not start with an S, a Z or an O. */
export function bags(seed: number, goodStart: boolean): () => number[] {
  const draw = generator(seed);
  let isFirst = true;
  return () => {
    const bag = [...BAG];
    for (let place = bag.length - 1; place > 0; place--) {
      const other = Math.floor(draw() * (place + 1));
      [bag[place], bag[other]] = [bag[other], bag[place]];
    }
    while (goodStart && isFirst && BAD_STARTS.includes(bag[0])) bag.push(...bag.splice(0, 1));
    isFirst = false;
    return bag;
  };
}
