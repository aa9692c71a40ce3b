// What every caller of batch.wasm relies on: its options, and the arrays that it shares.

import { GAME_BYTES } from "./game";
import { MAX_PREVIEWS } from "./rule-table";
import { HEIGHT, MAX_COUNT, WIDTH } from "./rules";
import { PLACEMENT_BYTES } from "./search";

export const BATCH_MAX_GAMES = 65536;
/** The arrays of moves hold this many for each game, on average. Play gives about 50. */
export const BATCH_MOVES_A_GAME = 256;

/** The setup block is that of a custom game, and then the words of `BatchField` from this byte. */
export const BATCH_OPTIONS = GAME_BYTES;

export enum BatchField {
  Games,
  /** These two are as for the search. */
  HalfTurns,
  HardDropsOnly,
  /** Millionths of a garbage line for each move. They come in attacks of 1 to 4 lines, ready at once. */
  Garbage,
  /** A game starts again after so many pieces, or never if 0. */
  MaxPieces,
  /** 1 to fill `MoveFeatures`. */
  WithFeatures,
  /** 1 to fill `MoveRows`. */
  WithRows,
}
export const BATCH_FIELD_COUNT = BatchField.WithRows + 1;
export const GARBAGE_UNITS = 1000000;
export const BATCH_MAX_GARBAGE = 4;

/** Each array has an entry for every game, but those from `Moves` on have one for every move. Write only `Actions`. */
export enum BatchArray {
  /** 16 bits, which the caller writes: the index of the game's move, below its count. */
  Actions,
  /** 16 bits: how many moves the game has. */
  Counts,
  /** 16 bits: the index of its first move through hold. */
  FirstHold,
  /** 32 bits: where its moves start in the arrays of moves. */
  Offsets,
  /** 40 rows of 16 bits, from the floor up. */
  Rows,
  /** `BATCH_PIECES` bytes: the piece in play, the held piece and the previews, with `BATCH_NO_PIECE` for none. */
  Pieces,
  /** A byte: the piece that a move through hold places. */
  PieceByHold,
  /** 16 bits each, which stop at their largest value: clears in a row, difficult clears in a row, lines waiting. */
  Combo,
  Chain,
  Incoming,
  /** 32 bits: the seed of the game now in play. */
  Seeds,
  /** A byte: the rows that the last step cleared. */
  Lines,
  /** 16 bits: its attack, before cancelling. */
  Attack,
  /** A byte: the garbage lines that came after it. */
  Received,
  /** A byte: a `Done`. */
  Done,
  /** Four bytes: rotation, x, y and spin. */
  Moves,
  /** `BATCH_FEATURES` bytes, for the board after the move: each column's height, its holes, and the rows cleared. */
  MoveFeatures,
  /** 40 rows of 16 bits: the board after the move, before any garbage rises. */
  MoveRows,
}
export const BATCH_ARRAY_COUNT = BatchArray.MoveRows + 1;
export const BATCH_PIECES = 2 + MAX_PREVIEWS;
export const BATCH_NO_PIECE = 7;
export const BATCH_FEATURES = WIDTH + 2;

/** Why the last step started a game again. */
export enum Done {
  No,
  Lost,
  /** It reached `MaxPieces`, or its goal. */
  Finished,
}

export function batchFieldMin(field: i32): i32 {
  return field === BatchField.Games ? 1 : 0;
}

export function batchFieldMax(field: i32): i32 {
  if (field === BatchField.Games) return BATCH_MAX_GAMES;
  if (field === BatchField.Garbage) return BATCH_MAX_GARBAGE * GARBAGE_UNITS;
  return field === BatchField.MaxPieces ? MAX_COUNT : 1;
}

/** The bytes of one entry of an array. */
export function entryBytes(array: i32): i32 {
  switch (array) {
    case BatchArray.PieceByHold:
    case BatchArray.Lines:
    case BatchArray.Received:
    case BatchArray.Done:
      return 1;
    case BatchArray.Offsets:
    case BatchArray.Seeds:
      return 4;
    case BatchArray.Moves:
      return PLACEMENT_BYTES;
    case BatchArray.Pieces:
      return BATCH_PIECES;
    case BatchArray.MoveFeatures:
      return BATCH_FEATURES;
    case BatchArray.Rows:
    case BatchArray.MoveRows:
      return 2 * HEIGHT;
    default:
      return 2;
  }
}
