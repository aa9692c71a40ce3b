// The layout of a game's options. A new option takes the next tag, which leaves every stored replay as it is.

import { COMBO_STEPS } from "#spec/rule-table.ts";
import { HEIGHT } from "#spec/rules.ts";
import type { MachineOptions } from "../../bilines/types.ts";
import { KICKS, PIECES, PRESETS, SPIN_RULES } from "../../engine/names.ts";
import {
  parseRules,
  RULE_FIELDS,
  type Rules,
  type RulesOption,
  rulePresets,
  shortRules,
} from "../../engine/rules.ts";
import type { Goal, Handling } from "../../engine/types.ts";
import type { GameRecording } from "../../play/recording.ts";
import {
  choice,
  decimal,
  type Field,
  flag,
  list,
  optional,
  record,
  type Tag,
  text,
  whole,
  withTags,
} from "./fields.ts";

type Options = GameRecording["options"];

const board = optional(list(text, HEIGHT, "rows"));
const maybeWhole = optional(whole);

const goal = record<{ lines?: number; ms?: number; dig?: number }>({
  lines: maybeWhole,
  ms: maybeWhole,
  dig: maybeWhole,
}) as Field<Goal>;

const RULE_VALUES = { number: whole, switch: flag, list: list(whole, COMBO_STEPS, "steps") };

/** A rule's tag is its place in the core's block, which never changes. The choices are stored without tags. */
const changedRules = withTags<Partial<Rules>>(
  "rule",
  { preset: choice<Rules["preset"] | undefined>(PRESETS) },
  RULE_FIELDS.flatMap(({ name, at, kind }) =>
    kind === "choice" ? [] : [{ tag: at, name, field: RULE_VALUES[kind] } as Tag<Partial<Rules>>],
  ),
);

const rules: Field<RulesOption> = (stream, given) => {
  const coded = changedRules(stream, typeof given === "string" ? { preset: given } : given);
  return coded.preset && Object.keys(coded).length === 1 ? coded.preset : coded;
};

const HANDLING_TAGS: Tag<Handling>[] = [{ tag: 0, name: "fallFirst", field: flag }];

const handling = withTags<Handling>(
  "handling",
  { das: maybeWhole, arr: maybeWhole, dcd: maybeWhole, softDrop: optional(decimal) },
  HANDLING_TAGS,
);

const GAME_TAGS: Tag<Options>[] = [
  { tag: 0, name: "rules", field: rules },
  { tag: 1, name: "combo", field: whole },
  { tag: 2, name: "chain", field: whole },
];

export const gameOptions: Field<Options> = withTags<Options>(
  "option",
  {
    seed: whole,
    board,
    queue: optional(text),
    hold: optional(choice<Options["hold"]>(PIECES)),
    level: maybeWhole,
    levelEvery: maybeWhole,
    gravity: optional(decimal),
    kicks: optional(choice(KICKS)),
    spins: optional(choice(SPIN_RULES)),
    goal: optional(goal),
    handling: optional(handling),
  },
  GAME_TAGS,
);

export const machineOptions: Field<MachineOptions> = withTags<MachineOptions>(
  "bilines",
  { board, hiscore: maybeWhole },
  [],
);

export function hasTaggedOptions(options: Options): boolean {
  return (
    GAME_TAGS.some(({ name }) => options[name] !== undefined) ||
    HANDLING_TAGS.some(({ name }) => options.handling?.[name] !== undefined)
  );
}

/**
 * Options for the same game, in the form that is stored. `rules` holds only what differs from its preset, and
 * leaves kicks and spins to their own options. A tagged option that changes nothing is left out.
 */
export function storedOptions(options: Options): Options {
  const given = parseRules(options.rules);
  const preset = rulePresets[given.preset];
  const changes = shortRules({ ...given, kicks: preset.kicks, spins: preset.spins });
  return {
    ...options,
    rules: changes === "standard" ? undefined : changes,
    kicks: options.kicks ?? (given.kicks === preset.kicks ? undefined : given.kicks),
    spins: options.spins ?? (given.spins === preset.spins ? undefined : given.spins),
    combo: options.combo || undefined,
    chain: options.chain || undefined,
    handling: options.handling && { ...options.handling, fallFirst: options.handling.fallFirst || undefined },
  };
}
