// The simple player of the benchmarks and the tests, so that they run on the boards and buttons of real games.

import { Field } from "#spec/game.ts";
import { ROTATION_COUNT } from "#spec/pieces.ts";
import { FULL_ROW, QUAD, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { type PieceLocation, shapeBits } from "../engine/cells.ts";
import type { GameState } from "../engine/game-state.ts";
import type { Button } from "../engine/types.ts";
import { popcnt } from "../twin/board/bits.ts";

const TURNS: readonly Button[][] = [[], ["cw"], ["half"], ["ccw"]];
const WALLS = 1 | (1 << (WIDTH + 1));
const WELL = 1 << (WIDTH - 1);
/** A player who attacks keeps the last column free for an I until the stack is this high. */
const SAFE_HEIGHT = 12;
const ATTACKER_GAP_COST = 40;
const FILLED_WELL_COST = 20;

export function rowsOf(state: GameState): number[] {
  return Array.from({ length: VISIBLE_HEIGHT + 4 }, (_, y) => state.row(y));
}

/** The piece's four rows, moved to its column. */
export function pieceRows(piece: number, { rotation, x }: PieceLocation): number[] {
  const shape = shapeBits(piece, rotation);
  return [
    (shape & 0xf) << x,
    ((shape >> 4) & 0xf) << x,
    ((shape >> 8) & 0xf) << x,
    ((shape >> 12) & 0xf) << x,
  ];
}

export function fitsOn(rows: number[], masks: number[], y: number): boolean {
  for (let up = 0; up < masks.length; up++)
    if (masks[up] > FULL_ROW || rows[y + up] & masks[up]) return false;
  return y >= 0;
}

/** Puts a piece on the rows, or takes it off again. */
function toggle(rows: number[], masks: number[], y: number): void {
  for (let up = 0; up < masks.length; up++) rows[y + up] ^= masks[up];
}

/** Counts the edges between filled and empty cells, and the covered gaps. The columns of `wall` count as filled. */
function untidiness(rows: number[], gapCost = 3, wall = 0): number {
  let cost = 0;
  let above = 0;
  let roof = 0;
  for (let y = rows.length - 1; y >= 0; y--) {
    const row = rows[y] | wall;
    if (row === FULL_ROW) continue;
    const walled = (row << 1) | WALLS;
    cost += popcnt(walled ^ (walled >> 1)) + 2 * popcnt(row ^ above) + gapCost * popcnt(roof & ~row);
    above = row;
    roof |= row;
  }
  return cost + 2 * popcnt(FULL_ROW ^ above);
}

/** While the stack is safe, the well counts as a wall, and only a quad may fill it. */
function attackerCost(after: number[], masks: number[], isSafe: boolean): number {
  if (after.reduce((full, row) => full + Number(row === FULL_ROW), 0) === QUAD) return -Infinity;
  if (!isSafe) return untidiness(after);
  return (
    untidiness(after, ATTACKER_GAP_COST, WELL) + (masks.some((mask) => mask & WELL) ? FILLED_WELL_COST : 0)
  );
}

/** The straight drop of the piece in play that leaves the tidiest stack. With `attacks`, it builds quads too. */
export function chooseDrop(state: GameState, attacks = false): PieceLocation {
  const rows = rowsOf(state);
  const isSafe = rows[SAFE_HEIGHT - 1] === 0;
  let top = rows.length;
  while (top > 0 && rows[top - 1] === 0) top--;
  // The empty rows above these would cost every drop the same.
  rows.length = Math.min(rows.length, top + 5);
  let best = { cost: Infinity, rotation: 0, x: state.field(Field.X), y: 0 };
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    for (let x = 0; x < WIDTH; x++) {
      let y = Math.min(top, VISIBLE_HEIGHT - 3);
      const masks = pieceRows(state.field(Field.Piece), { rotation, x, y });
      if (!fitsOn(rows, masks, y)) continue;
      while (y > 0 && fitsOn(rows, masks, y - 1)) y--;
      toggle(rows, masks, y);
      const cost = y + (attacks ? attackerCost(rows, masks, isSafe) : untidiness(rows));
      toggle(rows, masks, y);
      if (cost < best.cost) best = { cost, rotation, x, y };
    }
  }
  return best;
}

/** Calls `tap` with the turn and the shifts that bring the piece over its best drop. */
export function steer(state: GameState, tap: (button: Button) => void): void {
  const { rotation, x } = chooseDrop(state);
  TURNS[rotation].forEach(tap);
  const across = x - state.field(Field.X);
  for (let shift = Math.abs(across); shift > 0; shift--) tap(across < 0 ? "left" : "right");
}
