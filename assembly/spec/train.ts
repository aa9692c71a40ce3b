// What the training module shares with scripts/train.ts.

import { NET_INPUTS, NET_LANES, NET_UNITS } from "./network";

/** Training plays seeds from here up, so that lower ones are fresh for measuring. */
export const FIRST_TRAINING_SEED = 1000000;

/** Doubles that training adds to, and the caller reads and clears. */
export enum Tally {
  /** These three are of battles. */
  Pieces,
  Attack,
  Losses,
  PerfectClears,
  /** How many choices were learned from, and the sum of their errors in lines, apart from their sample's mean. */
  Choices,
  Error,
  Count,
}

// The byte at which each part of a network of 32-bit floats lies. The input weights come first.
/** For each lane, each unit's weight. */
export const UNIT_WEIGHTS = 4 * NET_INPUTS * NET_LANES;
export const UNIT_BIASES = UNIT_WEIGHTS + 4 * NET_LANES * NET_UNITS;
/** For each lane, and then for each unit. */
export const OUTPUT_WEIGHTS = UNIT_BIASES + 4 * NET_UNITS;
export const OUTPUT_BIAS = OUTPUT_WEIGHTS + 4 * (NET_LANES + NET_UNITS);
export const FLOAT_NETWORK_BYTES = OUTPUT_BIAS + 16;
/** A run goes on from four of those: the weights, their running mean, and Adam's two moments. */
export const CHECKPOINT_BYTES = 4 * FLOAT_NETWORK_BYTES;
