// Lists of placements. A board here is `BOARD_BYTES` of row masks, empty from `HEIGHT` up.

import { Spin } from "../spec/rules";
import { canSpin, PLACEMENT_BYTES, packPlacement, shapeCount } from "../spec/search";
import { BAND_ROWS, wordOf } from "./band";
import { stackHeight } from "./board";
import { LISTED, Reach } from "./reach";
import { markSpins } from "./spins";
import { firstBitOf, stencilOf } from "./stencils";

/** Adds a placement for each bit of four rows. `origin` is the placement that bit 0 would stand for. */
function append(list: i32, rows: u64, origin: i32): i32 {
  let end = list;
  for (let rest = rows; rest !== 0; rest &= rest - 1, end += PLACEMENT_BYTES) {
    const bit = i32(ctz(rest));
    store<i32>(end, origin + packPlacement(0, bit & 15, bit >> 4, Spin.None));
  }
  return end;
}

function list<B>(rows: i32, height: i32, piece: i32, kicks: i32, out: i32): i32 {
  const reach = changetype<Reach<B>>(LISTED);
  reach.run(rows, height, piece, kicks);
  let end = out;
  for (let rotation = 0, shapes = shapeCount(piece); rotation < shapes; rotation++) {
    const corner = rotation - packPlacement(0, firstBitOf(stencilOf(piece, rotation)), 0, Spin.None);
    for (let index = 0; index * BAND_ROWS <= height; index++) {
      const feet = reach.level(index).feet(rotation, shapes === 2);
      const origin = corner + packPlacement(0, 0, index * BAND_ROWS, Spin.None);
      end = append(end, wordOf(feet, false), origin);
      end = append(end, wordOf(feet, true), origin + packPlacement(0, 0, 4, Spin.None));
    }
  }
  return (end - out) / PLACEMENT_BYTES;
}

/** Writes the placements to `out` without their spins, by rotation, row and column. Returns how many. */
export function listPositions(rows: i32, height: i32, piece: i32, kicks: i32, out: i32): i32 {
  if (ASC_FEATURE_SIMD) return list<v128>(rows, height, piece, kicks, out);
  else return list<u64>(rows, height, piece, kicks, out);
}

/** Writes every placement with its best spin to `out`, which has room for `MAX_PLACEMENTS`. Returns how many. */
export function listPlacements(rows: i32, piece: i32, kicks: i32, spinRule: i32, out: i32): i32 {
  const count = listPositions(rows, stackHeight(rows), piece, kicks, out);
  if (canSpin(piece, spinRule)) markSpins(rows, piece, kicks, spinRule, out, count);
  return count;
}
