// The learned evaluation, in whole numbers. A position's inputs add up in 32 lanes, which feed 16 units, and lanes and
// units give one value. The builds with SIMD and without give the same.

import { rule } from "../modern/rules";
import { stateOf } from "../search/node";
import {
  NET_INPUT_WEIGHTS,
  NET_LANES,
  NET_OUTPUT_BIAS,
  NET_OUTPUT_WEIGHTS,
  NET_UNIT_BIASES,
  NET_UNIT_WEIGHTS,
  NET_UNITS,
  NETWORK_BYTES,
  NETWORK_FORMAT,
} from "../spec/network";
import { Preset, Rule } from "../spec/rule-table";
import { listInputs, listOutlook, MOST_INPUTS, OUTLOOK_INPUTS } from "./inputs";

/** Lanes and units count in 2⁻⁷, and the weights after them in 2⁻¹⁰. The output times 4 is lines. */
export const LANE_BITS = 7;
export const WEIGHT_BITS = 10;
export const OUTPUT_LINES = 4;
/** From the output to `LINE_UNITS`. */
const OUTPUT_SHIFT = 7;
/** Each piece further ahead counts for this many 1,024ths of the one before. */
export const DISCOUNT = 993;
/** A surge repays most of a line for each link of a chain, also beyond the lengths that the network tells apart. */
const LINK_WORTH = 180;
const MOST_LINKS = 255;

export const NETWORK = i32(memory.data(NETWORK_BYTES, 64));
const INPUTS = i32(memory.data(4 * MOST_INPUTS, 16));
/** 16 bits for each lane: what the outlook adds to it. */
const OUTLOOK = i32(memory.data(2 * NET_LANES, 64));
const LANES = i32(memory.data(2 * NET_LANES, 64));
const NO_LANES = i32(memory.data(2 * NET_LANES, 64));
const UNITS = i32(memory.data(4 * NET_UNITS, 16));

let preset = 0;

export function hasNetwork(): bool {
  return load<i32>(NETWORK) === NETWORK_FORMAT;
}

/** @inline */
function weightsOf(listed: i32): i32 {
  return NETWORK + NET_INPUT_WEIGHTS + load<i32>(listed) * NET_LANES;
}

/** With 128 added to each weight, every other byte of a word sums in 16 bits with no carry into the next. */
function sumEightLanes(from: i32, end: i32, lane: i32, out: i32): void {
  const everyOther: u64 = 0x00ff_00ff_00ff_00ff;
  let even: u64 = 0;
  let odd: u64 = 0;
  for (let listed = INPUTS; listed < end; listed += 4) {
    const eight = load<u64>(weightsOf(listed) + lane) ^ 0x8080_8080_8080_8080;
    even += eight & everyOther;
    odd += (eight >> 8) & everyOther;
  }
  const added = 128 * ((end - INPUTS) >> 2);
  for (let at = 2 * lane; at < 2 * lane + 16; at += 4, even >>= 16, odd >>= 16) {
    store<i16>(out + at, i32(load<i16>(from + at)) + i32(even) - added);
    store<i16>(out + at, i32(load<i16>(from + at, 2)) + i32(odd) - added, 2);
  }
}

/** Writes the lanes at `from`, plus the weights of the inputs listed up to `end`, to `out`. @inline */
function sumLanes(from: i32, end: i32, out: i32): void {
  if (!ASC_FEATURE_SIMD) {
    for (let lane = 0; lane < NET_LANES; lane += 8) sumEightLanes(from, end, lane, out);
    return;
  }
  let a = v128.load(from);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  for (let listed = INPUTS; listed < end; listed += 4) {
    const weights = weightsOf(listed);
    a = i16x8.add(a, v128.load8x8_s(weights));
    b = i16x8.add(b, v128.load8x8_s(weights, 8));
    c = i16x8.add(c, v128.load8x8_s(weights, 16));
    d = i16x8.add(d, v128.load8x8_s(weights, 24));
  }
  v128.store(out, a);
  v128.store(out, b, 16);
  v128.store(out, c, 32);
  v128.store(out, d, 48);
}

