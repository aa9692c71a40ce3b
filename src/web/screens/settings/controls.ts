// Form controls that each show and change one setting.

import { formatNumber } from "../../../language/translate.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { PERCENTAGES, type Percentage, type Settings } from "../../store/settings.ts";
import { segmentRow } from "../../widgets/choices.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { labelled, toggle } from "../../widgets/form.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function settingChoice<Name extends keyof Settings>(
  settings: LiveSettings,
  label: string,
  name: Name,
  options: Record<Settings[Name] & string, Child>,
  onChosen?: () => void,
): HTMLElement {
  return segmentRow(label, Object.entries<Child>(options), settings.current[name] as string, (value) => {
    settings.change({ [name]: value });
    onChosen?.();
  });
}

export function settingToggle(settings: LiveSettings, label: string, name: Switch): HTMLElement {
  return toggle(label, settings.current[name], (checked) => settings.change({ [name]: checked }));
}

/** The setting follows the slider as it moves. `onRelease` may give a sample of the result. */
export function settingSlider(
  settings: LiveSettings,
  label: string,
  name: Percentage,
  onRelease?: () => void,
): HTMLElement {
  const [min, max] = PERCENTAGES[name].map(String);
  const value = String(settings.current[name]);
  const percent = (): string => formatNumber(settings.current[name] / 100, { style: "percent" });
  // A screen reader has the value from the slider itself.
  const shown = h("output", { className: "muted", "aria-hidden": "true" }, percent());
  const slider = h("input", {
    type: "range",
    min,
    max,
    step: "5",
    value,
    oninput() {
      settings.change({ [name]: slider.valueAsNumber });
      shown.textContent = percent();
    },
    onchange: () => onRelease?.(),
  });
  const row = labelled(label, slider, shown);
  row.classList.add("percent");
  return row;
}
