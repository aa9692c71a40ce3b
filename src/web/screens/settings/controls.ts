// Form controls that each show and change one setting.

import type { LiveSettings } from "../../store/live-settings.ts";
import { PERCENTAGES, type Percentage, type Settings } from "../../store/settings.ts";
import { h } from "../../widgets/dom.ts";
import { choice, labelled, toggle } from "../../widgets/form.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function settingChoice<Name extends keyof Settings>(
  settings: LiveSettings,
  label: string,
  name: Name,
  options: Record<Settings[Name] & string, string>,
  onChosen?: () => void,
): HTMLElement {
  return choice(label, Object.entries<string>(options), settings.current[name] as string, (value) => {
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
  // A screen reader has the value from the slider itself.
  const shown = h("output", { className: "muted", "aria-hidden": "true" }, `${value}%`);
  const slider = h("input", {
    type: "range",
    min,
    max,
    step: "5",
    value,
    oninput() {
      shown.textContent = `${slider.value}%`;
      settings.change({ [name]: slider.valueAsNumber });
    },
    onchange: () => onRelease?.(),
  });
  const row = labelled(label, slider, shown);
  row.classList.add("percent");
  return row;
}
