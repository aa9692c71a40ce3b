// The choice of a preset, and of kicks and spins as changes to it.

import { parseRules, type Rules, shortRules } from "../../../engine/rules.ts";
import type { Kicks, Preset, SpinRule } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { PRESET_NAMES } from "../../versus/choices.ts";
import { segmentRow } from "../../widgets/choices.ts";
import { setChildren } from "../../widgets/dom.ts";
import { choice, rows } from "../../widgets/form.ts";
import { muted } from "../../widgets/widgets.ts";

const PRESET_NOTES: Record<Preset, string> = {
  standard: t("The usual modern rules. Only T-spins count as spins."),
  league: t(
    "For competition. Every piece can spin, combos multiply an attack, and back-to-backs charge a surge.",
  ),
};
const KICK_NAMES: Record<Kicks, string> = { srs: "SRS", "srs+": "SRS+" };
const SPIN_NAMES: Record<SpinRule, string> = {
  corner: t("T, three corners | a rule for what counts as a spin"),
  immobile: t("T, immobile | a rule for what counts as a spin"),
  both: t("T, both tests | a rule for what counts as a spin"),
  all: t("All pieces | a rule for what counts as a spin"),
};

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
      segmentRow(t("Kicks | wall kicks"), optionsOf(KICK_NAMES), kicks, (kicks) => change({ kicks })),
      choice(t("Spins"), optionsOf(SPIN_NAMES), spins, (spins) => change({ spins })),
    );
  }

  showDetails();
  return rows(
    segmentRow(t("Preset | a named set of rules"), optionsOf(PRESET_NAMES), chosen().preset, (rules) => {
      settings.change({ rules });
      showDetails();
    }),
    details,
    muted(t("Solo modes take only the kicks and spins from here, so that your records compare.")),
  );
}
