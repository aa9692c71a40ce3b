import { t } from "../../../language/t.ts";
import { canVibrate, vibrateOnce } from "../../input/vibration.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { rows, toggle } from "../../widgets/form.ts";
import { muted } from "../../widgets/widgets.ts";
import { settingChoice, settingSlider } from "./controls.ts";

const LAYOUTS = { simple: t("Five buttons"), buttons: t("Eight buttons"), gestures: t("Gestures") };
const HANDS = { left: t("Left hand"), right: t("Right hand") };

/** The slider lies right under `trial`, the game that shows what it does. */
export function touchControls(settings: LiveSettings, trial: Child): HTMLElement {
  const note = muted(t("To hold a piece, tap the Hold box."));
  const slider = h("div");

  function showLayout(): void {
    const { touch } = settings.current;
    note.hidden = touch !== "simple";
    setChildren(
      slider,
      touch === "gestures"
        ? settingSlider(settings, t("Sensitivity"), "sensitivity")
        : settingSlider(settings, t("Button size"), "buttonSize"),
    );
  }

  function setVibration(vibration: boolean): void {
    settings.change({ vibration });
    if (vibration) vibrateOnce();
  }

  showLayout();
  return rows(
    settingChoice(settings, t("Layout | of the touch controls"), "touch", LAYOUTS, showLayout),
    note,
    settingChoice(settings, t("Rotate and drop with"), "hand", HANDS),
    canVibrate() && toggle(t("Vibration"), settings.current.vibration, setVibration),
    trial,
    slider,
  );
}
