// What the network learns from, and the luck of a training run.

import { copyBytes } from "../memory/slots";
import { BOARD_BYTES, copyBoard } from "../search/board";
import { NODE_BYTES } from "../search/node";
import { PAGE_BYTES } from "../spec/abi";
import { HEIGHT } from "../spec/rules";

/** A sample compares the move that was played with up to two others from the same position. */
export const MOST_CHOICES = 3;
/** About 550 MB. */
const MOST_SAMPLES = 1500000;
const FEWEST_KEPT = 30000;

/** What follows the choice, as the player knew it. Then come the targets and the nodes. */
@unmanaged
export class Sample {
  /** A byte for each piece that shows. */
  queue!: u64;
  known!: u8;
  bag!: u8;
  preset!: u8;
  previews!: u8;
  choices!: u8;

  /** The value in lines that a choice should have. @inline */
  target(choice: i32): f32 {
    return load<f32>(changetype<i32>(this) + TARGETS + 4 * choice);
  }

  /** @inline */
  setTarget(choice: i32, lines: f32): void {
    store<f32>(changetype<i32>(this) + TARGETS + 4 * choice, lines);
  }

  keepNode(choice: i32, node: i32): void {
    const kept = changetype<i32>(this) + NODES + choice * KEPT_NODE_BYTES;
    copyBoard(kept, node);
    copyBytes(kept + 2 * HEIGHT, node + BOARD_BYTES, NODE_BYTES - BOARD_BYTES);
  }

  /** `node` has empty padding. */
  copyNodeTo(choice: i32, node: i32): void {
    const kept = changetype<i32>(this) + NODES + choice * KEPT_NODE_BYTES;
    copyBoard(node, kept);
    copyBytes(node + BOARD_BYTES, kept + 2 * HEIGHT, NODE_BYTES - BOARD_BYTES);
  }
}

const TARGETS = 16;
const NODES = 32;
const KEPT_NODE_BYTES = 2 * HEIGHT + NODE_BYTES - BOARD_BYTES;
export const SAMPLE_BYTES = NODES + MOST_CHOICES * KEPT_NODE_BYTES;
const SAMPLES = (i32(__heap_base) + 63) & ~63;

let luck: u64 = 1;
/** How many have been made since the module started. */
export let samplesMade = 0;

export function seedLuck(seed: i32, stream: i32): void {
  luck = (u64(u32(seed)) << 32) | u64(u32(stream));
}

/** From the SplitMix64 stream. */
export function randomBelow(limit: i32): i32 {
  luck += 0x9e3779b97f4a7c15;
  let bits = (luck ^ (luck >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return i32((((bits ^ (bits >> 31)) >> 32) * u64(limit)) >> 32);
}

/** From 0 up to 1. */
export function randomShare(): f32 {
  return f32(randomBelow(1 << 24)) / f32(1 << 24);
}

function sampleAt(index: i32): i32 {
  return SAMPLES + (index % MOST_SAMPLES) * SAMPLE_BYTES;
}

/** Keeps a copy, in place of the oldest once there is no more room. */
export function keepSample(sample: Sample): void {
  const at = sampleAt(samplesMade++);
  if (at + SAMPLE_BYTES > memory.size() * PAGE_BYTES) memory.grow(256);
  copyBytes(at, changetype<i32>(sample), SAMPLE_BYTES);
}

/** One of the newest. A network that has been `trained` on few positions changes quickly, so its samples age quickly. */
export function recentSample(trained: i32): Sample {
  const kept = min(min(max(trained / 3, FEWEST_KEPT), MOST_SAMPLES), samplesMade);
  return changetype<Sample>(sampleAt(samplesMade - 1 - randomBelow(kept)));
}
