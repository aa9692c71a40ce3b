// What the network sees. Every input is 0 or 1, and about 60 are 1 for a position, so a position is a list of those.
// Trained weights depend on every number here: after a change, raise `NETWORK_FORMAT` and train again.

import { rowsAt } from "../board/collision";
import { EACH_ROW, FULL_ROWS } from "../search/board";
import { NodeState, rowOf, stateOf } from "../search/node";
import { columnHeight, HEIGHT_BITS, openAt, traceSkyline } from "../search/skyline";
import { findSlot, NO_SLOT, slotClears } from "../search/slots";
import { NET_INPUTS } from "../spec/network";
import { PIECE_COUNT } from "../spec/pieces";
import { PRESET_COUNT, Preset } from "../spec/rule-table";
import { FULL_ROW, QUAD, WIDTH } from "../spec/rules";

const HEIGHTS = 22;
const STEP_KINDS = 9;
const ROWS_SEEN = 24;
const HOLES_SEEN = 4;
const WAITS = 16;

// The first input of each group.
/** Two steps of the skyline in a row, at each place. */
const STEPS = 0;
const COLUMNS = STEPS + (WIDTH - 2) * STEP_KINDS * STEP_KINDS;
/** A row with one gap of one, two or three cells, by the cells around it; and any other row. */
const GAP_1 = COLUMNS + WIDTH * HEIGHTS;
const GAP_2 = GAP_1 + 256;
const GAP_3 = GAP_2 + 512;
const GAPS = GAP_3 + 256;
/** Each of the highest holes: the way into it, its column and its turn to be dug out. */
const HOLE_SHAPE = GAPS + 96;
const HOLE_COLUMN = HOLE_SHAPE + 256;
const HOLE_RANK = HOLE_COLUMN + WIDTH * 6;
const HOLES = HOLE_RANK + HOLES_SEEN * 8;
const TRANSITIONS = HOLES + 16;
const WELL = TRANSITIONS + 32;
const T_SLOT = WELL + WIDTH * 9;
const DANGER = T_SLOT + 8;
const RISEN = DANGER + 28;
const INCOMING = RISEN + 13;
const SPARE = INCOMING + 17;
/** A stack of four rows or fewer is seen in full, half a row at a time, since a perfect clear depends on every cell. */
const LOW_ROWS = SPARE + PIECE_COUNT + 1;
/** How soon each piece comes. */
const WAIT = LOW_ROWS + QUAD * 64;
/** The groups from here on are worth something else under each preset, so each has its own. */
const BY_PRESET = WAIT + PIECE_COUNT * WAITS;
const GARBAGE = 1;
const CHAIN = GARBAGE + 16;
const COMBO = CHAIN + 16;
/** The pairs of cells in a low stack, with holes and without. */
const CELLS = COMBO + 13;
const PRESET_INPUTS = CELLS + 2 * 28;
/** With so few previews a player must be more careful. For each preset, this stands in for its first input. */
export const FEW_PREVIEWS = 3;
const SHORT_SIGHT = BY_PRESET + PRESET_COUNT * PRESET_INPUTS;
if (SHORT_SIGHT + PRESET_COUNT * FEW_PREVIEWS > NET_INPUTS) ERROR("NET_INPUTS is too small");

export const MOST_INPUTS = 96;
export const OUTLOOK_INPUTS = PIECE_COUNT + 1;

/** A row moved one bit up, between two walls. */
const WALLS = 1 | (1 << (WIDTH + 1));
const BOUNDARIES: u64 = FULL_ROWS | (FULL_ROWS << 1);
const EMPTY_TRANSITIONS = 8;

/** How a row's input is worked out: a sum of the cells near its gap, each masked and scaled, so that nothing branches. */
@unmanaged
class RowKind {
  first!: u16;
  coveredScale!: u16;
  mostCovered!: u8;
  x!: u8;
  aboveMask!: u8;
  belowMask!: u8;
  belowScale!: u8;
  roofMask!: u8;
  roofScale!: u8;
}

const ROW_KIND_BYTES = 16;
const ROW_KINDS = i32(memory.data((FULL_ROW + 1) * ROW_KIND_BYTES, 16));

/** @inline */
function kindOf(row: i32): RowKind {
  return changetype<RowKind>(ROW_KINDS + row * ROW_KIND_BYTES);
}

