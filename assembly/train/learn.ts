// One step of learning: the network of assembly/network/value.ts in floats, its gradient on some samples, and Adam.

import { lineOf } from "../bot/play";
import { listInputs, listOutlook, MOST_INPUTS, OUTLOOK_INPUTS } from "../network/inputs";
import { chainWorth, OUTPUT_LINES } from "../network/value";
import { NODE_BYTES, rowOf } from "../search/node";
import { bagBefore } from "../spec/bot";
import { LINE_UNITS, NET_LANES, NET_UNITS } from "../spec/network";
import { PIECE_COUNT, Piece } from "../spec/pieces";
import { FULL_ROW, PREVIEWS, WIDTH } from "../spec/rules";
import {
  FLOAT_NETWORK_BYTES,
  OUTPUT_BIAS,
  OUTPUT_WEIGHTS,
  Tally,
  UNIT_BIASES,
  UNIT_WEIGHTS,
} from "../spec/train";
import { MOST_CHOICES, randomBelow, Sample } from "./samples";
import { tally } from "./self-play";
import { FIRST_MOMENTS, RUNNING_MEAN, SECOND_MOMENTS, WEIGHTS } from "./weights";

/** A search only compares positions, so the error that a sample's choices share counts for little. */
const MEAN_WEIGHT: f32 = 0.15;
/** In lines. A larger error between choices pushes no harder. The shared error has no limit, or rare losses would hardly count. */
const MOST_ERROR: f32 = 4;
const DECAY: f32 = 0.01;
/** So that an input weight fits a byte. */
const MOST_INPUT_WEIGHT: f32 = 0.99;

const LANE_BYTES = 4 * NET_LANES;
const UNIT_BYTES = 4 * NET_UNITS;
// What a pass forward leaves for the pass back. The lanes and the units lie together, as their output weights do.
const LANES = 0;
const UNITS = LANES + LANE_BYTES;
const INPUTS_END = UNITS + UNIT_BYTES;
const ERROR = INPUTS_END + 4;
const INPUTS = INPUTS_END + 16;
const PASS_BYTES = INPUTS + 4 * (OUTLOOK_INPUTS + MOST_INPUTS);

const PASSES = i32(memory.data(MOST_CHOICES * PASS_BYTES, 64));
const GRADIENT = i32(memory.data(FLOAT_NETWORK_BYTES, 64));
const LANE_SLOPES = i32(memory.data(LANE_BYTES, 64));
const UNIT_SLOPES = i32(memory.data(UNIT_BYTES, 64));
const NODE = i32(memory.data(NODE_BYTES, 16));
const QUEUE = i32(memory.data(8, 8));
const MIRRORED_ROWS = i32(memory.data(2 * (FULL_ROW + 1), 2));
for (let row = 1; row <= FULL_ROW; row++)
  store<u16>(MIRRORED_ROWS + 2 * row, (rowOf(MIRRORED_ROWS, row >> 1) >> 1) | ((row & 1) << (WIDTH - 1)));

