// Rules as a plain value, and as the core's block. Names, limits and presets come from the spec's table.

import {
  COMBO_STEPS,
  presetRule,
  RULES_BYTES,
  Rule,
  RuleSwitch,
  ruleBytes,
  ruleMax,
  ruleMin,
} from "#spec/rule-table.ts";
import { flag, objectWith, oneOf, refuse, wholeNumber } from "./arguments.ts";
import { KICKS, PRESETS, SPIN_RULES } from "./names.ts";
import type { Kicks, Preset, SpinRule } from "./types.ts";

type NumberRule = Uncapitalize<Exclude<keyof typeof Rule, "Preset" | "Kicks" | "Spins" | "ComboAttacks">>;

/** Everything that a preset decides. The manual's page on the rules explains each field. */
export interface Rules
  extends Readonly<Record<NumberRule, number>>,
    Readonly<Record<Uncapitalize<keyof typeof RuleSwitch>, boolean>> {
  readonly preset: Preset;
  readonly kicks: Kicks;
  readonly spins: SpinRule;
  readonly comboAttacks: readonly number[];
}

/** A preset's name, or changes to the preset that `preset` names: the standard one if it is left out. */
export type RulesOption = Preset | Partial<Rules>;

/** The options by which a game or a search chooses its rules. `kicks` and `spins` have the last word. */
export interface RuleOptions {
  rules?: RulesOption;
  kicks?: Kicks;
  spins?: SpinRule;
}

export const RULE_OPTIONS = ["rules", "kicks", "spins"];

export interface RuleField {
  name: keyof Rules;
  /** Its first byte in the block. */
  at: number;
  kind: "number" | "switch" | "list" | "choice";
}

/** The rules whose byte is the index of a name. */
export const RULE_CHOICES: Readonly<Record<number, readonly string[]>> = {
  [Rule.Preset]: PRESETS,
  [Rule.Kicks]: KICKS,
  [Rule.Spins]: SPIN_RULES,
};

function fieldsOf(names: object, kindAt: (at: number) => RuleField["kind"]): RuleField[] {
  return Object.entries(names)
    .filter(([, at]) => typeof at === "number")
    .map(([name, at]) => ({
      name: (name[0].toLowerCase() + name.slice(1)) as keyof Rules,
      at,
      kind: kindAt(at),
    }));
}

export const RULE_FIELDS: readonly RuleField[] = [
  ...fieldsOf(Rule, (at) => (RULE_CHOICES[at] ? "choice" : at === Rule.ComboAttacks ? "list" : "number")),
  ...fieldsOf(RuleSwitch, () => "switch"),
];
const NAMES = RULE_FIELDS.map(({ name }) => name);

/** `read` gives the number at a byte of the block. */
function decodeRules(read: (at: number) => number): Rules {
  const rules: Record<string, unknown> = {};
  for (const { name, at, kind } of RULE_FIELDS) {
    if (kind === "list")
      rules[name] = Object.freeze(Array.from({ length: COMBO_STEPS }, (_, step) => read(at + step)));
    else
      rules[name] =
        kind === "choice" ? RULE_CHOICES[at][read(at)] : kind === "switch" ? read(at) !== 0 : read(at);
  }
  return Object.freeze(rules) as unknown as Rules;
}

const [standard, league] = PRESETS.map((_, preset) => decodeRules((at) => presetRule(preset, at)));

/** Each preset's rules, to read or to copy. */
export const rulePresets: Readonly<Record<Preset, Rules>> = Object.freeze({ standard, league });

