// A block of rules, as assembly/spec/rule-table.ts lays it out. `rules` is its address.

import { RULES } from "#spec/game.ts";
import {
  PRESET_COUNT,
  presetRule,
  RULES_BYTES,
  ruleBytes,
  ruleMax,
  ruleMin,
  WIDE_RULES_END,
} from "#spec/rule-table.ts";
import { bytes, halves } from "../memory/views.ts";

function blockOf(value: (at: number) => number): Uint8Array {
  return Uint8Array.from({ length: RULES_BYTES }, (_, at) =>
    at < WIDE_RULES_END ? value(at & ~1) >> (8 * (at & 1)) : value(at),
  );
}

export const PRESET_RULES = Array.from({ length: PRESET_COUNT }, (_, preset) =>
  blockOf((at) => presetRule(preset, at)),
);
export const LEAST_RULES = Int32Array.from({ length: RULES_BYTES }, (_, at) => ruleMin(at));
export const GREATEST_RULES = Int32Array.from({ length: RULES_BYTES }, (_, at) => ruleMax(at));
/** A constant of this module is folded by the JIT, and a derived one from the spec is not. */
const RULES_OFFSET = RULES;

export function rulesOf(game: number): number {
  return (game << 2) + RULES_OFFSET;
}

export function rule(rules: number, at: number): number {
  return bytes[rules + at];
}

export function wideRule(rules: number, at: number): number {
  return halves[(rules + at) >> 1];
}

export function gameRule(game: number, at: number): number {
  return bytes[(game << 2) + RULES_OFFSET + at];
}

export function writePreset(rules: number, preset: number): void {
  bytes.set(PRESET_RULES[preset], rules);
}

export function areValidRules(rules: number): boolean {
  for (let at = 0; at < RULES_BYTES; at += ruleBytes(at)) {
    const value = at < WIDE_RULES_END ? wideRule(rules, at) : rule(rules, at);
    if (value < LEAST_RULES[at] || value > GREATEST_RULES[at]) return false;
  }
  return true;
}
