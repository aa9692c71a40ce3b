// What every caller of core.wasm relies on: its version, its memory map and its return values.

export const ABI_VERSION = 2;

export const PAGE_BYTES = 65536;
export const SLOT_BYTES = 1024;
/** The caller writes options or a snapshot here. Tables and the synthesiser lie below it. */
export const SETUP_ADDRESS = 15 * SLOT_BYTES;
/** Games live in slots from here to the end of the page. A game's handle is its address. */
export const FIRST_SLOT = SETUP_ADDRESS + SLOT_BYTES;
export const SLOT_COUNT = (PAGE_BYTES - FIRST_SLOT) / SLOT_BYTES;

/** Stands for an argument that is left to the game. */
export const AS_USUAL = -1;

/** A negative result. The call has changed nothing. */
export enum Failure {
  /** The handle is not that of a live game of this kind. */
  BadHandle = -1,
  /** Every slot is in use. */
  NoSlot = -2,
  /** An option or another field is out of its range. */
  BadField = -3,
  /** The board has cells outside the field, or rows that would have cleared. */
  BadBoard = -4,
  /** The block is of another kind or version. */
  BadFormat = -5,
  BadButton = -6,
  /** The time is earlier than the game's. */
  BadTime = -7,
  /** Another argument is out of its range. */
  BadArgument = -8,
  /** The piece overlaps the stack or a wall. */
  DoesNotFit = -9,
  /** The piece could still fall. */
  NotResting = -10,
}

/** The bits of a result that is not negative: what happened during the call. */
export enum GameEvent {
  Shift = 1,
  Turn = 2,
  Fall = 4,
  Hold = 8,
  HardDrop = 16,
  /** A piece locked, and the `Lock…` fields describe it. No call locks two. */
  Lock = 32,
  /** The game was won or lost. */
  End = 64,
}