function describeRow(row: i32): void {
  const kind = kindOf(row);
  const empty = row ^ FULL_ROW;
  const width = popcnt(empty);
  const gaps = popcnt(empty & ~(empty << 1));
  if (gaps !== 1 || width > 3) {
    kind.first = u16(GAPS + 4 * (3 * (min(width, 9) - 2) + min(gaps, 3) - 1));
    kind.mostCovered = 3;
    kind.coveredScale = 1;
    return;
  }
  // Bit 0 is the column left of the gap.
  const within = ((1 << width) - 1) << 1;
  const around = (4 << width) - 1;
  kind.first = u16(width === 1 ? GAP_1 : width === 2 ? GAP_2 : GAP_3);
  kind.x = u8(ctz(empty));
  kind.aboveMask = u8(around);
  kind.belowMask = u8(within);
  kind.belowScale = u8(i32(2) << width);
  if (width === 3) return;
  kind.roofMask = u8(width === 1 ? around : within);
  kind.roofScale = u8(16 * width);
  kind.mostCovered = 1;
  kind.coveredScale = u16(128 * width);
}
for (let row = 0; row < FULL_ROW; row++) describeRow(row);

/** Adds an input to a list of 32-bit words, and returns its new end. @inline */
function add(end: i32, input: i32): i32 {
  store<i32>(end, input);
  return end + 4;
}

/** @inline */
function walledRow(rows: i32, y: i32): i32 {
  return (rowOf(rows, y) << 1) | WALLS;
}

/** @inline */
function stepKind(step: i32): i32 {
  return min(max(step + (STEP_KINDS >> 1), 0), STEP_KINDS - 1);
}

/** @inline */
function addSkyline(list: i32, rows: i32, heights: u64, risen: i32): i32 {
  let left = columnHeight(heights, 0);
  let end = add(list, COLUMNS + min(left + risen, HEIGHTS - 1));
  let lowest = left << 4;
  let rest = heights;
  for (let x = 1, lastStep = 0; x < WIDTH; x++) {
    rest >>= HEIGHT_BITS;
    const height = columnHeight(rest, 0);
    const step = stepKind(height - left);
    end = add(end, COLUMNS + x * HEIGHTS + min(height + risen, HEIGHTS - 1));
    if (x > 1) end = add(end, STEPS + ((x - 2) * STEP_KINDS + lastStep) * STEP_KINDS + step);
    lowest = min(lowest, (height << 4) | x);
    left = height;
    lastStep = step;
  }
  const well = lowest & 15;
  let depth = 0;
  while (depth < 8 && rowOf(rows, (lowest >> 4) + depth) === (FULL_ROW ^ (1 << well))) depth++;
  return add(end, WELL + 9 * well + depth);
}

/** @inline */
function addRows(list: i32, rows: i32, height: i32): i32 {
  let end = list;
  let below = -1;
  let here = walledRow(rows, 0);
  let above = walledRow(rows, 1);
  for (let y = 0, top = min(height, ROWS_SEEN); y < top; y++) {
    const roof = walledRow(rows, y + 2);
    const row = (here >> 1) & FULL_ROW;
    const kind = kindOf(row);
    const x = i32(kind.x);
    const covered = popcnt(~(row | i32(openAt(y))) & FULL_ROW);
    end = add(
      end,
      i32(kind.first) +
        ((above >> x) & kind.aboveMask) +
        ((below >> x) & kind.belowMask) * kind.belowScale +
        ((roof >> x) & kind.roofMask) * kind.roofScale +
        min(covered, i32(kind.mostCovered)) * kind.coveredScale,
    );
    below = here;
    here = above;
    above = roof;
  }
  return end;
}

/** From 0 for a filled cell, through a covered one, to 2 and 3 for one or two that are open to the sky. @inline */
function wayIn(empty: i32, open: i32, openBeyond: i32): i32 {
  return (empty & 1) + (open & 1) + (open & openBeyond & 1);
}

/** @inline */
function addHole(list: i32, rows: i32, heights: u64, x: i32, y: i32, rank: i32): i32 {
  const depth = columnHeight(heights, x) - y - 1;
  const empty = ~walledRow(rows, y) >> x;
  const open = ((i32(openAt(y)) & FULL_ROW) << 2) >> x;
  const sides = wayIn(empty, open >> 1, open) + 4 * wayIn(empty >> 2, open >> 3, open >> 4);
  const floor = y === 0 ? 7 : (walledRow(rows, y - 1) >> x) & 7;
  let end = add(list, HOLE_SHAPE + sides + 16 * floor + 128 * i32(depth > 1));
  end = add(end, HOLE_COLUMN + 6 * x + min(depth, 6) - 1);
  return add(end, HOLE_RANK + 8 * rank + min(depth, 8) - 1);
}

