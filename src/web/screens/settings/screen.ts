// `#/settings/<tab>`. Every change takes effect and is saved at once.

import "./settings.css";
import { t } from "../../../language/t.ts";
import { RecordedGame } from "../../../play/recorded-game.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { InsetGame } from "../../stage/inset-game.ts";
import { playerOptions } from "../../store/settings.ts";
import { segments, tabs } from "../../widgets/choices.ts";
import { type Child, h, icon, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { group } from "../../widgets/form.ts";
import { page } from "../../widgets/widgets.ts";
import { type BindingSet, BindingsEditor } from "./bindings-editor.ts";
import { dataControls } from "./data.ts";
import { displayControls, GLOBE, languageControls, soundControls } from "./general.ts";
import { handlingControls } from "./handling.ts";
import { rulesControls } from "./rules.ts";
import { touchControls } from "./touch.ts";

const TABS = [
  ["general", GLOBE, t("General | tab of Settings; at most 10 letters")],
  [
    "controls",
    "M7 7h10a5 5 0 0 1 5 5v3a3 3 0 0 1-5.5 1.5h-9A3 3 0 0 1 2 15v-3a5 5 0 0 1 5-5zM6 12h4M8 10v4M15 13h0M18 11h0",
    t("Controls | tab of Settings; at most 10 letters"),
  ],
  ["game", "M3 12h18v6H3zM9 18V6h6v12", t("Game | tab of Settings; at most 10 letters")],
  ["data", "M12 4v10M8 10l4 4 4-4M4 15v5h16v-5", t("Backup | tab of Settings; at most 10 letters")],
] as const;

type Tab = (typeof TABS)[number][0];
type Device = BindingSet | "touch";

const DEVICES: [Device, string][] = [
  ["touch", t("Touch | the touch screen")],
  ["keys", t("Keyboard")],
  ["pad", t("Gamepad")],
  ["leftKeys", t("Left player")],
  ["rightKeys", t("Right player")],
];

function beside(...children: Child[]): HTMLElement {
  return h("div", { className: "settings-beside" }, ...children);
}

function stacked(...children: Child[]): HTMLElement {
  return h("div", { className: "rows stacked" }, ...children);
}

export function mount(shell: Shell, [named = ""]: string[]): Unmount {
  const { root, engine, settings } = shell;
  const hasFingers = matchMedia("(pointer: coarse)").matches;
  let tab: Tab = TABS.find(([name]) => name === named.toLowerCase())?.[0] ?? "general";
  let device: Device = hasFingers ? "touch" : "keys";

  const trial = h("div", { className: "trial" });
  const trialGame = new InsetGame(
    { settings, focusScope: trial },
    {
      title: t("Try it | over a small game that tries the settings"),
      deal: () => new RecordedGame(engine, playerOptions(settings.current)),
      countdownMs: 0,
    },
  );
  // On a phone on its side it is as wide as the page, with room for thumb buttons beside the field.
  trialGame.stage.element.classList.add("spread");
  const bindings = new BindingsEditor(settings);

  function deviceControls(): HTMLElement {
    const box = (controls: HTMLElement): HTMLElement => h("div", { className: "group" }, controls);
    if (device === "touch") return box(touchControls(settings, hasFingers && trial));
    // The trial game is for one player.
    return beside(box(bindings.render(device)), (device === "keys" || device === "pad") && trial);
  }

  function controls(): Child[] {
    const chosen = h("div", {}, deviceControls());
    const devices = segments(t("Controls"), DEVICES, device, (next) => {
      device = next;
      setChildren(chosen, deviceControls());
    });
    return [devices, chosen];
  }

  const PANELS: Record<Tab, () => Child[]> = {
    general: () => [languageControls(), beside(soundControls(shell), displayControls(settings))],
    controls,
    game: () => [
      beside(
        stacked(
          group(t("Handling | how the keys move a piece"), handlingControls(settings)),
          group(t("Rules"), rulesControls(settings)),
        ),
        trial,
      ),
    ],
    data: () => [group(t("Your data"), ...dataControls(settings, show))],
  };

  function showTab(next: Tab): Child[] {
    // A reload comes back to the tab, and Back still leaves Settings in one step.
    if (next !== tab) history.replaceState(history.state, "", `#/settings/${next}`);
    tab = next;
    trialGame.reset();
    return PANELS[tab]();
  }

  function show(): void {
    const title = t("Settings");
    const labels = TABS.map(([name, picture, text]) => [name, h("span", {}, icon(picture), text)] as const);
    const screen = page(title, tabs(title, labels, tab, showTab));
    screen.classList.add("settings");
    setChildren(root, screen);
  }

  show();
  return stopAll(
    settings.onChange(() => trialGame.reset()),
    listen<StorageEvent>(window, "storage", ({ key }) => key === settings.stored.key && show()),
    () => bindings.stopListening(),
    () => trialGame.dispose(),
  );
}
