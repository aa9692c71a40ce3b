// What is chosen before a match, on this device or in a room.

import { PRESETS } from "../../engine/names.ts";
import { type RulesOption, rulesIn, shortRules } from "../../engine/rules.ts";
import type { Preset } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import { MAX_WINS } from "../../play/match.ts";
import { playerOptions, type Settings } from "../store/settings.ts";
import { choice } from "../widgets/form.ts";

export function winsChoice(current: number, choose: (wins: number) => void): HTMLElement {
  const counts = Array.from(
    { length: MAX_WINS },
    (_, index) =>
      [index + 1, t("{count, plural, one {# win} other {# wins}}", { count: index + 1 })] as const,
  );
  return choice(t("First to | label of the number of wins that ends a match"), counts, current, choose);
}

export const PRESET_NAMES: Record<Preset, string> = {
  standard: t("Standard | a set of rules"),
  league: t("League | a set of rules"),
};

export function presetChoice(current: Preset, choose: (preset: Preset) => void): HTMLElement {
  const presets = PRESETS.map((preset) => [preset, PRESET_NAMES[preset]] as const);
  return choice(t("Rules"), presets, current, choose);
}

export function defaultPreset(settings: Settings): Preset {
  return rulesIn(playerOptions(settings)).preset;
}

/** The player's changes in Settings count only for the preset that they were made to. */
export function rulesFor(preset: Preset, settings: Settings): RulesOption {
  const own = rulesIn(playerOptions(settings));
  return own.preset === preset ? shortRules(own) : preset;
}
