// The best positions at one depth, kept while those of the depth before are played on from.

import { copyNode, NODE_BYTES } from "../search/node";

export const MAX_WIDTH = 4096;

// A key is a score above a node's address, so that keys order as their scores do.
const KEY_BYTES = 8;
const NODES = i32(memory.data(2 * MAX_WIDTH * NODE_BYTES, 16));
const KEYS = i32(memory.data(2 * MAX_WIDTH * KEY_BYTES, 8));

/** Where the half of both arrays that is being filled starts: 0 or `MAX_WIDTH`. */
let filling = 0;
let width = 0;
let kept = 0;

function keyAt(index: i32): i64 {
  return load<i64>(KEYS + (filling + index) * KEY_BYTES);
}

function setKey(index: i32, key: i64): void {
  store<i64>(KEYS + (filling + index) * KEY_BYTES, key);
}

// The keys being filled are a heap with the worst on top.

function addKey(key: i64): void {
  let at = kept++;
  for (; at > 0 && keyAt((at - 1) >> 1) > key; at = (at - 1) >> 1) setKey(at, keyAt((at - 1) >> 1));
  setKey(at, key);
}

function replaceWorst(key: i64, size: i32): void {
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size) child += i32(keyAt(child + 1) < keyAt(child));
    if (keyAt(child) >= key) break;
    setKey(at, keyAt(child));
    at = child;
  }
  setKey(at, key);
}

/** Starts a depth that keeps up to `size` positions. */
export function openBeam(size: i32): void {
  width = min(size, MAX_WIDTH);
  kept = 0;
}

/** Keeps a copy of the node if it is among the best. */
export function offer(node: i32, score: i32): void {
  if (kept < width) {
    const copy = NODES + (filling + kept) * NODE_BYTES;
    copyNode(copy, node);
    addKey((i64(score) << 32) | copy);
  } else if (score > i32(keyAt(0) >> 32)) {
    const copy = i32(keyAt(0));
    copyNode(copy, node);
    replaceWorst((i64(score) << 32) | copy, kept);
  }
}

/** Ends the depth, and returns how many positions `survivor` has. */
export function closeBeam(): i32 {
  for (let last = kept - 1; last > 0; last--) {
    const worst = keyAt(0);
    replaceWorst(keyAt(last), last);
    setKey(last, worst);
  }
  filling ^= MAX_WIDTH;
  return kept;
}

/** A node of the depth last closed, the best first. */
export function survivor(rank: i32): i32 {
  return load<i32>(KEYS + ((filling ^ MAX_WIDTH) + rank) * KEY_BYTES);
}

export function survivorScore(rank: i32): i32 {
  return load<i32>(KEYS + ((filling ^ MAX_WIDTH) + rank) * KEY_BYTES, 4);
}

/** The score that a position must beat to be kept. @inline */
export function scoreToBeat(): i32 {
  return kept < width ? i32.MIN_VALUE : i32(keyAt(0) >> 32);
}
