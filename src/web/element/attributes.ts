// From the attributes of <bitfall-game> to a game's options. The engine checks their ranges.

import { Rule, ruleMax } from "#spec/rule-table.ts";
import { MAX_COUNT } from "#spec/rules.ts";
import { refuse, wholeNumber } from "../../engine/arguments.ts";
import { PIECES } from "../../engine/names.ts";
import type { GameOptions } from "../../engine/options.ts";
import { parseRules } from "../../engine/rules.ts";
import { findMode, MODES, type Mode, optionsFor } from "../../play/modes.ts";
import { modeTitle } from "../../play/words.ts";
import { type PuzzleGoal, parseGoal } from "../../study/puzzles/goal.ts";
import { DEFAULT_SETTINGS, type Settings } from "../store/settings.ts";
import { choiceOf, objectOf, plainValue, SWITCHES, switchOf, textOf, themeOf, wholeOf } from "./values.ts";

export const ATTRIBUTES =
  "mode seed fumen queue goal pieces gravity hold rules handling label undo theme touch".split(" ");
const MODE_IDS = MODES.map(({ id }) => id);
const TOUCH = ["buttons", "gestures"] as const;

export interface GameAttributes {
  title: string;
  options: GameOptions;
  settings: Settings;
  goal?: PuzzleGoal;
  /** How many pieces may lock. */
  pieces?: number;
  undo: boolean;
  hasHold: boolean;
}

function holdOptions(text: string, rules: object | undefined): GameOptions {
  const allowed = SWITCHES.get(text.toLowerCase());
  if (allowed !== undefined) return { rules: { ...rules, hold: allowed }, ...(!allowed && { hold: null }) };
  const piece = PIECES.find((letter) => letter === text.toUpperCase());
  return { hold: piece ?? refuse("hold", `"on", "off" or one of the letters ${PIECES.join("")}`, text) };
}

export async function readAttributes(element: Element): Promise<GameAttributes> {
  const [named, fumen, queue, goalText, gravity, hold, label] = "mode fumen queue goal gravity hold label"
    .split(" ")
    .map((name) => textOf(element, name));
  const mode = findMode(choiceOf(element, "mode", MODE_IDS)) as Mode;
  const goal = goalText ? parseGoal(goalText) : undefined;
  const pieces = wholeOf(element, "pieces");
  const given = objectOf(element, "rules", "preset");
  const rules = mode.options?.rules ? { ...(mode.options.rules as object), ...given } : given;
  const isPuzzle = goal !== undefined && !named;

  const options: GameOptions = {
    ...(isPuzzle ? { gravity: 0 } : optionsFor(mode, {})),
    seed: wholeOf(element, "seed"),
    rules,
    handling: objectOf(element, "handling"),
  };
  if (fumen) {
    const { fumenPosition, parseFumen } = await import("../../formats/fumen.ts");
    Object.assign(options, fumenPosition(parseFumen(fumen)));
  }
  if (queue) options.queue = queue;
  if (gravity) options.gravity = plainValue(gravity) as number;
  if (hold) Object.assign(options, holdOptions(hold, rules));
  // As in the site's own puzzles, nothing hurries a piece that does not fall.
  if (goal && options.gravity === 0)
    options.rules = { lockDelay: ruleMax(Rule.LockDelay), ...(options.rules as object) };
  const hasHold = parseRules(options.rules).hold;
  return {
    hasHold,
    title: label || (isPuzzle ? "Puzzle" : modeTitle(mode.id)),
    options,
    // A reader of another site has no Settings in which to turn vibration off.
    settings: {
      ...DEFAULT_SETTINGS,
      keys: { ...DEFAULT_SETTINGS.keys, ...(!hasHold && { hold: [] }) },
      vibration: false,
      theme: themeOf(element),
      touch: choiceOf(element, "touch", TOUCH),
    },
    goal,
    pieces: pieces === undefined ? undefined : wholeNumber("pieces", pieces, 1, MAX_COUNT),
    undo: switchOf(element, "undo"),
  };
}
