// The layout of the bot's block in search.wasm: the caller writes a position there, and reads moves back.

import { PADDED_ROWS } from "./game";
import { NO_PIECE, PIECE_COUNT } from "./pieces";
import { HEIGHT, MAX_COUNT } from "./rules";
import { AT_SPAWN, MAX_PLACEMENTS } from "./search";

/** The bot looks no further down the queue than this. */
export const BOT_MAX_QUEUE = 16;
export const BOT_MAX_MOVES = 2 * MAX_PLACEMENTS;
export const BOT_DEFAULT_NODES = 30000;
export const BOT_MAX_NODES = 1000000;
/** Weights stay within this, either way, so that no score overflows. */
export const BOT_MAX_WEIGHT = 10000;

/** The signed 32-bit words of the block. `NodesUsed` and `Depth` are results. Words 0, 1 and 6 are 0. */
export enum BotField {
  /** How many bytes of the queue count. The first is the piece in play. */
  QueueLength = 2,
  /** A piece, or `NO_PIECE`. */
  Hold,
  /** 1 if the piece in play has come from a hold. */
  HoldUsed,
  /** Clearing locks in a row. */
  Combo,
  /** Lines waiting to rise. */
  Incoming = 7,
  /** How many positions the bot may look at. It always looks at every first move. */
  Nodes,
  /** How many first moves the caller has written for it to choose from, or 0 for every placement. */
  GivenMoves,

  NodesUsed,
  /** How many pieces ahead the best line goes. */
  Depth,

  /** Difficult clears in a row. */
  Chain = 96,
  /** The game's milliseconds, pieces locked and lines sent, which some rules depend on. */
  Time,
  Pieces,
  Sent,
  /** How many of the lowest rows hold garbage. */
  GarbageRows,
  /** These three are as for the search. */
  HalfTurns,
  HardDropsOnly,
  Start,
  /** 1 to judge by the network at `botNetwork`, given two previews, or one and a hold. Only it reads the next two. */
  Learned,
  /** Bit n is set if piece n is left in the bag behind the queue: `FULL_BAG` before a new bag, and 0 if unknown. */
  Bag,
  /** How many of the incoming lines would rise after this piece. */
  IncomingReady,
}

export const FULL_BAG = (1 << PIECE_COUNT) - 1;

/** A move is two 32-bit words: a piece, then a packed placement. Any piece but the one in play implies a hold. */
export const BOT_MOVE_BYTES = 8;

// Byte offsets of the arrays.
/** A byte a piece. */
export const BOT_QUEUE = 64;
/** 16 bits a row, from the floor up: bit x is set if column x is filled. Empty from `HEIGHT` up. */
export const BOT_ROWS = BOT_QUEUE + BOT_MAX_QUEUE;
/** A signed 32-bit word for each `Weight`. */
export const BOT_WEIGHTS = BOT_ROWS + 2 * PADDED_ROWS;
/** A block of rules. */
export const BOT_RULES = 448;
export const BOT_MOVES = 512;
/** Two signed 32-bit words for each move: the score of the best line after it, and that line's pieces, 0 if it loses. */
export const BOT_SCORES = BOT_MOVES + BOT_MAX_MOVES * BOT_MOVE_BYTES;
export const BOT_BYTES = BOT_SCORES + BOT_MAX_MOVES * BOT_MOVE_BYTES;

/** The least value that the caller may write in a field. */
export function botFieldMin(field: i32): i32 {
  if (field === BotField.Hold) return NO_PIECE;
  if (field === BotField.Start) return AT_SPAWN;
  return field === BotField.QueueLength || field === BotField.Nodes ? 1 : 0;
}

/** The greatest value that the caller may write in a field. */
export function botFieldMax(field: i32): i32 {
  switch (field) {
    case 0:
    case 1:
    case 6:
      return 0;
    case BotField.QueueLength:
      return BOT_MAX_QUEUE;
    case BotField.Hold:
      return PIECE_COUNT - 1;
    case BotField.HoldUsed:
    case BotField.HalfTurns:
    case BotField.HardDropsOnly:
    case BotField.Learned:
      return 1;
    case BotField.Bag:
      return FULL_BAG;
    case BotField.GarbageRows:
      return HEIGHT;
    case BotField.Nodes:
      return BOT_MAX_NODES;
    case BotField.GivenMoves:
      return BOT_MAX_MOVES;
    default:
      return MAX_COUNT;
  }
}

/** A `Bag` as it was before this piece was drawn from it. */
export function bagBefore(bag: i32, piece: i32): i32 {
  return (bag === FULL_BAG ? 0 : bag) | (1 << piece);
}
