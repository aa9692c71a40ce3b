// The positions met at this depth. Hold lets most be reached in several orders, and one is enough.

import { rowsAt } from "../board/collision";
import { lineOf } from "./play";

const INDEX_BITS = 14;
const ENTRY_BYTES = 16;
const REWARD = 8;
const DEPTH_STAMP = 12;
const MIXER: u64 = 0x9e3779b97f4a7c15;
const TABLE = i32(memory.data(ENTRY_BYTES << INDEX_BITS, 16));

/** Entries with another stamp count as empty, so no search depends on an earlier one. */
let stamp = 0;

export function forgetSeen(): void {
  stamp++;
}

function hashOf(node: i32): u64 {
  const state = lineOf(node);
  const chains = (i32(state.combo) << 8) | ((i32(state.chain) & 1) << 7) | (i32(state.spare) + 1);
  let hash =
    ((u64(state.chain >> 1) << 40) | (u64(state.incoming) << 24) | (u64(state.risen) << 16) | u64(chains)) *
    MIXER;
  for (let y = 0; y < i32(state.height); y += 4) hash = (rotl<u64>(hash, 29) ^ rowsAt(node, y)) * MIXER;
  return hash;
}

/** Notes a position, and returns false if it has been reached already with as good a reward. */
export function isNew(node: i32): bool {
  const hash = hashOf(node);
  const reward = lineOf(node).reward;
  const entry = TABLE + i32(hash >> (64 - INDEX_BITS)) * ENTRY_BYTES;
  const met = load<u64>(entry) === hash && load<i32>(entry, DEPTH_STAMP) === stamp;
  if (met && load<i32>(entry, REWARD) >= reward) return false;
  store<u64>(entry, hash);
  store<i32>(entry, reward, REWARD);
  store<i32>(entry, stamp, DEPTH_STAMP);
  return true;
}
