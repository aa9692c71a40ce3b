// The network in floats, which learns, and the way between it and the whole numbers that play.

import { LANE_BITS, NETWORK, WEIGHT_BITS } from "../network/value";
import {
  NET_INPUT_WEIGHTS,
  NET_INPUTS,
  NET_LANES,
  NET_MARGINS,
  NET_OUTPUT_BIAS,
  NET_OUTPUT_WEIGHTS,
  NET_PRUNING_KEYS,
  NET_UNIT_BIASES,
  NET_UNIT_WEIGHTS,
  NET_UNITS,
  NETWORK_FORMAT,
} from "../spec/network";
import {
  CHECKPOINT_BYTES,
  FLOAT_NETWORK_BYTES,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  UNIT_BIASES,
  UNIT_WEIGHTS,
} from "../spec/train";
import { randomShare } from "./samples";

export const WEIGHTS = i32(memory.data(CHECKPOINT_BYTES, 64));
/** This is the one that plays: it is steadier than the weights themselves. */
export const RUNNING_MEAN = WEIGHTS + FLOAT_NETWORK_BYTES;
export const FIRST_MOMENTS = RUNNING_MEAN + FLOAT_NETWORK_BYTES;
export const SECOND_MOMENTS = FIRST_MOMENTS + FLOAT_NETWORK_BYTES;

const LANE_SCALE = f32(1 << LANE_BITS);
const WEIGHT_SCALE = f32(1 << WEIGHT_BITS);
const BIAS_SCALE = LANE_SCALE * WEIGHT_SCALE;
/** The inputs of the skyline. The others start at 0, so that those which never occur stay 0 and compress well. */
const COMMON_INPUTS = 868;

/** Rounds the float at this byte of the running mean into the network, or else reads it back. */
function convert<T>(rounds: bool, float: i32, whole: i32, scale: f32): void {
  const most = f32(sizeof<T>() === 4 ? 1 << 30 : (1 << (8 * i32(sizeof<T>()) - 1)) - 1);
  if (rounds)
    store<T>(NETWORK + whole, i32(min(max(nearest(load<f32>(RUNNING_MEAN + float) * scale), -most), most)));
  else store<f32>(RUNNING_MEAN + float, f32(load<T>(NETWORK + whole)) / scale);
}

function convertAll(rounds: bool): void {
  for (let at = 0; at < NET_INPUTS * NET_LANES; at++)
    convert<i8>(rounds, 4 * at, NET_INPUT_WEIGHTS + at, LANE_SCALE);
  for (let unit = 0; unit < NET_UNITS; unit++) {
    for (let lane = 0; lane < NET_LANES; lane++) {
      const paired = NET_UNIT_WEIGHTS + 4 * ((lane >> 1) * NET_UNITS + unit) + 2 * (lane & 1);
      convert<i16>(rounds, UNIT_WEIGHTS + 4 * (lane * NET_UNITS + unit), paired, WEIGHT_SCALE);
    }
    convert<i32>(rounds, UNIT_BIASES + 4 * unit, NET_UNIT_BIASES + 4 * unit, BIAS_SCALE);
  }
  for (let at = 0; at < NET_LANES + NET_UNITS; at++)
    convert<i16>(rounds, OUTPUT_WEIGHTS + 4 * at, NET_OUTPUT_WEIGHTS + 2 * at, WEIGHT_SCALE);
  convert<i32>(rounds, OUTPUT_BIAS, NET_OUTPUT_BIAS, BIAS_SCALE);
}

/** Makes the running mean the network that plays. */
export function roundWeights(): void {
  convertAll(true);
}

/** Goes on from the network that plays, where no floats were kept. */
export function readWeightsBack(): void {
  convertAll(false);
  memory.copy(WEIGHTS, RUNNING_MEAN, FLOAT_NETWORK_BYTES);
}

function scatter(from: i32, to: i32, middle: f32, spread: f32): void {
  for (let at = from; at < to; at += 4)
    store<f32>(RUNNING_MEAN + at, middle + spread * (randomShare() + randomShare() - 1));
}

/** A network that knows nothing, and prunes nothing. */
export function startWeights(): void {
  scatter(0, 4 * COMMON_INPUTS * NET_LANES, 0, 0.1);
  scatter(UNIT_WEIGHTS, UNIT_BIASES, 0, 0.5);
  scatter(UNIT_BIASES, OUTPUT_WEIGHTS, 0.1, 0);
  scatter(OUTPUT_WEIGHTS, OUTPUT_WEIGHTS + 4 * NET_LANES, 0, 0.25);
  scatter(OUTPUT_WEIGHTS + 4 * NET_LANES, OUTPUT_BIAS, -0.08, 0.5);
  memory.copy(WEIGHTS, RUNNING_MEAN, FLOAT_NETWORK_BYTES);
  memory.fill(NETWORK + NET_MARGINS, u8(i8.MAX_VALUE), NET_PRUNING_KEYS);
  store<i32>(NETWORK, NETWORK_FORMAT);
  roundWeights();
}
