// The seven tetrominoes. x grows right and y grows up; every rotation is derived from the spawn shape.

export enum Piece {
  I,
  O,
  T,
  S,
  Z,
  J,
  L,
}
export const PIECE_COUNT = 7;
export const NO_PIECE = -1;
export const CELLS_PER_PIECE = 4;

/** Rotation states are 0 (spawn), 1 (R), 2 and 3 (L). */
export const ROTATION_COUNT = 4;

/**
 * A piece's cells in its turning box as it spawns: a pair of hexadecimal digits, x and y, for each. It is code and
 * not a table, so that the compiler can work out every shape of a piece that it knows.
 * @inline
 */
function spawnCells(piece: i32): i32 {
  if (piece === Piece.I) return 0x02_12_22_32;
  if (piece === Piece.O) return 0x00_10_01_11;
  if (piece === Piece.T) return 0x01_11_21_12;
  if (piece === Piece.S) return 0x01_11_12_22;
  if (piece === Piece.Z) return 0x11_21_02_12;
  return piece === Piece.J ? 0x01_11_21_02 : 0x01_11_21_22;
}

/** The side of the square in which a piece turns. @inline */
function boxSize(piece: i32): i32 {
  return piece === Piece.I ? 4 : piece === Piece.O ? 2 : 3;
}

/** The column of one of a piece's four cells, within its turning box. */
export function boxCellX(piece: i32, rotation: i32, cell: i32): i32 {
  const along = (spawnCells(piece) >> (28 - 8 * cell - 4 * (rotation & 1))) & 15;
  return rotation < 2 ? along : boxSize(piece) - 1 - along;
}

export function boxCellY(piece: i32, rotation: i32, cell: i32): i32 {
  return boxCellX(piece, (rotation + 1) & 3, cell);
}

/** The empty columns of the turning box to the left of the cells. */
export function boxLeft(piece: i32, rotation: i32): i32 {
  let left = boxSize(piece);
  for (let cell = 0; cell < CELLS_PER_PIECE; cell++) {
    const x = boxCellX(piece, rotation, cell);
    if (x < left) left = x;
  }
  return left;
}

/** The empty rows of the turning box below the cells. */
export function boxBottom(piece: i32, rotation: i32): i32 {
  return boxLeft(piece, (rotation + 1) & 3);
}

/** A piece's cells, pushed to the bottom left of a 4×4 grid: bit `4 * y + x`. */
export function shapeOf(piece: i32, rotation: i32): i32 {
  let shape = 0;
  for (let cell = 0; cell < CELLS_PER_PIECE; cell++) {
    const x = boxCellX(piece, rotation, cell) - boxLeft(piece, rotation);
    const y = boxCellY(piece, rotation, cell) - boxBottom(piece, rotation);
    shape |= 1 << (4 * y + x);
  }
  return shape;
}

/** The leftmost column of a piece as it spawns. */
export function spawnX(piece: i32): i32 {
  return piece === Piece.O ? 4 : 3;
}

/** The piece that a hold brings into play: the held one, or else the next. */
export function pieceByHold(held: i32, next: i32): i32 {
  return held === NO_PIECE ? next : held;
}
