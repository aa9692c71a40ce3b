// The game in the public API's terms: the ten playable columns, and rows counted from the floor.

import { BilinesField, BOARD_ROWS, FLOOR_ROWS, MASK_SIDE, WALL_COLUMNS } from "#spec/bilines.ts";
import { WIDTH } from "#spec/rules.ts";
import { Board } from "../engine/board.ts";
import type { Cell } from "../engine/types.ts";
import { type BilinesRules, maskHas } from "./rules.ts";

export function boardOf(rules: BilinesRules): string[] {
  const rows = Array<number>(BOARD_ROWS - FLOOR_ROWS).fill(0);
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0; x < WIDTH; x++) if (rules.isFilled(WALL_COLUMNS + x, FLOOR_ROWS + y)) rows[y] |= 1 << x;
  }
  return new Board(rows).toText();
}

/** Lowest row first, then left to right. */
export function cellsOf(rules: BilinesRules): Cell[] {
  const left = rules.field(BilinesField.Index) - WALL_COLUMNS;
  const bottom = rules.field(BilinesField.Current) - FLOOR_ROWS;
  const cells: Cell[] = [];
  for (let up = 0; up < MASK_SIDE; up++) {
    for (let across = 0; across < MASK_SIDE; across++) {
      if (maskHas(rules.mask, across, up)) cells.push([left + across, bottom + up]);
    }
  }
  return cells;
}
