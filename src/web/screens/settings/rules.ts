// The choice of a preset, and of kicks and spins as changes to it.

import { parseRules, type Rules, shortRules } from "../../../engine/rules.ts";
import type { Kicks, Preset, SpinRule } from "../../../engine/types.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { PRESET_NAMES } from "../../versus/choices.ts";
import { setChildren } from "../../widgets/dom.ts";
import { choice, rows } from "../../widgets/form.ts";
import { muted } from "../../widgets/widgets.ts";

const PRESET_NOTES: Record<Preset, string> = {
  standard: "The usual modern rules. Only T-spins count, and a combo adds a few lines to an attack.",
  league:
    "The rules of competitive play. Every piece can spin, a combo multiplies an attack, and a long chain of quads and spins charges a surge of extra lines.",
};
const KICK_NAMES: Record<Kicks, string> = { srs: "SRS", "srs+": "SRS+" };
const SPIN_NAMES: Record<SpinRule, string> = {
  corner: "T, three corners",
  immobile: "T, immobile",
  both: "T, both tests",
  all: "All pieces",
};
const WHERE =
  "The preset applies to battles, practice and the rooms that you create. Solo modes take only the kicks and spins, and otherwise keep the standard rules, so that your records compare.";

function optionsOf<Value extends string>(names: Record<Value, string>): [Value, string][] {
  return Object.entries(names) as [Value, string][];
}

export function rulesControls(settings: LiveSettings): HTMLElement {
  const chosen = (): Rules => parseRules(settings.current.rules);
  const change = (changes: Partial<Rules>): void =>
    settings.change({ rules: shortRules({ ...chosen(), ...changes }) });
  const details = rows();

  function showDetails(): void {
    const { preset, kicks, spins } = chosen();
    setChildren(
      details,
      muted(PRESET_NOTES[preset]),
      choice("Kicks", optionsOf(KICK_NAMES), kicks, (kicks) => change({ kicks })),
      choice("Spins", optionsOf(SPIN_NAMES), spins, (spins) => change({ spins })),
    );
  }

  showDetails();
  return rows(
    choice("Preset", optionsOf(PRESET_NAMES), chosen().preset, (rules) => {
      settings.change({ rules });
      showDetails();
    }),
    details,
    muted(WHERE),
  );
}
