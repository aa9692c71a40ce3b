// The layout and rules of a BiLines game. Unlike a modern row, a row here has column 0 in its top bit,
// as the piece masks do.

import { MAX_COUNT } from "./rules";

/** The bytes "BFB", then the version of this layout. */
export const BILINES_KIND = 0x424642;
export const BILINES_VERSION = 1;
export const BILINES_FORMAT = BILINES_KIND | (BILINES_VERSION << 24);

export const BOARD_COLUMNS = 16;
export const BOARD_ROWS = 25;
export const WALL_COLUMNS = 3;
export const FLOOR_ROWS = 3;
export const SOLID_ROW = 0xffff;
/** An empty row. */
export const WALLS = 0xe007;

export const MASK_SIDE = 4;
export const MAX_INDEX = BOARD_COLUMNS - MASK_SIDE;
export const SPAWN_INDEX = 6;
export const SPAWN_CURRENT = 20;
/** A piece that settles with `Current` here or higher loses the game. */
export const LOSING_CURRENT = 19;

// Points are multiplied by the level.
export const POINTS_PER_CELL = 1;
export const POINTS_PER_PAIR = 100;
export const LINES_PER_LEVEL = 10;

/** A power of two, so that a counter's low bits can choose. */
export const BILINES_PIECES = 8;
const MOST_TURNS = 4;

// biome-ignore format: one piece a line
const MASKS = [
  0x2664, 0x0e70, 0, 0,           // the original's six cells
  0x0004, 0, 0, 0,                // one cell
  0x0006, 0x0044, 0, 0,           // two in a line
  0x0046, 0x0064, 0x0062, 0x0026, // three in a corner
  0x00e4, 0x04c4, 0x04e0, 0x0464, // T
  0x00e8, 0x0c44, 0x02e0, 0x0446, // L
  0x00e6, 0x04cc, 0x0ce0, 0x0664, // P
  0x000e, 0x0444, 0, 0,           // three in a line
];

/** A 4×4 mask with its top bit at the top left, or 0 past the piece's last turn. Turns run clockwise. */
export function storedMask(piece: i32, turn: i32): i32 {
  return turn < MOST_TURNS ? MASKS[piece * MOST_TURNS + turn] : 0;
}

export enum BilinesStatus {
  Ready,
  Playing,
  Lost,
}

/** The signed 32-bit words that open the block. None is negative. */
export enum BilinesField {
  Format,
  Status,
  Piece,
  /** Which of the piece's stored masks is in play. */
  Turn,
  /** The mask's left column. */
  Index,
  /** The mask's bottom row. */
  Current,
  Score,
  Level,
  /** Rows cleared: two a pair. */
  Lines,
  /** Pieces settled. */
  Pieces,
  /** Bit y is set if row y cleared when the last piece settled. */
  ClearedRows,
}
export const BILINES_FIELD_COUNT = BilinesField.ClearedRows + 1;

/** The byte offset of the rows: 16 bits each, the floor first, and empty rows on past the top. */
export const BILINES_ROWS = 48;
export const BILINES_PADDED_ROWS = 40;
export const BILINES_BYTES = BILINES_ROWS + 2 * BILINES_PADDED_ROWS;

/** The greatest value that a field may hold. */
export function bilinesFieldMax(field: i32): i32 {
  switch (field) {
    case BilinesField.Status:
      return BilinesStatus.Lost;
    case BilinesField.Piece:
      return BILINES_PIECES - 1;
    case BilinesField.Index:
      return MAX_INDEX;
    case BilinesField.Current:
      return SPAWN_CURRENT;
    default:
      return MAX_COUNT;
  }
}

/** What row `y` of an empty board holds. */
export function emptyRow(y: i32): i32 {
  return y < FLOOR_ROWS ? SOLID_ROW : WALLS;
}

/** Takes a bit for each full row, and keeps those with a full row next above. The floor is in no pair. */
export function pairStarts(fullRows: i32): i32 {
  return fullRows & (fullRows >>> 1) & (-1 << FLOOR_ROWS);
}

/** Takes a bit for each full row, and returns those that clear: pairs within the scan, from the lowest up. */
export function rowsToClear(fullRows: i32, current: i32): i32 {
  const scanned = ((1 << (MASK_SIDE + 1)) - 1) << current;
  let starts = pairStarts(fullRows & (scanned >> 1));
  let cleared = 0;
  while (starts !== 0) {
    cleared |= 3 * (starts & -starts);
    starts &= ~cleared;
  }
  return cleared;
}