function checkField({ name, at, kind }: RuleField, value: unknown): unknown {
  const inRange = (label: string, given: unknown): number =>
    wholeNumber(label, given, ruleMin(at), ruleMax(at));
  if (kind === "choice") return RULE_CHOICES[at][oneOf(`rules.${name}`, value, RULE_CHOICES[at])];
  if (kind !== "list") return (kind === "switch" ? flag : inRange)(`rules.${name}`, value);
  if (!Array.isArray(value) || value.length === 0 || value.length > COMBO_STEPS)
    refuse(`rules.${name}`, `an array of 1 to ${COMBO_STEPS} numbers`, value);
  const steps = Array.from(value, (lines, step) => inRange(`rules.${name}[${step}]`, lines));
  return Object.freeze(
    Array.from({ length: COMBO_STEPS }, (_, step) => steps[Math.min(step, steps.length - 1)]),
  );
}

function presetNamed(name: string, value: unknown): Rules {
  return rulePresets[PRESETS[oneOf(name, value, PRESETS)]];
}

/** Checks a `rules` option, and fills in what it leaves to its preset. */
export function parseRules(option: unknown = "standard"): Rules {
  if (typeof option !== "object") return presetNamed("rules, if not an object,", option);
  const given = objectWith("rules", option, NAMES);
  const rules: Record<string, unknown> = { ...presetNamed("rules.preset", given.preset ?? "standard") };
  for (const field of RULE_FIELDS) {
    if (given[field.name] !== undefined) rules[field.name] = checkField(field, given[field.name]);
  }
  return Object.freeze(rules) as unknown as Rules;
}

const blocks = new WeakMap<Rules, Uint8Array>();

/** The block that holds these rules. Do not change it. */
export function blockOf(rules: Rules): Uint8Array {
  let block = blocks.get(rules);
  if (block) return block;
  block = new Uint8Array(RULES_BYTES);
  for (const { name, at, kind } of RULE_FIELDS) {
    const value = kind === "choice" ? RULE_CHOICES[at].indexOf(String(rules[name])) : Number(rules[name]);
    block.set(kind === "list" ? rules.comboAttacks : [value, value >> 8].slice(0, ruleBytes(at)), at);
  }
  blocks.set(rules, block);
  return block;
}

/** The presets, and the other rules that were last read. Positions ask for the same ones again and again. */
const recent = [standard, league, standard];

/** The rules in the block at this address. */
export function rulesAt(bytes: Uint8Array, address: number): Rules {
  for (const rules of recent) {
    const block = blockOf(rules);
    let at = 0;
    while (at < RULES_BYTES && block[at] === bytes[address + at]) at++;
    if (at === RULES_BYTES) return rules;
  }
  recent[PRESETS.length] = decodeRules(
    (at) => bytes[address + at] | (ruleBytes(at) > 1 ? bytes[address + at + 1] << 8 : 0),
  );
  return recent[PRESETS.length];
}

/** Each set of rules with other kicks and spins. Searches ask for the same ones again and again. */
const variants = new WeakMap<Rules, Rules[]>();

/** The rules that some options come to. */
export function rulesIn(options: { rules?: unknown; kicks?: unknown; spins?: unknown }): Rules {
  const base = parseRules(options.rules);
  const { kicks = base.kicks, spins = base.spins } = options;
  if (kicks === base.kicks && spins === base.spins) return base;
  const variant = oneOf("kicks", kicks, KICKS) * SPIN_RULES.length + oneOf("spins", spins, SPIN_RULES);
  const known = variants.get(base) ?? [];
  variants.set(base, known);
  known[variant] ??= Object.freeze({ ...base, kicks, spins }) as Rules;
  return known[variant];
}

/** The names of the rules in which two sets differ. */
export function differingRules(a: Rules, b: Rules): (keyof Rules)[] {
  return (Object.keys(a) as (keyof Rules)[]).filter((name) => String(a[name]) !== String(b[name]));
}

/** The shortest option that gives these rules: what to store, send and compare. */
export function shortRules(rules: Rules): RulesOption {
  const { preset } = rules;
  if (rules === rulePresets[preset]) return preset;
  const changes = differingRules(rules, rulePresets[preset]).map((name) => [name, rules[name]]);
  return changes.length === 0 ? preset : { preset, ...Object.fromEntries(changes) };
}
