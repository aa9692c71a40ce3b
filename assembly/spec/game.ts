// The layout of a modern game: little-endian, without pointers, and the same on every backend.

import { RULES_BYTES } from "./rule-table";
import { HEIGHT, MAX_QUEUE, MAX_WAITING_ATTACKS, WIDTH } from "./rules";

/** The bytes "BFG", then the version of this layout. */
export const GAME_KIND = 0x474642;
export const GAME_VERSION = 3;
export const GAME_FORMAT = GAME_KIND | (GAME_VERSION << 24);

/** The signed 32-bit words that open the block. Those up to `Hold` are options. */
export enum Field {
  Format,
  Seed,
  StartLevel,
  /** Milliseconds a level, or 0 to rise by lines. */
  LevelEvery,
  /** Millionths of a row a second, `GRAVITY_BY_LEVEL` or `AT_ONCE`. */
  Gravity,
  /** 1 once `gameScript` has taken the game over. Leave it 0 in the options. */
  Scripted,
  /** In a scripted game, the rows that have risen for the coming lock. Leave it 0 in the options. */
  Rising,
  Goal,
  /** The lines, milliseconds or garbage rows that the goal asks for. */
  GoalAmount,
  Das,
  Arr,
  Dcd,
  /** A factor, or `AT_ONCE`. */
  SoftDrop,
  /** How many bytes of the given queue count. */
  QueueLength,
  /** A piece, or `NO_PIECE`. */
  Hold,

  Status,
  Time,
  Score,
  Level,
  Lines,
  Pieces,
  /** Clearing locks in a row. */
  Combo,
  /** 1 if a difficult clear now would earn the bonus. */
  BackToBack,
  /** Lines of attack in all, before cancelling. */
  Attack,
  /** Lines of attack in all, after cancelling. */
  Sent,
  /** Rows of a dig that have cleared. */
  Dug,

  /** The piece in play. It means nothing once the game has ended. */
  Piece,
  Rotation,
  /** The piece's leftmost column. */
  X,
  /** The piece's lowest row. */
  Y,
  /** 1 once this piece has come from a hold. */
  HoldUsed,

  LockTime,
  LockPiece,
  LockRotation,
  LockX,
  LockY,
  LockLines,
  /** Bit y is set if row y cleared. Rows from 32 up take bits from 0 up again. */
  LockRows,
  LockSpin,
  LockPerfect,
  /** 1 if the lock earned the back-to-back bonus. */
  LockBackToBack,
  LockAttack,
  LockSent,
  /** Garbage rows that rose after the lock. */
  LockRisen,

  /** Bit n is set while button n is down. */
  Buttons,
  /** The direction that auto-shift follows: −1, 0 or 1. */
  Direction,
  /** Milliseconds until left next repeats. */
  LeftWait,
  RightWait,
  /** What remains of the `Dcd` pause. */
  ShiftPause,
  /** How far the piece is toward the next row, in `ROW_UNITS`. */
  FallProgress,
  /** Milliseconds on the ground until the piece locks. */
  LockWait,
  ResetsUsed,
  /** 1 once moves use up resets. */
  Touched,
  LowestY,
  LastMove,
  QueueUsed,
  /** Bit n is set while piece n is still in the bag. */
  Bag,
  BagRandom,
  GarbageRandom,
  WaitingAttacks,
  /** Rows of a dig that are on the field. */
  DigRows,
  DigHole,
  /** An option: 1 if the piece falls before it auto-shifts. */
  FallFirst,
  /** Difficult clears in a row. */
  Chain,
}

/** The piece's last successful action, as far as spins care. */
export enum LastMove {
  Other,
  Turn,
  FifthTestTurn,
}

// Byte offsets of the arrays. Rows and colours run on past the top of the field, always empty there,
// so that vectors can read and write beyond the last row.
/** 16 bits a row, from the floor up: bit x is set if column x is filled. */
export const ROWS = 256;
export const PADDED_ROWS = HEIGHT + 16;
/** 32 bits a row, `COLOUR_BITS` a column: 0 for garbage or no cell, else the piece plus 1. */
export const COLOURS = ROWS + 2 * PADDED_ROWS;
export const PADDED_COLOURS = HEIGHT + 8;
/** A byte a piece: the previews, soonest first. */
export const NEXT = COLOURS + 4 * PADDED_COLOURS;
/** The waiting attacks, oldest first: a 32-bit time of arrival, 16-bit lines and a 16-bit hole column. */
export const ATTACKS = NEXT + 16;
export const ATTACK_BYTES = 8;
export const ATTACK_LINES = 4;
export const ATTACK_HOLE = 6;
/** A byte a piece: the given queue. */
export const QUEUE = ATTACKS + ATTACK_BYTES * MAX_WAITING_ATTACKS;
/** The block of rules. A snapshot of version 1 ends before it. */
export const RULES = QUEUE + MAX_QUEUE;
export const GAME_BYTES = RULES + RULES_BYTES;

export const COLOUR_BITS = 3;
/** Set in a row's colours if the row belongs to a dig. */
export const DIG_ROW_FLAG = 1 << (COLOUR_BITS * WIDTH);
