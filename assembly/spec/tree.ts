// What every caller of the tree in batch.wasm relies on: its options, and the arrays that it shares.

import { BATCH_FEATURES } from "./batch";
import { FULL_BAG } from "./bot";
import { HEIGHT, MAX_ATTACK_LINES, MAX_COUNT } from "./rules";
import { AT_SPAWN, PLACEMENT_BYTES } from "./search";

export const TREE_MAX_NODES = 8000000;

/** The setup block is that of a game, whose given queue is all the pieces, and then these words from `BATCH_OPTIONS`. */
export enum TreeField {
  /** How many nodes there is room for. */
  Nodes,
  /** 1 to fill `Features`. */
  WithFeatures,
  /** These three are as for the search. */
  HalfTurns,
  HardDropsOnly,
  Start,
  /** 1 if the piece in play has come from a hold. */
  HoldUsed,
  /** Lines waiting to rise. Attacks cancel them, but none rise. */
  Incoming,
  /** 1 to fill `Values`, by the network at `treeNetwork`. */
  WithValues,
  /** As for the bot. */
  Bag,
}
export const TREE_FIELD_COUNT = TreeField.Bag + 1;

/** Each array has an entry for every node. Write none of them. */
export enum TreeArray {
  /** 40 rows of 16 bits, from the floor up. */
  Rows,
  /** Signed 32 bits: the node whose child it is, or −1 for the root. */
  Parent,
  /** Four bytes: the rotation, x, y and spin of the move that led here. */
  Moves,
  /** A byte each: that move's piece, and 1 if a hold brought it. */
  Piece,
  ByHold,
  /** A byte: the rows that the move cleared. */
  Lines,
  /** 16 bits: its attack, before cancelling. */
  Attack,
  /** A byte: 1 if it lost the game. */
  Lost,
  /** A byte: the held piece, or `BATCH_NO_PIECE`. */
  Hold,
  /** 16 bits: how many pieces of the queue have been used. The next is in play. */
  QueueUsed,
  /** 32 bits each: clears in a row, and difficult clears in a row. */
  Combo,
  Chain,
  /** 16 bits: lines waiting. */
  Incoming,
  /** 64 bits: bit y is set if row y holds garbage. */
  Garbage,
  /** `BATCH_FEATURES` bytes, as a batch has for a move. */
  Features,
  /** A 32-bit float: what the network expects of the position, in lines of attack. −Infinity if it is lost. */
  Values,
}
export const TREE_ARRAY_COUNT = TreeArray.Values + 1;

export function treeFieldMin(field: i32): i32 {
  if (field === TreeField.Start) return AT_SPAWN;
  return field === TreeField.Nodes ? 1 : 0;
}

export function treeFieldMax(field: i32): i32 {
  if (field === TreeField.Nodes) return TREE_MAX_NODES;
  if (field === TreeField.Bag) return FULL_BAG;
  if (field === TreeField.Incoming) return MAX_ATTACK_LINES;
  return field === TreeField.Start ? MAX_COUNT : 1;
}

/** The bytes of one entry of an array. */
export function treeEntryBytes(array: i32): i32 {
  switch (array) {
    case TreeArray.Rows:
      return 2 * HEIGHT;
    case TreeArray.Features:
      return BATCH_FEATURES;
    case TreeArray.Garbage:
      return 8;
    case TreeArray.Moves:
      return PLACEMENT_BYTES;
    case TreeArray.Parent:
    case TreeArray.Combo:
    case TreeArray.Chain:
    case TreeArray.Values:
      return 4;
    case TreeArray.Attack:
    case TreeArray.QueueUsed:
    case TreeArray.Incoming:
      return 2;
    default:
      return 1;
  }
}
