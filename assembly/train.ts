// The raw exports of the training module, which scripts/train.ts drives. It is not public, and needs SIMD.

import { CHANGES_BYTES, Changes, MARGIN_STEP, setSurvey } from "./network/pruning";
import { NETWORK } from "./network/value";
import { NET_MARGINS, NET_PRUNING_KEYS, NET_TRAINED } from "./spec/network";
import { step, study } from "./train/learn";
import { recentSample, samplesMade, seedLuck } from "./train/samples";
import { playGame, TALLIES } from "./train/self-play";
import { roundWeights, WEIGHTS } from "./train/weights";

export { readWeightsBack, startWeights } from "./train/weights";

/** A young network needs many samples, so its search is small. A grown one needs better samples. */
const NODES = 200;
const DEPTH = 3;
const GROWN = 6700000;
const GROWN_NODES = 500;
const BATCH = 512;
/** How often a sample is learned from, on average. */
const REUSE = 8;
/** New samples between two changes of the network that plays. */
const ROUND = 2048;
/** Samples that a run makes before it learns, at most, so that it does not start by learning a few by heart. */
const WARM_UP = 100000;
/** Adam's second moment needs so many steps to settle. */
const FIRST_STEPS: f32 = 500;
/** The share of the way that the running mean moves at each step, at first. A grown network averages over longer. */
const MEAN_PACE: f32 = 0.05;
const LEAST_MEAN_PACE: f32 = 0.0002;
const FIRST_RATE: f32 = 0.002;
const LEAST_RATE: f32 = 0.00025;
const SURVEY_SAMPLES = 3000;
/** A key that was seen less often is never pruned. */
const FEWEST_CHANGES = 8;

const CHANGES = i32(memory.data(NET_PRUNING_KEYS * CHANGES_BYTES, 8));

let steps = 0;

function trained(): i32 {
  return load<i32>(NETWORK + NET_TRAINED);
}

function playSamples(count: i32, nodes: i32, depth: i32): i32 {
  const before = samplesMade;
  while (samplesMade < before + count) playGame(nodes, depth);
  return samplesMade - before;
}

export function network(): i32 {
  return NETWORK;
}

export function checkpoint(): i32 {
  return WEIGHTS;
}

export function tallies(): i32 {
  return TALLIES;
}

/** A run's luck follows from its seed, and from how far the network has been trained. */
export function seed(value: i32): void {
  seedLuck(value, trained());
}

/** Plays a round of games, and learns from them and from earlier ones. */
export function trainRound(): void {
  const made =
    trained() < GROWN ? playSamples(ROUND, NODES, DEPTH) : playSamples(ROUND, GROWN_NODES, DEPTH + 1);
  if (samplesMade < min(trained() / 3, WARM_UP)) return;
  store<i32>(NETWORK + NET_TRAINED, trained() + made);
  const age = f32(1 + f64(trained()) / 1e6);
  const rate = max(FIRST_RATE / age, LEAST_RATE);
  const meanPace = max(MEAN_PACE / (age * age), LEAST_MEAN_PACE);
  for (let batch = 0; batch < (made * REUSE) / BATCH; batch++) {
    for (let index = 0; index < BATCH; index++) study(recentSample(trained()));
    step(rate * min(f32(++steps) / FIRST_STEPS, 1), meanPace);
  }
  roundWeights();
}

/** Plays with nothing pruned, and sets each margin to the mean change of its key plus one standard deviation. */
export function surveyMargins(): void {
  memory.fill(CHANGES, 0, NET_PRUNING_KEYS * CHANGES_BYTES);
  setSurvey(CHANGES);
  playSamples(SURVEY_SAMPLES, 5 * NODES, DEPTH + 1);
  setSurvey(0);
  for (let key = 0; key < NET_PRUNING_KEYS; key++) {
    const changes = changetype<Changes>(CHANGES + key * CHANGES_BYTES);
    const mean = changes.sum / changes.count;
    const margin = (mean + sqrt(max(changes.squares / changes.count - mean * mean, 0))) / MARGIN_STEP;
    const steps = changes.count < FEWEST_CHANGES ? f64(i8.MAX_VALUE) : nearest(margin);
    store<i8>(NETWORK + NET_MARGINS + key, i8(min(max(steps, i8.MIN_VALUE), i8.MAX_VALUE)));
  }
}
