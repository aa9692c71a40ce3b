// A move as a hint gives it: in words, and as the keys or gestures that make it.

import { PICTURES } from "../input/thumb-buttons.ts";
import "./route-steps.css";
import type { Move } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { FinesseMove } from "../../study/finesse/finesse-route.ts";
import type { RouteStep, Technique } from "../../study/practice/technique.ts";
import { ACTION_LABELS, ACTIONS, type ActionName } from "../input/bindings.ts";
import { keyCap } from "../input/key-labels.ts";
import type { Settings } from "../store/settings.ts";
import { type Child, h, icon } from "../widgets/dom.ts";

export function moveWords({ piece, cells, hold }: Move, { name }: Technique): string {
  const columns = cells.map(([x]) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const values = {
    hold: hold ? "yes" : "no",
    piece,
    width: last - first + 1,
    columns: first === last ? `${first}` : `${first}–${last}`,
  };
  if (name === "drop")
    return t(
      "{hold, select, yes {hold, then put} other {put}} the {piece} in {width, plural, one {column} other {columns}} {columns}. | an instruction after a colon",
      values,
    );
  return name === "slide"
    ? t(
        "{hold, select, yes {hold, then slide} other {slide}} the {piece} into {width, plural, one {column} other {columns}} {columns}. | an instruction after a colon",
        values,
      )
    : t(
        "{hold, select, yes {hold, then spin} other {spin}} the {piece} into {width, plural, one {column} other {columns}} {columns}. | an instruction after a colon",
        values,
      );
}

type ShownMove = FinesseMove | "hardDrop" | "hold";

const LONG_SHIFTS: Partial<Record<ShownMove, [action: ActionName, label: string]>> = {
  farLeft: ["left", t("Left, long press | keep the key down until the piece stops")],
  farRight: ["right", t("Right, long press | keep the key down until the piece stops")],
  dragLeft: ["left", t("Left, to the outline")],
  dragRight: ["right", t("Right, to the outline")],
};

/** The style shows the key, or for a finger the picture on its button. */
function byKey(step: ShownMove, { keys }: Settings): [marks: Child[], action: string] {
  const [action, label] = LONG_SHIFTS[step] ?? [step as ActionName, ACTION_LABELS[step as ActionName]];
  const [code] = keys[action];
  return [[code && keyCap(code), icon(PICTURES[(ACTIONS as readonly string[]).indexOf(action)])], label];
}

function byGesture(step: ShownMove, { hand }: Settings): string | undefined {
  const [left, right] = [t("Tap the left side"), t("Tap the right side")];
  const gestures: Partial<Record<ShownMove, string>> = {
    left: t("Drag one left | by one column"),
    right: t("Drag one right | by one column"),
    dragLeft: t("Drag left"),
    dragRight: t("Drag right"),
    cw: hand === "right" ? right : left,
    ccw: hand === "right" ? left : right,
    softDrop: t("Drag down"),
    hardDrop: t("Flick down"),
    hold: t("Flick up"),
  };
  return gestures[step];
}

/** A route and its hard drop, each move as a gesture or with the player's own key. `holds` puts a hold first. */
export function routeSteps(
  route: readonly RouteStep[],
  settings: Settings,
  gestures: boolean,
  holds = false,
): HTMLElement {
  const steps = [...(holds ? ["hold" as const] : []), ...route, "hardDrop" as const].map((step) => {
    const move = typeof step === "number" ? "softDrop" : step;
    const gesture = gestures && byGesture(move, settings);
    const [marks, action] = gesture ? [[], gesture] : byKey(move, settings);
    if (typeof step !== "number") return h("li", {}, ...marks, action);
    return h(
      "li",
      {},
      ...marks,
      t("{action}, {rows, plural, one {# row} other {# rows}} | how far to soft drop", {
        action,
        rows: step,
      }),
    );
  });
  return h(
    "ol",
    { className: "route", "aria-label": t("The short way | the fewest presses for a move") },
    ...steps,
  );
}
