// Every rotation of every piece, worked out once when the module starts.

import { spreadShape } from "../board/collision";
import { boxBottom, boxLeft, PIECE_COUNT, ROTATION_COUNT, shapeOf } from "../spec/pieces";

const ENTRY_BYTES = 16;
const LEFT = 8;
const BOTTOM = 9;
const SHAPE_HEIGHT = 10;
const TABLE = i32(memory.data(PIECE_COUNT * ROTATION_COUNT * ENTRY_BYTES, 16));

/** The address of a rotation's entry, which the functions below take. @inline */
export function shapeEntry(piece: i32, rotation: i32): i32 {
  return TABLE + (piece * ROTATION_COUNT + rotation) * ENTRY_BYTES;
}

export function maskOf(shape: i32): u64 {
  return load<u64>(shape);
}

export function leftOf(shape: i32): i32 {
  return load<u8>(shape, LEFT);
}

export function bottomOf(shape: i32): i32 {
  return load<u8>(shape, BOTTOM);
}

export function heightOf(shape: i32): i32 {
  return load<u8>(shape, SHAPE_HEIGHT);
}

for (let piece = 0; piece < PIECE_COUNT; piece++) {
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    const entry = shapeEntry(piece, rotation);
    const cells = shapeOf(piece, rotation);
    store<u64>(entry, spreadShape(cells));
    store<u8>(entry, boxLeft(piece, rotation), LEFT);
    store<u8>(entry, boxBottom(piece, rotation), BOTTOM);
    store<u8>(entry, (35 - clz(cells)) >> 2, SHAPE_HEIGHT);
  }
}