/** @inline */
function addProducts(sums: v128, values: v128, weights: i32): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(values, v128.load(weights)));
}

/** @inline */
function eightUnits(low: v128, high: v128): v128 {
  const units = i16x8.narrow_i32x4_s(i32x4.shr_s(low, WEIGHT_BITS), i32x4.shr_s(high, WEIGHT_BITS));
  return i16x8.max_s(units, i16x8.splat(0));
}

/** @inline */
function outputByVectors(): i32 {
  const biases = NETWORK + NET_UNIT_BIASES;
  let a = v128.load(biases);
  let b = v128.load(biases, 16);
  let c = v128.load(biases, 32);
  let d = v128.load(biases, 48);
  for (let pair = 0; pair < NET_LANES >> 1; pair++) {
    const lanes = i16x8.max_s(v128.load32_splat(LANES + 4 * pair), i16x8.splat(0));
    const weights = NETWORK + NET_UNIT_WEIGHTS + 4 * NET_UNITS * pair;
    a = addProducts(a, lanes, weights);
    b = addProducts(b, lanes, weights + 16);
    c = addProducts(c, lanes, weights + 32);
    d = addProducts(d, lanes, weights + 48);
  }
  const weights = NETWORK + NET_OUTPUT_WEIGHTS;
  let sums = addProducts(i32x4.splat(0), eightUnits(a, b), weights + 2 * NET_LANES);
  sums = addProducts(sums, eightUnits(c, d), weights + 2 * NET_LANES + 16);
  for (let at = 0; at < 2 * NET_LANES; at += 16)
    sums = addProducts(sums, v128.load(LANES + at), weights + at);
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function outputOneByOne(): i32 {
  let sum = 0;
  for (let at = 0; at < 4 * NET_UNITS; at += 8)
    store<u64>(UNITS + at, load<u64>(NETWORK + NET_UNIT_BIASES + at));
  for (let lane = 0; lane < NET_LANES; lane++) {
    const value = i32(load<i16>(LANES + 2 * lane));
    sum += value * load<i16>(NETWORK + NET_OUTPUT_WEIGHTS + 2 * lane);
    const weights = NETWORK + NET_UNIT_WEIGHTS + 4 * NET_UNITS * (lane >> 1) + 2 * (lane & 1);
    for (let at = 0; at < 4 * NET_UNITS && value > 0; at += 4)
      store<i32>(UNITS + at, load<i32>(UNITS + at) + value * load<i16>(weights + at));
  }
  for (let unit = 0; unit < NET_UNITS; unit++) {
    const value = min(max(load<i32>(UNITS + 4 * unit) >> WEIGHT_BITS, 0), i32(i16.MAX_VALUE));
    sum += value * load<i16>(NETWORK + NET_OUTPUT_WEIGHTS + 2 * (NET_LANES + unit));
  }
  return sum;
}

/** Sets what the next nodes have in common. The first three arguments are those of `listOutlook`. */
export function setOutlook(queue: i32, known: i32, bag: i32, rules: i32): void {
  preset = rule(rules, Rule.Preset);
  listOutlook(queue, known, bag, preset, rule(rules, Rule.Previews), INPUTS);
  sumLanes(NO_LANES, INPUTS + 4 * OUTLOOK_INPUTS, OUTLOOK);
}

/** The part of a value that is not learned, in `LINE_UNITS`. @inline */
export function chainWorth(chain: i32, rulesPreset: i32): i32 {
  return rulesPreset === Preset.Standard ? 0 : min(chain, MOST_LINKS) * LINK_WORTH;
}

/**
 * In `LINE_UNITS`, the attack to come beyond one line a piece, discounted, less the risk of losing. `spare` is the held
 * piece, or `NO_PIECE`.
 */
export function learnedValue(node: i32, spare: i32): i32 {
  sumLanes(OUTLOOK, inline.always(listInputs(node, spare, preset, INPUTS)), LANES);
  let output = load<i32>(NETWORK + NET_OUTPUT_BIAS);
  if (ASC_FEATURE_SIMD) output += outputByVectors();
  else output += outputOneByOne();
  return (output >> OUTPUT_SHIFT) + chainWorth(stateOf(node).chain, preset);
}
