// The game itself, which lives in the core: calls into it, reads of its memory, and its board in the public form.

import { SETUP_ADDRESS } from "#spec/abi.ts";
import {
  BILINES_BYTES,
  BILINES_ROWS,
  BilinesField,
  BilinesStatus,
  BOARD_COLUMNS,
  BOARD_ROWS,
  FLOOR_ROWS,
  MASK_SIDE,
  SOLID_ROW,
  storedMask,
  WALL_COLUMNS,
  WALLS,
} from "#spec/bilines.ts";
import { MAX_COUNT, WIDTH } from "#spec/rules.ts";
import { objectWith, wholeNumber } from "../engine/arguments.ts";
import { Board } from "../engine/board.ts";
import type { Core } from "../engine/core.ts";
import type { SlotPool } from "../engine/pool.ts";
import type { Cell } from "../engine/types.ts";

/** Whether a mask has a cell this many columns from its left and rows from its bottom. */
export function maskHas(mask: number, across: number, up: number): boolean {
  return ((mask >> (MASK_SIDE * up + MASK_SIDE - 1 - across)) & 1) === 1;
}

function columnBit(column: number): number {
  return 1 << (BOARD_COLUMNS - 1 - column);
}

export class BilinesRules {
  private readonly core: Core;
  private readonly handle: number;

  /** `rows` are 16-bit words from the floor up. */
  constructor(
    private readonly pool: SlotPool,
    rows: readonly number[],
  ) {
    const slot = pool.claim(({ exports, halves }) => {
      halves.set(rows, ((exports.bilinesSetup() + BILINES_ROWS) >> 1) + FLOOR_ROWS);
      return exports.bilinesCreate();
    });
    this.core = slot.core;
    this.handle = slot.handle;
  }

  field(field: BilinesField): number {
    return this.core.words[(this.handle >> 2) + field];
  }

  get inPlay(): boolean {
    return this.field(BilinesField.Status) === BilinesStatus.Playing;
  }

  /** The mask of the piece in play, or 0. */
  get mask(): number {
    return this.inPlay ? storedMask(this.field(BilinesField.Piece), this.field(BilinesField.Turn)) : 0;
  }

  isFilled(column: number, row: number): boolean {
    return (this.core.halves[((this.handle + BILINES_ROWS) >> 1) + row] & columnBit(column)) !== 0;
  }

  start(counter: number): void {
    this.core.exports.bilinesStart(this.handle, counter);
  }

  shift(direction: -1 | 1): number {
    return this.core.exports.bilinesShift(this.handle, direction);
  }

  rotate(): number {
    return this.core.exports.bilinesRotate(this.handle);
  }

  fall(counter: number): number {
    return this.core.exports.bilinesFall(this.handle, counter);
  }

  /** A view of the live block, not a copy. */
  bytes(): Uint8Array {
    return this.core.bytes.subarray(this.handle, this.handle + BILINES_BYTES);
  }

  /** Returns 0 or a `Failure`. */
  restore(bytes: Uint8Array): number {
    this.core.bytes.set(bytes, SETUP_ADDRESS);
    return this.core.exports.bilinesRestore(this.handle);
  }

  dispose(): void {
    this.core.exports.bilinesDispose(this.handle);
    this.pool.freed(this.core);
  }
}

function betweenWalls(cells: number): number {
  let row = WALLS;
  for (let x = 0; x < WIDTH; x++) if ((cells >> x) & 1) row |= columnBit(WALL_COLUMNS + x);
  return row;
}

/** Checks a caller's options. The rows are the board's words from the floor up. */
export function parseMachineOptions(options: unknown): { rows: number[]; hiscore: number } {
  const { board = [], hiscore = 0 } = objectWith("options", options, ["board", "hiscore"]);
  const rows = Board.parse(board, BOARD_ROWS - FLOOR_ROWS).rows.map(betweenWalls);
  const pair = rows.findIndex((row, y) => row === SOLID_ROW && rows[y + 1] === SOLID_ROW);
  if (pair >= 0) {
    const lower = rows.length - pair;
    throw new RangeError(`board rows ${lower - 1} and ${lower} are both full; no two adjacent rows may be`);
  }
  return { rows, hiscore: wholeNumber("hiscore", hiscore, 0, MAX_COUNT) };
}

/** The ten playable columns, as the public API has them. */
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
