// Placements, read off the levels. Here `out` is an index in `words`.

import { LastMove } from "#spec/game.ts";
import { spawnX } from "#spec/pieces.ts";
import { FULL_ROW, Spin } from "#spec/rules.ts";
import {
  canSpin,
  FROM_SKY,
  Movement,
  NO_START,
  OPEN_SKY_HEIGHT,
  packPlacement,
  shapeCount,
} from "#spec/search.ts";
import { ctz, popcnt } from "../board/bits.ts";
import { BLOCKED, spawnY } from "../modern/fit.ts";
import { words } from "./board.ts";
import { pairOf, REACHED, REACHED_PAIRS, spotOf } from "./level.ts";
import { beginAt, reach, steer } from "./reach.ts";
import { GAME, lendPosition, markSpins } from "./spins.ts";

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

/** Where a new piece starts on a board of this height: a position, `FROM_SKY` or `NO_START`. */
export function spawnStart(rows: number, height: number, piece: number, afterClear: boolean): number {
  return height <= OPEN_SKY_HEIGHT ? FROM_SKY : spawnPosition(rows, piece, afterClear);
}

export function spawnPosition(rows: number, piece: number, afterClear: boolean): number {
  lendPosition(rows);
  const y = spawnY(GAME, piece, afterClear);
  return y === BLOCKED ? NO_START : packPlacement(0, spawnX(piece), y, LastMove.Other);
}

export function countPlacements(
  rows: number,
  height: number,
  piece: number,
  movement: number,
  start: number,
): number {
  if (start === NO_START) return 0;
  const shapes = shapeCount(piece);
  reach(rows, height, piece, movement, start, shapes);
  const count = countFeet(height, 0, shapes === 2 ? 1 : 0, shapes === 1 ? FULL_ROW : -1);
  return shapes > 2 ? count + countFeet(height, 1, 0, -1) : count;
}

export function listPositions(
  rows: number,
  height: number,
  piece: number,
  movement: number,
  start: number,
  out: number,
): number {
  if (start === NO_START) return 0;
  const shapes = shapeCount(piece);
  const twin = shapes === 2 ? 2 : 0;
  reach(rows, height, piece, movement, start, shapes);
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
  height: number,
  piece: number,
  movement: number,
  spinRule: number,
  start: number,
  out: number,
): number {
  const count = listPositions(rows, height, piece, movement, start, out);
  if (count === 0 || !canSpin(piece, spinRule)) return count;
  if (movement & Movement.HardDropsOnly) {
    // Only a turn before the drop can spin, so the search goes back to what it had then.
    if (start === FROM_SKY) return count;
    beginAt(rows, piece, start);
    steer(piece, movement);
  }
  markSpins(rows, piece, movement, spinRule, start, out, count);
  return count;
}
