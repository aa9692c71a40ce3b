// Placements, read off the levels. Here `out` is an index in `words`.

import { FULL_ROW, Spin } from "../../../assembly/spec/rules.ts";
import { canSpin, packPlacement, shapeCount } from "../../../assembly/spec/search.ts";
import { ctz, popcnt } from "../board/bits.ts";
import { stackHeight, words } from "./board.ts";
import { pairOf, REACHED, REACHED_PAIRS, spotOf } from "./level.ts";
import { reach } from "./reach.ts";
import { markSpins } from "./spins.ts";

const BITS_IN_ROW = Uint8Array.from({ length: FULL_ROW + 1 }, (_, row) => popcnt(row));

/** Each upright run of reached positions has one placement at its foot. `twin` is as for `dropIn`. */
function countFeet(height: number, pair: number, twin: number, mask: number): number {
  let count = 0;
  for (let at = pairOf(pair, 0), below = 0; at <= pairOf(pair, height); at += 2) {
    const reached = (REACHED_PAIRS[at] | REACHED_PAIRS[at | twin]) & mask;
    const feet = reached & ~below;
    count += BITS_IN_ROW[feet & FULL_ROW] + BITS_IN_ROW[feet >> 16];
    below = reached;
  }
  return count;
}

export function countPlacements(rows: number, height: number, piece: number, kicks: number): number {
  const shapes = shapeCount(piece);
  reach(rows, height, piece, kicks, shapes);
  const count = countFeet(height, 0, shapes === 2 ? 1 : 0, shapes === 1 ? FULL_ROW : -1);
  return shapes > 2 ? count + countFeet(height, 1, 0, -1) : count;
}

export function listPositions(
  rows: number,
  height: number,
  piece: number,
  kicks: number,
  out: number,
): number {
  const shapes = shapeCount(piece);
  const twin = shapes === 2 ? 2 : 0;
  reach(rows, height, piece, kicks, shapes);
  let end = out;
  for (let rotation = 0; rotation < shapes; rotation++) {
    for (let y = 0, below = 0; y <= height; y++) {
      const reached = REACHED[spotOf(rotation, y)] | REACHED[spotOf(rotation + twin, y)];
      for (let feet = reached & ~below; feet !== 0; feet &= feet - 1) {
        words[end++] = packPlacement(rotation, ctz(feet), y, Spin.None);
      }
      below = reached;
    }
  }
  return end - out;
}

export function listPlacements(
  rows: number,
  piece: number,
  kicks: number,
  spinRule: number,
  out: number,
): number {
  const count = listPositions(rows, stackHeight(rows), piece, kicks, out);
  if (canSpin(piece, spinRule)) markSpins(rows, piece, kicks, spinRule, out, count);
  return count;
}
