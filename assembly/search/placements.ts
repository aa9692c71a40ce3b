// Placements, read off the planes. A board here is `BOARD_BYTES` of row masks, empty from `HEIGHT` up.

import { Spin } from "../spec/rules";
import { PLACEMENT_BYTES, packPlacement, shapeCount } from "../spec/search";
import { bandBytes, countBits, down, or, without } from "./band";
import { stackHeight } from "./board";
import { aliasOf, stencilOf } from "./fits";
import { planeOf, REACHED, ROW_BYTES } from "./planes";
import { reach } from "./reach";
import { canSpin, markSpins } from "./spins";

function reachedAt<B>(at: i32, plane: i32, alias: i32): B {
  return or(load<B>(plane + at, REACHED), load<B>(alias + at, REACHED));
}

/** Each upright run of reached positions ends in one placement, so it is enough to count their tops. */
function countRuns<B>(top: i32, piece: i32): i32 {
  let count = 0;
  for (let rotation = 0, shapes = shapeCount(piece); rotation < shapes; rotation++) {
    const plane = planeOf(rotation);
    const alias = aliasOf(stencilOf(piece, rotation));
    let above = reachedAt<B>(top, plane, alias);
    count += popcnt<i32>(load<u16>(plane + top, REACHED));
    for (let at = top - bandBytes<B>(); at >= 0; at -= bandBytes<B>()) {
      const reached = reachedAt<B>(at, plane, alias);
      count += countBits(without(reached, down(reached, above)));
      above = reached;
    }
  }
  return count;
}

export function countPlacements(rows: i32, height: i32, piece: i32, kicks: i32): i32 {
  if (ASC_FEATURE_SIMD) return countRuns<v128>(reach<v128>(rows, height, piece, kicks), piece);
  return countRuns<u64>(reach<u64>(rows, height, piece, kicks), piece);
}

/** Writes the placements to `out` without their spins, by rotation, row and column. Returns how many. */
export function listPositions(rows: i32, height: i32, piece: i32, kicks: i32, out: i32): i32 {
  if (ASC_FEATURE_SIMD) reach<v128>(rows, height, piece, kicks);
  else reach<u64>(rows, height, piece, kicks);
  let end = out;
  for (let rotation = 0, shapes = shapeCount(piece); rotation < shapes; rotation++) {
    const plane = planeOf(rotation);
    const alias = aliasOf(stencilOf(piece, rotation));
    let below: u64 = 0;
    for (let y = 0; y <= height; y += 4) {
      const reached = reachedAt<u64>(y * ROW_BYTES, plane, alias);
      for (
        let resting = reached & ~((reached << 16) | (below >> 48));
        resting !== 0;
        resting &= resting - 1
      ) {
        const bit = i32(ctz(resting));
        store<i32>(end, packPlacement(rotation, bit & 15, y + (bit >> 4), Spin.None));
        end += PLACEMENT_BYTES;
      }
      below = reached;
    }
  }
  return (end - out) / PLACEMENT_BYTES;
}

/** Writes every placement with its best spin to `out`, which has room for `MAX_PLACEMENTS`. Returns how many. */
export function listPlacements(rows: i32, piece: i32, kicks: i32, spinRule: i32, out: i32): i32 {
  const count = listPositions(rows, stackHeight(rows), piece, kicks, out);
  if (canSpin(piece, spinRule)) markSpins(rows, piece, kicks, spinRule, out, count);
  return count;
}
