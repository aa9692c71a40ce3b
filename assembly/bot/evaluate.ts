// What a lock earns, and how promising a position is, by the hand-named weights.

import { rowsAt, stamp } from "../board/collision";
import { clearRows } from "../board/full-rows";
import { rule } from "../modern/rules";
import { BOARD_BYTES, copyBoard, EACH_ROW, FULL_ROWS } from "../search/board";
import { rowOf } from "../search/node";
import { columnHeight, lowestColumn, openAt, traceSkyline } from "../search/skyline";
import { findSlot, NO_SLOT, slotClears, slotMask, slotY } from "../search/slots";
import { Weight } from "../spec/bot-weights";
import { Piece } from "../spec/pieces";
import { Rule, surgeOf } from "../spec/rule-table";
import { FULL_ROW, QUAD, SPAWN_Y, Spin, VISIBLE_HEIGHT, WIDTH } from "../spec/rules";
import { RULES, weight } from "./block";
import { lineOf, risingNext } from "./play";

/** Above this many rows, the stack is a risk. */
const SAFE_HEIGHT = VISIBLE_HEIGHT / 2;
/** A larger attack is worth no more, so that no score overflows. */
export const MOST_ATTACK = 1000;
const SAFE_SPAWN_HEIGHT = SPAWN_Y - 6;
const DEEPEST_WELL = 3 * QUAD;
/** The walls of rows that have been moved one bit up. */
const WALLS: u64 = EACH_ROW | (EACH_ROW << (WIDTH + 1));
const BOUNDARIES: u64 = FULL_ROWS | (FULL_ROWS << 1);
/** Four empty rows change between filled and empty this often, at the walls. */
const EMPTY_TRANSITIONS = 8;

/** The board as it would be after the T-spins that it has ready. */
const SPUN = i32(memory.data(BOARD_BYTES, 16));

function count(cells: u64): i32 {
  return i32(popcnt(cells));
}

function squareAbove(height: i32, safe: i32): i32 {
  const excess = max(height - safe, 0);
  return excess * excess;
}

function scoreDanger(heights: u64, height: i32, garbage: i32): i32 {
  const left = max(columnHeight(heights, 3), columnHeight(heights, 4));
  const right = max(columnHeight(heights, 5), columnHeight(heights, 6));
  return (
    squareAbove(height + garbage, SAFE_HEIGHT) * weight(Weight.Danger) +
    squareAbove(max(left, right) + garbage, SAFE_SPAWN_HEIGHT) * weight(Weight.SpawnDanger)
  );
}

/** Everything under the skyline, four rows at a time. */
function scoreInside(rows: i32, height: i32, heights: u64): i32 {
  let holeCount = 0;
  let overhangs = 0;
  let holeRows = 0;
  let cover = 0;
  let transitions = 0;
  let topHole = -1;
  let holesBelow: u64 = 0;
  for (let y = 0; y < height; y += 4) {
    const filled = rowsAt(rows, y);
    const open = openAt(y);
    const holes = (filled | open) ^ FULL_ROWS;
    holeCount += count(holes);
    overhangs += count(holes & (((open << 1) & (open << 2)) | ((open >> 1) & (open >> 2))));
    holeRows += count((holes + FULL_ROWS) & ~FULL_ROWS);
    topHole = select(16 * y + 63 - i32(clz(holes)), topHole, holes !== 0);

    let buried = holes | (holes << 16);
    buried |= (buried << 32) | holesBelow;
    holesBelow = (buried >> 48) * EACH_ROW;
    cover += count(filled & buried);

    const walled = (filled << 1) | WALLS;
    transitions += count((walled ^ (walled >> 1)) & BOUNDARIES) - EMPTY_TRANSITIONS;
  }
  const topCover = topHole < 0 ? 0 : columnHeight(heights, topHole & 15) - (topHole >> 4) - 1;
  return (
    (holeCount - overhangs) * weight(Weight.Cavity) +
    overhangs * weight(Weight.Overhang) +
    holeRows * weight(Weight.HoleRow) +
    cover * weight(Weight.Cover) +
    topCover * weight(Weight.TopCover) +
    transitions * weight(Weight.Transition)
  );
}

