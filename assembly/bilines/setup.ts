// An empty game, and the checks on a block from outside. Whatever passes can be played without a trap,
// a hang or a stray write.

import { clearBytes } from "../memory/slots";
import { read, write } from "../modern/fields";
import { Failure } from "../spec/abi";
import {
  BILINES_FIELD_COUNT,
  BILINES_FORMAT,
  BILINES_PADDED_ROWS,
  BILINES_ROWS,
  BilinesField,
  BilinesStatus,
  BOARD_ROWS,
  bilinesFieldMax,
  emptyRow,
  SPAWN_CURRENT,
  SPAWN_INDEX,
} from "../spec/bilines";
import { fits, maskInPlay, spawn } from "./piece";

export function writeEmptyGame(block: i32): void {
  clearBytes(block, BILINES_ROWS);
  write(block, BilinesField.Format, BILINES_FORMAT);
  write(block, BilinesField.Level, 1);
  spawn(block, 0);
  for (let y = 0; y < BILINES_PADDED_ROWS; y++) store<u16>(block + (y << 1), emptyRow(y), BILINES_ROWS);
}

/** Returns 0 or a failure. */
export function checkBlock(block: i32): i32 {
  if (read(block, BilinesField.Format) !== BILINES_FORMAT) return Failure.BadFormat;
  for (let field = BilinesField.Status; field < BILINES_FIELD_COUNT; field++) {
    if (u32(read(block, field)) > u32(bilinesFieldMax(field))) return Failure.BadField;
  }
  const mask = maskInPlay(block);
  if (mask === 0 || read(block, BilinesField.Level) === 0) return Failure.BadField;

  for (let y = 0; y < BILINES_PADDED_ROWS; y++) {
    const row = i32(load<u16>(block + (y << 1), BILINES_ROWS));
    if ((y < BOARD_ROWS ? row & emptyRow(y) : row) !== emptyRow(y)) return Failure.BadBoard;
  }

  // A piece spawns whatever lies there, so only one that has moved must fit.
  const index = read(block, BilinesField.Index);
  const current = read(block, BilinesField.Current);
  if (index === SPAWN_INDEX && current === SPAWN_CURRENT) return 0;
  const lost = read(block, BilinesField.Status) === BilinesStatus.Lost;
  return lost || fits(block, mask, index, current) ? 0 : Failure.DoesNotFit;
}
