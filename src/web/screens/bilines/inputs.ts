// Which key or pad button is wired to which of the console's pins. They follow the player's own bindings.

import { Button } from "#spec/rules.ts";
import { Pin } from "../../../bilines/buttons.ts";
import type { MachineView } from "../../../bilines/types.ts";
import { t } from "../../../language/t.ts";
import { type Bindings, isMove, PAUSE } from "../../input/bindings.ts";
import { keyCap } from "../../input/key-labels.ts";
import { isGuarded } from "../../input/menu-navigation.ts";
import { h } from "../../widgets/dom.ts";

type Status = MachineView["status"];

/** The action that stands for each pin. BiLines has no hold, so Start takes its place. */
export const PIN_ACTIONS: readonly number[] = [
  Button.Hold,
  PAUSE,
  Button.Left,
  Button.Right,
  Button.Cw,
  Button.SoftDrop,
  Button.HardDrop,
];

export const PIN_LABELS: readonly string[] = [
  t("Start | button of the BiLines console; at most 8 letters"),
  t("Pause | button of the BiLines console; at most 8 letters"),
  t("Left | button of the BiLines console; at most 9 letters"),
  t("Right | button of the BiLines console; at most 9 letters"),
  t("Rotate | button of the BiLines console; at most 9 letters"),
  t("Soft drop | button of the BiLines console; at most 12 letters"),
  t("Hard drop | button of the BiLines console; at most 12 letters"),
];

export const RESET_LABEL: string = t("Reset | switch the console off and on");

const START_KEYS = ["Enter", "NumpadEnter"];
const PAUSE_KEY = "KeyP";

/** While no game runs, the moves are left to the menus, and so is Escape while there is none to pause. */
function wire(given: Bindings, status: Status, start: string[], pause: string[]): Bindings {
  const moves = (...inputs: string[][]): string[] => (status === "playing" ? inputs.flat() : []);
  return {
    left: moves(given.left),
    right: moves(given.right),
    softDrop: moves(given.softDrop),
    hardDrop: moves(given.hardDrop),
    cw: moves(given.cw, given.ccw),
    ccw: [],
    half: [],
    hold: start,
    pause: status === "playing" || status === "paused" ? pause : [],
    retry: given.retry,
  };
}

export function consoleKeys(keys: Bindings, status: Status): Bindings {
  const enterIsTaken = document.activeElement?.matches("a, button, summary");
  const spare = Object.values(keys).some((codes) => codes.includes(PAUSE_KEY)) ? [] : [PAUSE_KEY];
  // A player who drops with Enter is still dropping as the game ends.
  const start = START_KEYS.filter((code) => !enterIsTaken && !(isGuarded() && isMove(keys, code)));
  return wire(keys, status, start, [...keys.pause, ...spare]);
}

/** A pad has one button for Start and Pause. */
export function consolePad(pad: Bindings, status: Status): Bindings {
  return wire(pad, status, status === "ready" || status === "lost" ? pad.pause : [], pad.pause);
}

export function consoleKeyHelp(keys: Bindings): HTMLElement {
  const entries: [string, string[]][] = [
    [PIN_LABELS[Pin.Start], START_KEYS.slice(0, 1)],
    [PIN_LABELS[Pin.Pause], keys.pause],
    [PIN_LABELS[Pin.Left], keys.left],
    [PIN_LABELS[Pin.Right], keys.right],
    [PIN_LABELS[Pin.Rotate], keys.cw],
    [PIN_LABELS[Pin.FastDown], keys.softDrop],
    [PIN_LABELS[Pin.Drop], keys.hardDrop],
    [RESET_LABEL, keys.retry],
  ];
  const items = entries.map(([label, codes]) => codes.length > 0 && h("li", {}, ...codes.map(keyCap), label));
  return h("ul", { className: "key-help", "aria-label": t("Keys") }, ...items);
}
