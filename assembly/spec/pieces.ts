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

// biome-ignore format: one piece a line
const SPAWN_CELLS: StaticArray<i32> = [
  0,2, 1,2, 2,2, 3,2, // I
  0,0, 1,0, 0,1, 1,1, // O
  0,1, 1,1, 2,1, 1,2, // T
  0,1, 1,1, 1,2, 2,2, // S
  1,1, 2,1, 0,2, 1,2, // Z
  0,1, 1,1, 2,1, 0,2, // J
  0,1, 1,1, 2,1, 2,2, // L
];

/** The side of the square in which a piece turns. */
function boxSize(piece: i32): i32 {
  return piece === Piece.I ? 4 : piece === Piece.O ? 2 : 3;
}

/** The column of one of a piece's four cells, within its turning box. */
export function boxCellX(piece: i32, rotation: i32, cell: i32): i32 {
  const along = SPAWN_CELLS[(piece * CELLS_PER_PIECE + cell) * 2 + (rotation & 1)];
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
