import { MAX_HANDLING_DELAY } from "#spec/rules.ts";
import { t } from "../../../language/t.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import type { Settings } from "../../store/settings.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { choice, labelled, rows } from "../../widgets/form.ts";
import { muted, problemLine } from "../../widgets/widgets.ts";
import { settingChoice, settingToggle } from "./controls.ts";

const FRAME_MS = 1000 / 60;
const DELAYS = {
  das: t("Delay before repeat (DAS)"),
  arr: t("Repeat every (ARR)"),
  dcd: t("Pause after rotating (DCD)"),
};
const SOFT_DROPS: Settings["softDrop"][] = [2, 5, 10, 15, 20, 30, 40, "Infinity"];

/** Delays are stored in milliseconds, whichever unit shows them. */
function delayControl(settings: LiveSettings, name: keyof typeof DELAYS): HTMLElement {
  const unit = settings.current.units === "frames" ? FRAME_MS : 1;
  const most = Math.round(MAX_HANDLING_DELAY / unit);
  const shown = (): number => Math.round((10 * settings.current[name]) / unit) / 10;
  const input = h("input", {
    type: "number",
    min: "0",
    max: String(most),
    step: unit === 1 ? "1" : "0.1",
    value: String(shown()),
  });
  const problem = problemLine();
  input.onchange = () => {
    const valid = input.valueAsNumber >= 0 && input.valueAsNumber <= most;
    problem.textContent = valid
      ? ""
      : t("Enter a number from 0 to {most, number}. It is still {value, number}.", { most, value: shown() });
    if (valid) settings.change({ [name]: Math.round(input.valueAsNumber * unit) });
    input.value = String(shown());
  };
  return h("div", {}, labelled(DELAYS[name], input), problem);
}

export function handlingControls(settings: LiveSettings): HTMLElement {
  const delays = rows();
  const names = Object.keys(DELAYS) as (keyof typeof DELAYS)[];
  const showDelays = (): void => setChildren(delays, ...names.map((name) => delayControl(settings, name)));
  showDelays();

  const { softDrop } = settings.current;
  const factors = [...new Set([...SOFT_DROPS, softDrop])]
    .sort((a, b) => Number(a) - Number(b))
    .map(
      (factor) =>
        [factor, factor === "Infinity" ? t("At once") : t("{factor, number} × gravity", { factor })] as const,
    );
  return rows(
    settingChoice(
      settings,
      t("Units"),
      "units",
      { ms: t("Milliseconds"), frames: t("Frames | of 1/60 s") },
      showDelays,
    ),
    delays,
    choice(t("Soft drop"), factors, softDrop, (softDrop) => settings.change({ softDrop })),
    settingToggle(settings, t("Fall before moving"), "fallFirst"),
    muted(t("A piece then falls into a gap, instead of sliding over it.")),
  );
}
