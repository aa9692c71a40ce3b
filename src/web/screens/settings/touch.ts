import { canVibrate, vibrateOnce } from "../../input/vibration.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import type { Settings } from "../../store/settings.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { rows, toggle } from "../../widgets/form.ts";
import { muted } from "../../widgets/widgets.ts";
import { settingChoice, settingSlider } from "./controls.ts";

const LAYOUTS = { simple: "Five buttons", buttons: "Eight buttons", gestures: "Gestures" };
const NOTES: Record<Settings["touch"], string> = {
  simple:
    "To hold a piece for later, tap the Hold box. Puzzles, Practice and the drill show all eight buttons.",
  buttons: "Adds buttons to turn left, to make a half turn and to hold.",
  gestures: "With a higher sensitivity, a shorter drag moves the piece, and a lighter flick drops it.",
};

/** The slider lies right under `trial`, the game that shows what it does. */
export function touchControls(settings: LiveSettings, trial: Child): HTMLElement {
  const note = muted();
  const slider = h("div");

  function showLayout(): void {
    const { touch } = settings.current;
    note.textContent = NOTES[touch];
    setChildren(
      slider,
      touch === "gestures"
        ? settingSlider(settings, "Sensitivity", "sensitivity")
        : settingSlider(settings, "Button size", "buttonSize"),
    );
  }

  function setVibration(vibration: boolean): void {
    settings.change({ vibration });
    if (vibration) vibrateOnce();
  }

  showLayout();
  return rows(
    settingChoice(settings, "Controls", "touch", LAYOUTS, showLayout),
    note,
    settingChoice(settings, "Turn and drop with", "hand", { right: "Right hand", left: "Left hand" }),
    canVibrate() && toggle("Vibration", settings.current.vibration, setVibration),
    trial,
    slider,
  );
}
