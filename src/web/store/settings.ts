// What a player can set, and its stored form.

import { DEFAULT_ARR, DEFAULT_DAS, DEFAULT_SOFT_DROP, MAX_COUNT, MAX_HANDLING_DELAY } from "#spec/rules.ts";
import { objectWith, oneOf, refuse, wholeNumber } from "../../engine/arguments.ts";
import { parseRules, type RulesOption, shortRules } from "../../engine/rules.ts";
import type { Handling } from "../../engine/types.ts";
import type { PlayerOptions } from "../../play/modes.ts";
import { ACTIONS, type Bindings, DEFAULT_BINDINGS } from "../input/bindings.ts";
import type { StoredFormat } from "./stored.ts";

const CHOICES = {
  units: ["ms", "frames"],
  theme: ["system", "light", "dark"],
  palette: ["standard", "red-green", "blue-yellow"],
  /** Five thumb buttons, all eight, or gestures. */
  touch: ["simple", "buttons", "gestures"],
  hand: ["right", "left"],
  song: ["fur-elise", "canon"],
} as const;

/** The least and the most of each setting that is a percentage. */
export const PERCENTAGES = {
  music: [0, 100],
  effects: [0, 100],
  buttonSize: [80, 140],
  /** Of gestures: the higher, the less a finger has to move. */
  sensitivity: [60, 160],
} as const;

export type Percentage = keyof typeof PERCENTAGES;

type Choices = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

export interface Settings extends Choices, Record<Percentage, number> {
  das: number;
  arr: number;
  dcd: number;
  /** JSON has no `Infinity`, so it is spelt out. */
  softDrop: number | "Infinity";
  fallFirst: boolean;
  /** A preset and the player's changes to it, in their shortest form. */
  rules: RulesOption;
  patterns: boolean;
  highContrast: boolean;
  reducedMotion: boolean;
  vibration: boolean;
  muted: boolean;
  meter: boolean;
  /** Whether the card that opens the first game has been dismissed. */
  welcomed: boolean;
  keys: Bindings;
  /** For two people on one keyboard. */
  leftKeys: Bindings;
  rightKeys: Bindings;
  pad: Bindings;
}

export const DEFAULT_SETTINGS: Settings = {
  das: DEFAULT_DAS,
  arr: DEFAULT_ARR,
  dcd: 0,
  softDrop: DEFAULT_SOFT_DROP,
  fallFirst: false,
  rules: "standard",
  units: "ms",
  theme: "system",
  palette: "standard",
  patterns: false,
  highContrast: false,
  reducedMotion: false,
  touch: "simple",
  hand: "right",
  buttonSize: 100,
  sensitivity: 100,
  vibration: true,
  song: "fur-elise",
  music: 40,
  effects: 70,
  muted: false,
  meter: false,
  welcomed: false,
  ...DEFAULT_BINDINGS,
};

function checkBindings(name: string, value: unknown): void {
  const bindings = objectWith(name, value, ACTIONS);
  for (const action of ACTIONS) {
    const inputs = bindings[action];
    if (!Array.isArray(inputs) || inputs.some((input) => typeof input !== "string")) {
      refuse(`${name}.${action}`, "a list of names", inputs);
    }
  }
}

function checkSetting(name: keyof Settings, value: unknown): void {
  const choices = (CHOICES as Record<string, readonly string[]>)[name];
  const range = (PERCENTAGES as Record<string, readonly [number, number]>)[name];
  if (choices) oneOf(name, value, choices);
  else if (name in DEFAULT_BINDINGS) checkBindings(name, value);
  else if (name === "softDrop") wholeNumber(name, value === "Infinity" ? 1 : value, 1, MAX_COUNT);
  else if (range) wholeNumber(name, value, ...range);
  else if (typeof DEFAULT_SETTINGS[name] === "number") wholeNumber(name, value, 0, MAX_HANDLING_DELAY);
  else oneOf(name, value, [true, false]);
}

/**
 * Version 1 had `kicks` and `spins`, which in version 2 are changes to the standard preset. Its players know
 * the game, and had eight buttons unless they chose gestures.
 */
function fromVersion1(data: unknown): unknown {
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  const { kicks, spins, ...others } = data as Record<string, unknown>;
  return { touch: "buttons", welcomed: true, ...others, rules: { preset: "standard", kicks, spins } };
}

export const SETTINGS_FORMAT: StoredFormat<Settings> = {
  name: "settings",
  upgrades: [fromVersion1],
  empty: DEFAULT_SETTINGS,
  parse(data: unknown): Settings {
    const { rules, ...given } = objectWith("settings", data, Object.keys(DEFAULT_SETTINGS));
    for (const [name, value] of Object.entries(given)) checkSetting(name as keyof Settings, value);
    return { ...DEFAULT_SETTINGS, ...given, rules: shortRules(parseRules(rules)) };
  },
};

function handlingOf({ das, arr, dcd, softDrop, fallFirst }: Settings): Handling {
  return { das, arr, dcd, softDrop: Number(softDrop), ...(fallFirst && { fallFirst }) };
}

/** For the solo modes, whose records must compare: the standard rules, with the player's kicks and spins. */
export function soloOptions(settings: Settings): PlayerOptions {
  const { kicks, spins } = parseRules(settings.rules);
  return { handling: handlingOf(settings), kicks, spins };
}

/** For battles and practice, which are played by all of the player's rules. */
export function playerOptions(settings: Settings): PlayerOptions {
  const { rules } = settings;
  return { ...soloOptions(settings), ...(rules !== "standard" && { rules }) };
}
