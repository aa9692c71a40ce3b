// The generator: fills `FITS` and `REACHED` for a piece on a board.
//
// One pass drops the piece from the sky and slides it under overhangs. On most boards that reaches every
// position that fits. Any band of any rotation that still has others is "open", and is then grown by
// shifts, drops and turns until nothing changes.

import { heightOf, shapeEntry } from "../modern/shapes";
import { Piece, ROTATION_COUNT, spawnX } from "../spec/pieces";
import { HEIGHT, SPAWN_Y } from "../spec/rules";
import { OPEN_SKY_HEIGHT, shapeCount } from "../spec/search";
import { add, and, bandBytes, down, isEmpty, left, or, repeatLowest, shade, without } from "./band";
import { aliasOf, blockedAt, columnsOf, stencilOf } from "./fits";
import { FITS, planeOf, REACHED, ROW_BYTES } from "./planes";
import { arrivals, turnsInto } from "./turns";

const FIELD_BYTES = HEIGHT * ROW_BYTES;

/** A set of open bands has a bit for each rotation of each band. */
function openBit<B>(at: i32, rotation: i32): u64 {
  return u64(1) << ((u32(at) / bandBytes<B>()) * ROTATION_COUNT + rotation);
}

/** Shifts all the way right, as a carry runs through a sum, and up to three columns left. */
function slide<B>(reached: B, fits: B): B {
  const right = or(reached, without(fits, add(fits, reached)));
  const one = or(right, and(left(right, 1), fits));
  return or(one, and(left(one, 2), and(left(fits, 1), fits)));
}

function startFromSky<B>(rows: i32, top: i32, piece: i32): u64 {
  let open: u64 = 0;
  for (let rotation = 0, shapes = shapeCount(piece); rotation < shapes; rotation++) {
    const stencil = stencilOf(piece, rotation);
    const plane = planeOf(rotation);
    const alias = aliasOf(stencil);
    const columns = columnsOf<B>(stencil);
    let fits = columns;
    let reached = columns;
    for (let at = top; ; ) {
      store<B>(plane + at, fits, FITS);
      store<B>(alias + at, fits, FITS);
      store<B>(plane + at, reached, REACHED);
      store<B>(alias + at, reached, REACHED);
      at -= bandBytes<B>();
      if (at < 0) break;
      const blocked = blockedAt<B>(rows + at, stencil);
      fits = without(columns, blocked);
      reached = slide(without(repeatLowest(reached), shade(blocked)), fits);
      open |= openBit<B>(at, rotation) * u64(!isEmpty(without(fits, reached)));
    }
  }
  return shapeCount(piece) === 2 ? open | (open << 2) : open;
}

/** On a high stack nothing can be taken for granted but the spawn itself. */
function startFromSpawn<B>(rows: i32, piece: i32): u64 {
  let open: u64 = 0;
  for (let rotation = 0; rotation < ROTATION_COUNT; rotation++) {
    const stencil = stencilOf(piece, rotation);
    const plane = planeOf(rotation);
    for (let at = 0; at <= FIELD_BYTES; at += bandBytes<B>()) {
      const fits = without(columnsOf<B>(stencil), blockedAt<B>(rows + at, stencil));
      store<B>(plane + at, fits, FITS);
      store<B>(plane + at, without(fits, fits), REACHED);
      if (at < FIELD_BYTES && (piece !== Piece.O || rotation === 0)) open |= openBit<B>(at, rotation);
    }
    const ceiling = (HEIGHT + 1 - heightOf(shapeEntry(piece, rotation))) * ROW_BYTES;
    store<u64>(plane + ceiling, 0, FITS);
    store<u64>(plane + FIELD_BYTES, 0, FITS);
  }
  const column = 1 << spawnX(piece);
  const spawn = SPAWN_Y * ROW_BYTES;
  if ((load<u16>(spawn, FITS) & column) === 0) return 0;
  const dropped = (load<u16>(spawn - ROW_BYTES, FITS) & column) !== 0;
  store<u16>(dropped ? spawn - ROW_BYTES : spawn, column, REACHED);
  return open;
}

/** Shifts and drops until nothing new is reached. */
function flood<B>(start: B, above: B, fits: B): B {
  let reached = start;
  for (;;) {
    const next = slide(or(reached, and(down(reached, above), fits)), fits);
    if (isEmpty(without(next, reached))) break;
    reached = next;
  }
  return reached;
}

function grow<B>(opened: u64, piece: i32, kicks: i32): void {
  let open = opened;
  for (let waiting = open; waiting !== 0; ) {
    const index = 63 - i32(clz(waiting));
    const bit = u64(1) << index;
    const rotation = index & (ROTATION_COUNT - 1);
    const at = (index >> 2) * bandBytes<B>();
    const band = planeOf(rotation) + at;
    const fits = load<B>(band, FITS);
    const before = load<B>(band, REACHED);
    let reached = before;
    if (piece !== Piece.O)
      reached = or(before, and(arrivals<B>(at, turnsInto(kicks, piece, rotation)), fits));
    reached = flood(reached, load<B>(band + bandBytes<B>(), REACHED), fits);
    if (!isEmpty(without(reached, before))) {
      store<B>(band, reached, REACHED);
      if (isEmpty(without(fits, reached))) open ^= bit;
      waiting = open;
    }
    waiting &= ~bit;
  }
}

/**
 * No row of the board from `height` up may have a cell. Returns how many bytes up the planes its bands
 * go. The band above those is filled in too, and only its lowest row can hold a resting position.
 */
export function reach<B>(rows: i32, height: i32, piece: i32, kicks: i32): i32 {
  const low = height <= OPEN_SKY_HEIGHT;
  const top = low ? (height * ROW_BYTES + bandBytes<B>() - 1) & -bandBytes<B>() : FIELD_BYTES;
  const open = low ? startFromSky<B>(rows, top, piece) : startFromSpawn<B>(rows, piece);
  if (open !== 0) grow<B>(open, piece, kicks);
  return top;
}
