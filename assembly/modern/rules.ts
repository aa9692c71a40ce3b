// A block of rules, as spec/rule-table.ts lays it out. `rules` is its address.

import { copyBytes } from "../memory/slots";
import { RULES } from "../spec/game";
import {
  PRESET_COUNT,
  presetRule,
  RULES_BYTES,
  ruleBytes,
  ruleMax,
  ruleMin,
  WIDE_RULES_END,
} from "../spec/rule-table";

/** A block for each preset, and then one of the least values and one of the greatest. */
const BLOCKS = i32(memory.data((PRESET_COUNT + 2) * RULES_BYTES, 16));
const LEAST = BLOCKS + PRESET_COUNT * RULES_BYTES;
const GREATEST = LEAST + RULES_BYTES;

/** @inline */
export function rule(rules: i32, at: i32): i32 {
  return at < WIDE_RULES_END ? i32(load<u16>(rules + at)) : i32(load<u8>(rules + at));
}

/** @inline */
export function gameRule(game: i32, at: i32): i32 {
  return rule(game + RULES, at);
}

export function presetRules(preset: i32): i32 {
  return BLOCKS + preset * RULES_BYTES;
}

export function copyRules(to: i32, from: i32): void {
  copyBytes(to, from, RULES_BYTES);
}

/** @inline */
export function isValidRule(rules: i32, at: i32): bool {
  return rule(rules, at) >= rule(LEAST, at) && rule(rules, at) <= rule(GREATEST, at);
}

export function areValidRules(rules: i32): bool {
  for (let at = 0; at < RULES_BYTES; at += ruleBytes(at)) if (!isValidRule(rules, at)) return false;
  return true;
}

function setRule(rules: i32, at: i32, value: i32): void {
  if (at < WIDE_RULES_END) store<u16>(rules + at, value);
  else store<u8>(rules + at, value);
}

for (let at = 0; at < RULES_BYTES; at += ruleBytes(at)) {
  for (let preset = 0; preset < PRESET_COUNT; preset++)
    setRule(presetRules(preset), at, presetRule(preset, at));
  setRule(LEAST, at, ruleMin(at));
  setRule(GREATEST, at, ruleMax(at));
}
