// How much a placement can be hoped to change a learned score, by the cells around it. The search skips those that
// could not reach its beam, which are about two in three.

import { rowsAt } from "../board/collision";
import { maskOf, shapeEntry } from "../modern/shapes";
import { EACH_ROW } from "../search/board";
import { rowOf } from "../search/node";
import { NET_MARGINS, NET_PRUNING_KEYS } from "../spec/network";
import { PIECE_COUNT, ROTATION_COUNT } from "../spec/pieces";
import { FULL_ROW, WIDTH } from "../spec/rules";
import { placementRotation, placementX, placementY } from "../spec/search";
import { NETWORK } from "./value";

/** A margin counts in so many of a score's units. */
export const MARGIN_STEP = 32;
const WALLS: u64 = EACH_ROW | (EACH_ROW << (WIDTH + 1));
const MIXER: u64 = 0x9e3779b97f4a7c15;

/** For each shape, moved one row up and one column right: the cells that touch it. */
const BORDERS = i32(memory.data(8 * PIECE_COUNT * ROTATION_COUNT, 8));
for (let shape = 0; shape < PIECE_COUNT * ROTATION_COUNT; shape++) {
  const cells = maskOf(shapeEntry(shape >> 2, shape & 3)) << 17;
  store<u64>(BORDERS + 8 * shape, ((cells << 1) | (cells >> 1) | (cells << 16) | (cells >> 16)) & ~cells);
}

/** @inline */
export function pruningKey(rows: i32, piece: i32, placement: i32): i32 {
  const y = placementY(placement);
  const shape = piece * ROTATION_COUNT + placementRotation(placement);
  const floor = y > 0 ? rowOf(rows, y - 1) : FULL_ROW;
  const around = ((((rowsAt(rows, y) << 16) | u64(floor)) << 1) | WALLS) >> placementX(placement);
  const touching = around & load<u64>(BORDERS + 8 * shape);
  return i32(((touching | (u64(shape) << 8)) * MIXER) >> (64 - ctz(NET_PRUNING_KEYS)));
}

/** @inline */
export function marginOf(key: i32): i32 {
  return MARGIN_STEP * i32(load<i8>(NETWORK + NET_MARGINS + key));
}

/** The changes of score that training has seen for a key. */
@unmanaged
export class Changes {
  count!: f64;
  sum!: f64;
  squares!: f64;
}
export const CHANGES_BYTES = 24;

/** Training sets this to the address of a `Changes` for each key. While it is not 0, nothing is pruned. */
export let survey = 0;

export function setSurvey(address: i32): void {
  survey = address;
}

export function noteChange(key: i32, change: i32): void {
  const changes = changetype<Changes>(survey + key * CHANGES_BYTES);
  // One disaster should not make a placement's outcome look uncertain.
  const limited = f64(min(max(change, -3000), 1000));
  changes.count += 1;
  changes.sum += limited;
  changes.squares += limited * limited;
}
