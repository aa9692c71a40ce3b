// The locked cells: row masks, and their colours beside them.

import { clearShortRows } from "../board/clear";
import { rowsAt, stamp } from "../board/collision";
import { COLOUR_BITS, COLOURS, Field, ROWS } from "../spec/game";
import { FULL_ROW, HEIGHT } from "../spec/rules";
import { read } from "./fields";
import { maskInPlay, shapeInPlay } from "./fit";
import { maskOf } from "./shapes";

export function rowAt(game: i32, y: i32): i32 {
  return load<u16>(game + ROWS + (y << 1));
}

export function coloursAt(game: i32, y: i32): i32 {
  return load<i32>(game + COLOURS + (y << 2));
}

function setRow(game: i32, y: i32, row: i32, colours: i32): void {
  store<u16>(game + ROWS + (y << 1), row);
  store<i32>(game + COLOURS + (y << 2), colours);
}

export function stampPiece(game: i32): void {
  const y = read(game, Field.Y);
  stamp(game + ROWS, y, maskInPlay(game));

  const colour = (read(game, Field.Piece) + 1) << (COLOUR_BITS * read(game, Field.X));
  let at = game + COLOURS + (y << 2);
  for (let mask = maskOf(shapeInPlay(game)); mask !== 0; mask >>= 16, at += 4) {
    const cells = i32(mask);
    const columns = (cells & 1) | ((cells & 2) << 2) | ((cells & 4) << 4) | ((cells & 8) << 6);
    store<i32>(at, load<i32>(at) | (columns * colour));
  }
}

export function removeRows(game: i32, cleared: i32): void {
  clearShortRows<u16>(game + ROWS, HEIGHT, cleared);
  clearShortRows<u32>(game + COLOURS, HEIGHT, cleared);
}

export function isStackEmpty(game: i32): bool {
  for (let y = 0; y < HEIGHT; y += 4) if (rowsAt(game + ROWS, y) !== 0) return false;
  return true;
}

/** Pushes garbage rows in from below. Returns false if that pushed a cell off the top. */
export function raiseStack(game: i32, rows: i32, hole: i32, flags: i32): bool {
  let spilled = 0;
  for (let y = HEIGHT - rows; y < HEIGHT; y++) spilled |= rowAt(game, y);
  for (let y = HEIGHT - 1; y >= rows; y--) setRow(game, y, rowAt(game, y - rows), coloursAt(game, y - rows));
  for (let y = 0; y < rows; y++) setRow(game, y, FULL_ROW ^ (1 << hole), flags);
  return spilled === 0;
}