/** Everything under the skyline, four rows at a time from the top. @inline */
function addInside(list: i32, node: i32, heights: u64, byPreset: i32): i32 {
  const state = stateOf(node);
  let end = list;
  let holeCount = 0;
  let transitions = 0;
  for (let y = ((i32(state.height) + 3) & ~3) - 4, rank = 0; y >= 0; y -= 4) {
    const filled = rowsAt(node, y);
    const holes = (filled | openAt(y)) ^ FULL_ROWS;
    const walled = (filled << 1) | (EACH_ROW * WALLS);
    holeCount += i32(popcnt(holes));
    transitions += i32(popcnt((walled ^ (walled >> 1)) & BOUNDARIES)) - EMPTY_TRANSITIONS;
    for (let roofed = holes & rowsAt(node, y + 1); roofed !== 0 && rank < HOLES_SEEN; rank++) {
      const cell = 63 - i32(clz(roofed));
      roofed ^= u64(1) << cell;
      end = addHole(end, node, heights, cell & 15, y + (cell >> 4), rank);
    }
  }
  end = add(add(end, HOLES + min(holeCount, 15)), TRANSITIONS + min(transitions >> 1, 31));
  if (state.height > 6 || state.risen !== 0) return end;
  const cells = i32(popcnt(rowsAt(node, 0)) + popcnt(rowsAt(node, 4)));
  // Pieces and rows take an even number of cells, so an odd stack can never be cleared.
  if (cells & 1) return end;
  end = add(end, byPreset + CELLS + cells + i32(holeCount > 0));
  for (let y = 0; y < QUAD && i32(state.height) <= QUAD; y++) {
    const row = rowOf(node, y);
    end = add(add(end, LOW_ROWS + 64 * y + (row & 31)), LOW_ROWS + 64 * y + 32 + (row >> 5));
  }
  return end;
}

/** @inline */
function addCounts(list: i32, state: NodeState, spare: i32, preset: i32, byPreset: i32): i32 {
  const incoming = i32(state.incoming);
  let end = add(list, DANGER + min(i32(state.height) + state.risen + min(incoming, 8), 27));
  if (state.risen !== 0) end = add(end, RISEN + min(i32(state.risen), 12));
  if (incoming !== 0) end = add(end, INCOMING + min(incoming, 16));
  end = add(end, SPARE + spare + 1);
  end = add(end, byPreset + GARBAGE + min(i32(popcnt(state.garbage)), 15));
  end = add(end, byPreset + CHAIN + min(state.chain, preset === Preset.Standard ? 1 : 15));
  return add(end, byPreset + COMBO + min(state.combo, 12));
}

/** Lists a node's inputs as 32-bit words, and returns where they end. `spare` is the held piece, or `NO_PIECE`. */
export function listInputs(node: i32, spare: i32, preset: i32, list: i32): i32 {
  const state = stateOf(node);
  const height = i32(state.height);
  const byPreset = BY_PRESET + preset * PRESET_INPUTS;
  const heights = traceSkyline(node, height);
  let end = addSkyline(list, node, heights, state.risen);
  end = addRows(end, node, height);
  end = addInside(end, node, heights, byPreset);
  const slot = findSlot(node, height);
  if (slot !== NO_SLOT) end = add(end, T_SLOT + popcnt(slotClears(node, slot)) + 4 * (slot & 1));
  return addCounts(end, state, spare, preset, byPreset);
}

/**
 * Lists the `OUTLOOK_INPUTS` that all the nodes of one depth share: the rules, and how soon each piece comes. `known`
 * pieces show at `queue`. `bag` has a bit for each piece left behind them, or is 0 if the player does not know.
 */
export function listOutlook(queue: i32, known: i32, bag: i32, preset: i32, previews: i32, list: i32): void {
  const left = popcnt(bag);
  for (let piece = 0; piece < PIECE_COUNT; piece++) {
    let wait = 0;
    while (wait < known && i32(load<u8>(queue + wait)) !== piece) wait++;
    const shows = wait < min(known, 5);
    if (wait >= known) wait += bag === 0 ? 4 : (bag >> piece) & 1 ? left >> 1 : left + 3;
    store<i32>(list + 4 * piece, WAIT + piece * WAITS + (shows ? wait : min(5 + wait, WAITS - 1)));
  }
  const setting =
    previews < FEW_PREVIEWS
      ? SHORT_SIGHT + preset * FEW_PREVIEWS + previews
      : BY_PRESET + preset * PRESET_INPUTS;
  store<i32>(list + 4 * PIECE_COUNT, setting);
}
