import { read, write } from "./fields";

/** Draws a number below `limit` (128 at most) from the SplitMix32 stream whose state is in `field`. */
export function randomBelow(game: i32, field: i32, limit: i32): i32 {
  let bits = read(game, field) + 0x9e3779b9;
  write(game, field, bits);
  bits = (bits ^ (bits >>> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >>> 15)) * 0x735a2d97;
  return (((bits ^ (bits >>> 15)) >>> 8) * limit) >>> 24;
}
