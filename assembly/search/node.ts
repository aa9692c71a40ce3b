// A position in a search: a board, and what the locks that led to it have left behind. The bot and the tree both
// play on these.

import { rowsAt, stamp } from "../board/collision";
import { clearRows } from "../board/full-rows";
import { attackOf, cancellingPower, isDifficult, rampAt } from "../modern/attack";
import { saturate } from "../modern/fields";
import { rule } from "../modern/rules";
import { heightOf, maskOf, shapeEntry } from "../modern/shapes";
import { coloursAt, rowAt } from "../modern/stack";
import { COLOUR_BITS } from "../spec/game";
import { RuleSwitch } from "../spec/rule-table";
import { HEIGHT, VISIBLE_HEIGHT } from "../spec/rules";
import { placementRotation, placementSpin, placementX, placementY } from "../spec/search";
import { BOARD_BYTES, copyBoard, fullRowBits } from "./board";

const COLOUR_MASK = (1 << COLOUR_BITS) - 1;
const STATE_BYTES = 32;
export const NODE_BYTES = BOARD_BYTES + STATE_BYTES;

/** It follows the rows, so that a node's address is also that of its board. A search may add 8 bytes of its own. */
@unmanaged
export class NodeState {
  /** Bit y is set if row y holds garbage. */
  garbage!: u64;
  combo!: i32;
  chain!: i32;
  /** Lines that have yet to rise. */
  incoming!: u16;
  /** The last lock's attack, and the rows that it cleared. */
  attack!: u16;
  lines!: u8;
  /** The rows up to the highest filled cell. */
  height!: u8;
  /** Lines that have risen. Their holes are unknown, so they count as height and are not on the board. */
  risen!: u16;
}

/** @inline */
export function stateOf(node: i32): NodeState {
  return changetype<NodeState>(node + BOARD_BYTES);
}

export function copyNode(to: i32, from: i32): void {
  copyBoard(to, from);
  store<u64>(to, load<u64>(from, BOARD_BYTES), BOARD_BYTES);
  store<u64>(to, load<u64>(from, BOARD_BYTES + 8), BOARD_BYTES + 8);
  store<u64>(to, load<u64>(from, BOARD_BYTES + 16), BOARD_BYTES + 16);
  store<u64>(to, load<u64>(from, BOARD_BYTES + 24), BOARD_BYTES + 24);
}

export function rowOf(rows: i32, y: i32): i32 {
  return load<u16>(rows + (y << 1));
}

/** Whether a piece that locks with its lowest cell in this row loses the game, and so clears nothing. @inline */
export function locksOut(rules: i32, y: i32): bool {
  return y >= VISIBLE_HEIGHT && rule(rules, RuleSwitch.LockOut) !== 0;
}

/** `cleared` has a bit for each full row from `y` up. Returns whether any held garbage. */
function removeRows(node: i32, y: i32, cleared: i32): bool {
  const state = stateOf(node);
  clearRows<u16>(node + 2 * y, state.height - y, cleared);
  let height = i32(state.height) - popcnt(cleared);
  while (height > 0 && rowOf(node, height - 1) === 0) height--;
  state.height = u8(height);

  const heldGarbage = (i32(state.garbage >> y) & cleared) !== 0;
  for (let above = 31 - clz(cleared); above >= 0; above--) {
    const below = (u64(1) << (y + above)) - 1;
    if ((cleared >> above) & 1) state.garbage = (state.garbage & below) | ((state.garbage >> 1) & ~below);
  }
  return heldGarbage;
}

/** Locks a piece that fits. Some rules depend on the game's `time`, and on its `pieces` and lines `sent` so far. @inline */
export function lockPiece(
  node: i32,
  rules: i32,
  piece: i32,
  placement: i32,
  time: i32,
  pieces: i32,
  sent: i32,
): void {
  const state = stateOf(node);
  const y = placementY(placement);
  const shape = shapeEntry(piece, placementRotation(placement));
  stamp(node, y, maskOf(shape) << placementX(placement));
  state.height = u8(max(i32(state.height), y + heightOf(shape)));
  const cleared = fullRowBits(rowsAt(node, y));
  if (cleared === 0 || locksOut(rules, y)) {
    state.lines = 0;
    state.attack = 0;
    state.combo = 0;
    return;
  }
  const clearsGarbage = removeRows(node, y, cleared);
  const lines = popcnt(cleared);
  const spin = placementSpin(placement);
  const perfect = (i32(state.height) | state.risen) === 0;
  const ramp = rampAt(rules, time);
  const attack = attackOf(rules, lines, spin, perfect, clearsGarbage, state.combo, state.chain, ramp);
  const cancelled = cancellingPower(rules, attack, state.incoming, pieces, sent);
  state.lines = u8(lines);
  state.attack = u16(attack);
  state.combo = saturate(i64(state.combo) + 1);
  state.chain = isDifficult(rules, lines, spin, perfect) ? saturate(i64(state.chain) + 1) : 0;
  state.incoming = u16(max(i32(state.incoming) - cancelled, 0));
}

/** For a node's `garbage`: the rows of a game, or of a setup block, that have a cell with no colour. */
export function garbageRowsOf(game: i32): u64 {
  let rows: u64 = 0;
  for (let y = 0; y < HEIGHT; y++) {
    let cells = rowAt(game, y);
    while (cells !== 0 && ((coloursAt(game, y) >> (COLOUR_BITS * ctz(cells))) & COLOUR_MASK) !== 0)
      cells &= cells - 1;
    rows |= u64(cells !== 0) << y;
  }
  return rows;
}
