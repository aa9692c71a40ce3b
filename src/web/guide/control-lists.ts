// The controls that the player has now, each beside what it does.

import { t } from "../../language/t.ts";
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
import { PICTURES } from "../input/thumb-buttons.ts";
import type { Settings } from "../store/settings.ts";
import { type Child, h, icon } from "../widgets/dom.ts";

const MOVE = t("Move | verb: a piece, left or right");

const GESTURES = [
  [t("Drag sideways"), MOVE],
  [t("Tap | gesture"), t("Rotate")],
  [t("Drag down"), ACTION_LABELS.softDrop],
  [t("Flick down"), ACTION_LABELS.hardDrop],
  [t("Flick up"), ACTION_LABELS.hold],
];

function list(rows: [control: Child[], effect: string][], kind = ""): HTMLElement {
  const pairs = rows.map(([control, effect]) => h("div", {}, h("dt", {}, ...control), h("dd", {}, effect)));
  return h("dl", { className: `control-list ${kind}` }, ...pairs);
}

function bindingList(bindings: Bindings, caps: (inputs: string[]) => Child[]): HTMLElement {
  const bound = ACTIONS.filter((action) => bindings[action].length > 0);
  return list(bound.map((action) => [caps(bindings[action]), ACTION_LABELS[action]]));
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
  const pictures = (...actions: ActionName[]): Child[] =>
    actions.map((action) => icon(PICTURES[ACTIONS.indexOf(action)]));
  const rotations = touch === "simple" ? [] : (["ccw", "half"] as const);
  const others = ["cw", ...rotations, "softDrop", "hardDrop"] as const;
  return list([
    [pictures("left", "right"), MOVE],
    ...others.map((action): [Child[], string] => [pictures(action), ACTION_LABELS[action]]),
    [
      pictures("hold"),
      touch === "simple" ? t("Tap the Hold box to save a piece for later") : ACTION_LABELS.hold,
    ],
  ]);
}