function scoreSteps(heights: u64, well: i32): i32 {
  let steps = 0;
  let squares = 0;
  let previous = columnHeight(heights, i32(well === 0));
  for (let x = 1; x < WIDTH; x++) {
    const height = select(previous, columnHeight(heights, x), x === well);
    const step = height - previous;
    steps += abs(step);
    squares += step * step;
    previous = height;
  }
  return steps * weight(Weight.Step) + squares * weight(Weight.StepSquared);
}

function scoreWell(rows: i32, heights: u64, well: i32): i32 {
  const floor = columnHeight(heights, well);
  const ready = FULL_ROW ^ (1 << well);
  let depth = 0;
  while (depth < DEEPEST_WELL && rowOf(rows, floor + depth) === ready) depth++;
  if (depth === 0) return 0;
  return (
    min(depth, QUAD) * weight(Weight.WellDepth) +
    max(depth - QUAD, 0) * weight(Weight.WellReserve) +
    weight(Weight.Well0 + min(well, WIDTH - 1 - well))
  );
}

function scoreChain(chain: i32): i32 {
  if (chain === 0) return 0;
  const surge = surgeOf(chain, rule(RULES, Rule.SurgeChain));
  return (
    weight(Weight.BackToBack) +
    (surge > 0 ? surge * weight(Weight.Surge) : (chain - 1) * weight(Weight.ChainLink))
  );
}

function clearWeight(lines: i32, spin: i32): i32 {
  if (spin === Spin.Mini) return weight(Weight.Mini) + (lines - 1) * weight(Weight.MiniLine);
  return weight((spin === Spin.Full ? Weight.Spin1 : Weight.Clear1) + lines - 1);
}

/** For the lock that led from `parent` to `node`. @inline */
export function rewardOf(parent: i32, node: i32, piece: i32, spin: i32): i32 {
  const state = lineOf(node);
  let reward = max(i32(state.height) + state.risen - SAFE_HEIGHT, 0) * weight(Weight.Lingering);
  if (piece === Piece.T && (state.lines === 0 || spin !== Spin.Full)) reward += weight(Weight.WastedT);
  if (state.lines === 0) return reward;
  if (lineOf(parent).chain > 0 && state.chain === 0) reward += weight(Weight.ChainBroken);
  return (
    reward + min(i32(state.attack), MOST_ATTACK) * weight(Weight.Attack) + clearWeight(state.lines, spin)
  );
}

export function evaluate(node: i32): i32 {
  const state = lineOf(node);
  let rows = node;
  let height = i32(state.height);
  let heights = traceSkyline(rows, height);
  let score = scoreDanger(heights, height, state.risen + risingNext(state));
  score += scoreChain(state.chain) + state.combo * weight(Weight.Combo);
  if (state.spare === Piece.T) score += weight(Weight.HeldT);
  if (state.spare === Piece.I) score += weight(Weight.HeldI);

  // A finished slot looks like a hole, so the board is judged by what the spin would leave.
  for (let spins = state.spare === Piece.T ? 2 : 1; spins > 0; spins--) {
    const slot = findSlot(rows, height);
    if (slot === NO_SLOT) break;
    const cleared = slotClears(rows, slot);
    const lines = popcnt(cleared);
    score += weight(Weight.Slot0 + lines);
    if (lines < 2) break;
    copyBoard(SPUN, rows);
    rows = SPUN;
    stamp(rows, slotY(slot), slotMask(slot));
    clearRows<u16>(rows + 2 * slotY(slot), height - slotY(slot), cleared);
    height -= lines;
    heights = traceSkyline(rows, height);
  }

  const well = lowestColumn(heights);
  score += height * weight(Weight.Height) + scoreInside(rows, height, heights);
  return score + scoreSteps(heights, well) + scoreWell(rows, heights, well);
}
