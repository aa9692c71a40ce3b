// The piece in play: where it may go, and bringing in the next.

import { overlaps, spreadShape } from "../board/collision";
import { read, write } from "../modern/fields";
import { GameEvent } from "../spec/abi";
import {
  BILINES_PIECES,
  BILINES_ROWS,
  BilinesField,
  MAX_INDEX,
  SPAWN_CURRENT,
  SPAWN_INDEX,
  storedMask,
} from "../spec/bilines";

export function maskInPlay(game: i32): i32 {
  return storedMask(read(game, BilinesField.Piece), read(game, BilinesField.Turn));
}

/** Lines a mask's 16 bits up with the 16 bits that they cover in four rows of the board. */
export function alignMask(mask: i32, index: i32): u64 {
  return spreadShape(mask) << (MAX_INDEX - index);
}

export function fits(game: i32, mask: i32, index: i32, current: i32): bool {
  if (u32(index) > u32(MAX_INDEX) || current < 0) return false;
  return !overlaps(game + BILINES_ROWS, current, alignMask(mask, index));
}

/** Moves the piece if it fits there. */
export function move(game: i32, across: i32, up: i32): bool {
  const index = read(game, BilinesField.Index) + across;
  const current = read(game, BilinesField.Current) + up;
  if (!fits(game, maskInPlay(game), index, current)) return false;
  write(game, BilinesField.Index, index);
  write(game, BilinesField.Current, current);
  return true;
}

export function rotate(game: i32): i32 {
  const piece = read(game, BilinesField.Piece);
  let turn = read(game, BilinesField.Turn) + 1;
  if (storedMask(piece, turn) === 0) turn = 0;
  const mask = storedMask(piece, turn);
  if (!fits(game, mask, read(game, BilinesField.Index), read(game, BilinesField.Current))) return 0;
  write(game, BilinesField.Turn, turn);
  return GameEvent.Turn;
}

export function spawn(game: i32, counter: i32): void {
  write(game, BilinesField.Piece, counter & (BILINES_PIECES - 1));
  write(game, BilinesField.Turn, 0);
  write(game, BilinesField.Index, SPAWN_INDEX);
  write(game, BilinesField.Current, SPAWN_CURRENT);
}
