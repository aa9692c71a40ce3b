// `#/settings`, with what most people change first. Every change takes effect and is saved at once.

import "./settings.css";
import { Song } from "#spec/songs.ts";
import { RecordedGame } from "../../../play/recorded-game.ts";
import { Sound } from "../../audio/sound.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { InsetGame } from "../../stage/inset-game.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import { playerOptions } from "../../store/settings.ts";
import { type Child, h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { page } from "../../widgets/widgets.ts";
import { BindingsEditor } from "./bindings-editor.ts";
import { settingChoice, settingSlider, settingToggle } from "./controls.ts";
import { dataControls } from "./data.ts";
import { handlingControls } from "./handling.ts";
import { rulesControls } from "./rules.ts";
import { touchControls } from "./touch.ts";

function foldedGroup(title: string, rows: HTMLElement): HTMLElement {
  return h("details", { className: "group foldable" }, h("summary", {}, h("h2", {}, title)), rows);
}

function beside(...children: Child[]): HTMLElement {
  return h("div", { className: "beside" }, ...children);
}

function soundAndTheme({ settings, sound }: Shell): HTMLElement {
  const silence = Sound.absence();
  return group(
    "Sound and theme",
    silence && h("p", { className: "problem" }, silence),
    settingToggle(settings, "Mute", "muted"),
    settingSlider(settings, "Music", "music"),
    settingSlider(settings, "Effects", "effects", () => sound.play(Song.Clear)),
    settingChoice(settings, "Tune", "song", { "fur-elise": "Für Elise", canon: "Canon in D" }),
    settingChoice(settings, "Theme", "theme", { system: "As the system", light: "Light", dark: "Dark" }),
  );
}

function display(settings: LiveSettings): HTMLElement {
  return group(
    "Display",
    settingChoice(settings, "Colours", "palette", {
      standard: "Standard",
      "red-green": "Red-green safe",
      "blue-yellow": "Blue-yellow safe",
    }),
    settingToggle(settings, "Patterns on cells", "patterns"),
    settingToggle(settings, "High contrast", "highContrast"),
    settingToggle(settings, "Reduce motion", "reducedMotion"),
    settingToggle(settings, "Show frame time, latency and backend", "meter"),
  );
}

export function mount(shell: Shell): Unmount {
  const { root, engine, settings } = shell;
  const trial = h("div", { className: "trial" });
  const trialGame = new InsetGame(
    { settings, focusScope: trial },
    {
      title: "Try it",
      deal: () => new RecordedGame(engine, playerOptions(settings.current)),
      countdownMs: 0,
    },
  );
  // On a phone on its side it is as wide as the page, with room for thumb buttons beside the field.
  trialGame.stage.element.classList.add("spread");
  const bindings = new BindingsEditor(settings);

  /** The trial game stands by the settings that this device is most likely to try on it. */
  function groups(): HTMLElement[] {
    const handling = group("Handling", handlingControls(settings));
    const rules = group("Rules", rulesControls(settings));
    if (matchMedia("(pointer: coarse)").matches) {
      return [
        soundAndTheme(shell),
        group("Touch", touchControls(settings, trial)),
        display(settings),
        foldedGroup("Keys and gamepads", bindings.render()),
        beside(handling, rules),
      ];
    }
    return [
      beside(soundAndTheme(shell), display(settings)),
      group("Keys and gamepads", bindings.render()),
      beside(h("div", { className: "rows stacked" }, handling, rules), trial),
      foldedGroup("Touch", touchControls(settings, undefined)),
    ];
  }

  function show(): void {
    setChildren(root, page("Settings", ...groups(), group("Your data", ...dataControls(settings, show))));
  }

  show();
  return stopAll(
    settings.onChange(() => trialGame.reset()),
    listen<StorageEvent>(window, "storage", ({ key }) => key === settings.stored.key && show()),
    () => bindings.stopListening(),
    () => trialGame.dispose(),
  );
}
