// Lists of placements. A board here is `BOARD_BYTES` of row masks, empty from `HEIGHT` up.

import { BLOCKED, spawnY } from "../modern/fit";
import { rule } from "../modern/rules";
import { LastMove } from "../spec/game";
import { spawnX } from "../spec/pieces";
import { Rule } from "../spec/rule-table";
import { Spin } from "../spec/rules";
import {
  AT_SPAWN,
  canSpin,
  FROM_SKY,
  Movement,
  movementOf,
  NO_START,
  OPEN_SKY_HEIGHT,
  PLACEMENT_BYTES,
  packPlacement,
  placementY,
  shapeCount,
} from "../spec/search";
import { BAND_ROWS, wordOf } from "./band";
import { LISTED, Reach } from "./reach";
import { dropStraight, steer, turnHalf } from "./rows";
import { markSpins } from "./spins";
import { firstBitOf, stencilOf } from "./stencils";

/** What each bit of four rows adds to a placement. The entry after them is for no bit at all. */
const BIT_OFFSETS = i32(memory.data(4 * 65, 4));
for (let bit = 0; bit < 64; bit++)
  store<i32>(BIT_OFFSETS + 4 * bit, packPlacement(0, bit & 15, bit >> 4, Spin.None));

/** Writes the placement of the lowest bit, and returns the other bits. @inline */
function writeLowest(at: i32, rows: u64, origin: i32): u64 {
  store<i32>(at, origin + load<i32>(BIT_OFFSETS + 4 * i32(ctz(rows))));
  return rows & (rows - 1);
}

/**
 * Adds a placement for each bit of four rows. `origin` is the placement that bit 0 would stand for. It writes five
 * at a time, needed or not, since that costs less than the processor's wrong guesses at how many there are.
 * @inline
 */
function append(list: i32, rows: u64, origin: i32): i32 {
  let rest = rows;
  let at = list;
  do {
    rest = writeLowest(at, rest, origin);
    rest = writeLowest(at + PLACEMENT_BYTES, rest, origin);
    rest = writeLowest(at + 2 * PLACEMENT_BYTES, rest, origin);
    rest = writeLowest(at + 3 * PLACEMENT_BYTES, rest, origin);
    rest = writeLowest(at + 4 * PLACEMENT_BYTES, rest, origin);
    at += 5 * PLACEMENT_BYTES;
  } while (rest !== 0);
  return list + PLACEMENT_BYTES * i32(popcnt(rows));
}

/** Where a new piece starts on a board of this height: a position, `FROM_SKY` or `NO_START`. @inline */
export function spawnStart(rows: i32, height: i32, rules: i32, piece: i32, afterClear: bool): i32 {
  return height <= OPEN_SKY_HEIGHT ? FROM_SKY : spawnPosition(rows, rules, piece, afterClear);
}

/** Where a new piece comes into play, or `NO_START`. */
export function spawnPosition(rows: i32, rules: i32, piece: i32, afterClear: bool): i32 {
  const y = spawnY(rows, rules, piece, afterClear);
  return y === BLOCKED ? NO_START : packPlacement(0, spawnX(piece), y, LastMove.Other);
}

/** Finds every position that the piece can reach, and leaves them in `LISTED`. */
export function search<B>(rows: i32, height: i32, piece: i32, movement: i32, start: i32): Reach<B> {
  const reach = changetype<Reach<B>>(LISTED);
  const shapes = shapeCount(piece);
  const falls = (movement & Movement.HardDropsOnly) === 0;
  if (start === FROM_SKY) reach.begin(rows, height, piece, shapes, falls);
  else reach.beginAt(rows, height, piece, start);

  if (falls) {
    if (start !== FROM_SKY) reach.spread(rows, piece, movement & Movement.Kicks, shapes, placementY(start));
    reach.finish(piece, movement & Movement.Kicks, shapes);
    while ((movement & Movement.HalfTurns) !== 0 && shapes > 1 && turnHalf(piece, reach.open)) {
      reach.waiting = reach.open;
      reach.finish(piece, movement & Movement.Kicks, shapes);
    }
  } else if (start !== FROM_SKY) {
    steer(piece, movement);
    dropStraight();
  }
  return reach;
}

function list<B>(rows: i32, height: i32, piece: i32, movement: i32, start: i32, out: i32): i32 {
  const reach = search<B>(rows, height, piece, movement, start);
  let end = out;
  for (let rotation = 0, shapes = shapeCount(piece); rotation < shapes; rotation++) {
    const corner = rotation - packPlacement(0, firstBitOf(stencilOf(piece, rotation)), 0, Spin.None);
    for (let index = 0; index * BAND_ROWS <= height; index++) {
      const feet = reach.level(index).feet(rotation, shapes === 2);
      const origin = corner + packPlacement(0, 0, index * BAND_ROWS, Spin.None);
      end = append(end, wordOf(feet, false), origin);
      if (isVector<B>()) end = append(end, wordOf(feet, true), origin + packPlacement(0, 0, 4, Spin.None));
    }
  }
  return i32(u32(end - out) / PLACEMENT_BYTES);
}

/** Writes the placements to `out` without their spins, by rotation, row and column. Returns how many. */
export function listPositions(rows: i32, height: i32, piece: i32, movement: i32, start: i32, out: i32): i32 {
  if (start === NO_START) return 0;
  if (ASC_FEATURE_SIMD) return list<v128>(rows, height, piece, movement, start, out);
  else return list<u64>(rows, height, piece, movement, start, out);
}

/** Writes every placement with its best spin to `out`, which has room for `MAX_PLACEMENTS`. Returns how many. */
export function listPlacements(
  rows: i32,
  height: i32,
  piece: i32,
  movement: i32,
  spinRule: i32,
  start: i32,
  out: i32,
): i32 {
  const count = listPositions(rows, height, piece, movement, start, out);
  if (count === 0 || !canSpin(piece, spinRule)) return count;
  if ((movement & Movement.HardDropsOnly) !== 0) {
    // Only a turn before the drop can spin, so the search goes back to what it had then.
    if (start === FROM_SKY) return count;
    if (ASC_FEATURE_SIMD) changetype<Reach<v128>>(LISTED).beginAt(rows, height, piece, start);
    else changetype<Reach<u64>>(LISTED).beginAt(rows, height, piece, start);
    steer(piece, movement);
  }
  markSpins(rows, piece, movement, spinRule, start, out, count);
  return count;
}

/** The `Movement` bits for a block of rules and the two options of a search. */
export function movementUnder(rules: i32, halfTurns: i32, hardDropsOnly: i32): i32 {
  return movementOf(rule(rules, Rule.Kicks), halfTurns, hardDropsOnly);
}

/** A piece's moves in a game, as the bot, a batch and a tree all list them. `start` may be `AT_SPAWN`. @inline */
export function listMoves(
  rows: i32,
  height: i32,
  rules: i32,
  movement: i32,
  piece: i32,
  start: i32,
  afterClear: bool,
  out: i32,
): i32 {
  const from = start === AT_SPAWN ? spawnStart(rows, height, rules, piece, afterClear) : start;
  return listPlacements(rows, height, piece, movement, rule(rules, Rule.Spins), from, out);
}
