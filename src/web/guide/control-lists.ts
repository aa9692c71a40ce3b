// The controls that the player has now, each beside what it does.

import {
  ACTION_LABELS,
  ACTIONS,
  type ActionName,
  type Bindings,
  type KeySet,
  PLAYER_NAMES,
} from "../input/bindings.ts";
import { keyCaps } from "../input/key-labels.ts";
import { padLabel } from "../input/pad-labels.ts";
import { PICTURES, PLAIN_LABELS } from "../input/thumb-buttons.ts";
import type { Settings } from "../store/settings.ts";
import { type Child, h, icon } from "../widgets/dom.ts";

/** The game's own names for these mean nothing to a newcomer. */
const EFFECTS: Record<ActionName, string> = {
  ...ACTION_LABELS,
  ...PLAIN_LABELS,
  cw: ACTION_LABELS.cw,
  left: "Move left",
  right: "Move right",
  hold: "Hold for later",
};

const SIMPLE: readonly ActionName[] = ["left", "right", "cw", "softDrop", "hardDrop"];

const GESTURES = [
  ["Drag sideways", "Move"],
  ["Tap", "Turn"],
  ["Drag down", EFFECTS.softDrop],
  ["Flick down", EFFECTS.hardDrop],
  ["Flick up", EFFECTS.hold],
];

function list(rows: [control: Child[], effect: string][], kind = ""): HTMLElement {
  const pairs = rows.map(([control, effect]) => h("div", {}, h("dt", {}, ...control), h("dd", {}, effect)));
  return h("dl", { className: `control-list ${kind}` }, ...pairs);
}

function bindingList(bindings: Bindings, caps: (inputs: string[]) => Child[]): HTMLElement {
  const bound = ACTIONS.filter((action) => bindings[action].length > 0);
  return list(bound.map((action) => [caps(bindings[action]), EFFECTS[action]]));
}

export function keyLists(players: readonly KeySet[], settings: Settings): HTMLElement[] {
  return players.map((keys) => {
    const name = PLAYER_NAMES[keys];
    return h("div", {}, name && h("h3", {}, name), bindingList(settings[keys], keyCaps));
  });
}

export function padList(bindings: Bindings): HTMLElement {
  return bindingList(bindings, ([first]) => [h("kbd", {}, padLabel(first))]);
}

/** `touch` is the layout that the stage shows. */
export function touchList(touch: string | undefined): HTMLElement {
  if (touch === "gestures")
    return list(
      GESTURES.map(([gesture, effect]) => [[gesture], effect]),
      "of-gestures",
    );
  const picture = (action: ActionName): Child[] => [icon(PICTURES[ACTIONS.indexOf(action)])];
  if (touch !== "simple")
    return list(ACTIONS.slice(0, PICTURES.length).map((action) => [picture(action), EFFECTS[action]]));
  return list([
    ...SIMPLE.map((action): [Child[], string] => [picture(action), PLAIN_LABELS[action] ?? EFFECTS[action]]),
    [[h("kbd", {}, "Hold")], "Tap the box to swap"],
  ]);
}