/** @inline */
function plus(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** @inline */
function addTo(at: i32, four: v128): void {
  v128.store(at, f32x4.add(v128.load(at), four));
}

/** @inline */
function total(four: v128): f32 {
  const two = f32x4.add(four, f32x4.shuffle(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(two, 0) + f32x4.extract_lane(two, 1);
}

/** @inline */
function positive(four: v128): v128 {
  return f32x4.pmax(four, f32x4.splat(0));
}

/** A slope passes only where the value at this address was above 0. @inline */
function whereActive(at: i32, slopes: v128): v128 {
  return v128.and(slopes, f32x4.gt(v128.load(at), f32x4.splat(0)));
}

/** Stores the lanes and units of the inputs listed in a pass, and returns the value in lines. */
function forward(pass: i32): f32 {
  const end = load<i32>(pass + INPUTS_END);
  for (let half = 0; half < LANE_BYTES; half += 64) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let listed = pass + INPUTS; listed < end; listed += 4) {
      const weights = WEIGHTS + half + load<i32>(listed) * LANE_BYTES;
      a = f32x4.add(a, v128.load(weights));
      b = f32x4.add(b, v128.load(weights, 16));
      c = f32x4.add(c, v128.load(weights, 32));
      d = f32x4.add(d, v128.load(weights, 48));
    }
    v128.store(pass + LANES + half, a);
    v128.store(pass + LANES + half, b, 16);
    v128.store(pass + LANES + half, c, 32);
    v128.store(pass + LANES + half, d, 48);
  }
  for (let half = 0; half < UNIT_BYTES; half += 32) {
    let a = v128.load(WEIGHTS + UNIT_BIASES + half);
    let b = v128.load(WEIGHTS + UNIT_BIASES + half, 16);
    for (let lane = 0; lane < NET_LANES; lane++) {
      const value = positive(v128.load32_splat(pass + LANES + 4 * lane));
      const weights = WEIGHTS + UNIT_WEIGHTS + half + lane * UNIT_BYTES;
      a = plus(a, value, v128.load(weights));
      b = plus(b, value, v128.load(weights, 16));
    }
    v128.store(pass + UNITS + half, positive(a));
    v128.store(pass + UNITS + half, positive(b), 16);
  }
  let sums = f32x4.splat(0);
  for (let at = 0; at < LANE_BYTES + UNIT_BYTES; at += 16)
    sums = plus(sums, v128.load(pass + LANES + at), v128.load(WEIGHTS + OUTPUT_WEIGHTS + at));
  return f32(OUTPUT_LINES) * (total(sums) + load<f32>(WEIGHTS + OUTPUT_BIAS));
}

/** Adds to the gradient, for a pass whose output should fall by this slope. */
function backward(pass: i32, outputSlope: f32): void {
  const slope = f32x4.splat(outputSlope);
  store<f32>(GRADIENT + OUTPUT_BIAS, load<f32>(GRADIENT + OUTPUT_BIAS) + outputSlope);
  for (let at = 0; at < LANE_BYTES + UNIT_BYTES; at += 16)
    addTo(GRADIENT + OUTPUT_WEIGHTS + at, f32x4.mul(slope, v128.load(pass + LANES + at)));
  for (let at = 0; at < UNIT_BYTES; at += 16) {
    const slopes = f32x4.mul(slope, v128.load(WEIGHTS + OUTPUT_WEIGHTS + LANE_BYTES + at));
    v128.store(UNIT_SLOPES + at, whereActive(pass + UNITS + at, slopes));
    addTo(GRADIENT + UNIT_BIASES + at, v128.load(UNIT_SLOPES + at));
  }
  for (let lane = 0; lane < NET_LANES; lane++) {
    const value = positive(v128.load32_splat(pass + LANES + 4 * lane));
    let sums = f32x4.splat(0);
    for (let at = 0, weights = UNIT_WEIGHTS + lane * UNIT_BYTES; at < UNIT_BYTES; at += 16) {
      addTo(GRADIENT + weights + at, f32x4.mul(value, v128.load(UNIT_SLOPES + at)));
      sums = plus(sums, v128.load(UNIT_SLOPES + at), v128.load(WEIGHTS + weights + at));
    }
    store<f32>(LANE_SLOPES + 4 * lane, total(sums));
  }
  for (let at = 0; at < LANE_BYTES; at += 16) {
    const byUnits = whereActive(pass + LANES + at, v128.load(LANE_SLOPES + at));
    v128.store(LANE_SLOPES + at, plus(byUnits, slope, v128.load(WEIGHTS + OUTPUT_WEIGHTS + at)));
  }
  const end = load<i32>(pass + INPUTS_END);
  for (let half = 0; half < LANE_BYTES; half += 64) {
    const a = v128.load(LANE_SLOPES + half);
    const b = v128.load(LANE_SLOPES + half, 16);
    const c = v128.load(LANE_SLOPES + half, 32);
    const d = v128.load(LANE_SLOPES + half, 48);
    for (let listed = pass + INPUTS; listed < end; listed += 4) {
      const gradient = GRADIENT + half + load<i32>(listed) * LANE_BYTES;
      addTo(gradient, a);
      addTo(gradient + 16, b);
      addTo(gradient + 32, c);
      addTo(gradient + 48, d);
    }
  }
}

/** S and Z change places in a mirror, as do J and L. */
function mirrored(piece: i32): i32 {
  return piece < Piece.S ? piece : ((piece - Piece.S) ^ 1) + Piece.S;
}

/** Lists a sample's outlook with any number of its previews, as a search sees fewer the deeper it goes. */
function listAnyOutlook(sample: Sample, mirrors: bool, list: i32): void {
  const known = min(randomBelow(PREVIEWS + 1), i32(sample.known));
  let bag = i32(sample.bag);
  for (let index = i32(sample.known) - 1; index >= 0; index--) {
    const piece = i32(sample.queue >> (8 * index)) & 7;
    if (index >= known) bag = bagBefore(bag, piece);
    store<u8>(QUEUE + index, mirrors ? mirrored(piece) : piece);
  }
  let seenBag = 0;
  for (let piece = 0; piece < PIECE_COUNT; piece++)
    seenBag |= ((bag >> piece) & 1) << (mirrors ? mirrored(piece) : piece);
  listOutlook(QUEUE, known, seenBag, sample.preset, sample.previews, list);
}

function passAt(choice: i32): i32 {
  return PASSES + choice * PASS_BYTES;
}

/** Adds a sample, or its mirror image, to the gradient. */
export function study(sample: Sample): void {
  const choices = i32(sample.choices);
  const mirrors = randomBelow(2) === 0;
  const line = lineOf(NODE);
  listAnyOutlook(sample, mirrors, PASSES + INPUTS);
  let mean: f32 = 0;
  for (let choice = 0; choice < choices; choice++) {
    const pass = passAt(choice);
    sample.copyNodeTo(choice, NODE);
    for (let y = 0; mirrors && y < i32(line.height); y++)
      store<u16>(NODE + 2 * y, rowOf(MIRRORED_ROWS, rowOf(NODE, y)));
    v128.store(pass + INPUTS, v128.load(PASSES + INPUTS));
    v128.store(pass + INPUTS, v128.load(PASSES + INPUTS, 16), 16);
    const spare = mirrors ? mirrored(line.spare) : i32(line.spare);
    store<i32>(pass + INPUTS_END, listInputs(NODE, spare, sample.preset, pass + INPUTS + 4 * OUTLOOK_INPUTS));
    const value = forward(pass) + f32(chainWorth(line.chain, sample.preset)) / f32(LINE_UNITS);
    store<f32>(pass + ERROR, value - sample.target(choice));
    mean += load<f32>(pass + ERROR) / f32(choices);
  }
  let largest = MOST_ERROR;
  for (let choice = 0; choice < choices; choice++)
    largest = max(largest, abs(load<f32>(passAt(choice) + ERROR) - mean));
  const shared = MEAN_WEIGHT * mean;
  for (let choice = 0; choice < choices; choice++) {
    const error = load<f32>(passAt(choice) + ERROR) - mean;
    backward(passAt(choice), (error * MOST_ERROR) / largest + shared);
    tally(Tally.Error, abs(error));
  }
  tally(Tally.Choices, choices);
}

/** @inline */
function moveToward(at: i32, goal: v128, share: f32): v128 {
  const moved = plus(v128.load(at), f32x4.sub(goal, v128.load(at)), f32x4.splat(share));
  v128.store(at, moved);
  return moved;
}

/** Moves the weights down the gradient by Adam with weight decay, and clears it. Their running mean follows. */
export function step(rate: f32, meanPace: f32): void {
  for (let at = 0; at < FLOAT_NETWORK_BYTES; at += 16) {
    // A moment that decays to nearly 0 would be very slow to compute with.
    const slopes = f32x4.add(v128.load(GRADIENT + at), f32x4.splat(1e-12));
    v128.store(GRADIENT + at, f32x4.splat(0));
    const first = moveToward(FIRST_MOMENTS + at, slopes, 0.1);
    const second = moveToward(SECOND_MOMENTS + at, f32x4.mul(slopes, slopes), 0.002);
    const direction = f32x4.div(first, f32x4.add(f32x4.sqrt(second), f32x4.splat(0.05)));
    const old = v128.load(WEIGHTS + at);
    let weights = plus(old, plus(direction, old, f32x4.splat(DECAY)), f32x4.splat(-rate));
    if (at < UNIT_WEIGHTS)
      weights = f32x4.pmin(
        f32x4.pmax(weights, f32x4.splat(-MOST_INPUT_WEIGHT)),
        f32x4.splat(MOST_INPUT_WEIGHT),
      );
    v128.store(WEIGHTS + at, weights);
    moveToward(RUNNING_MEAN + at, weights, meanPace);
  }
}
