import type { Move } from "../../match/practice/finesse-route.ts";
import { ACTION_LABELS, type ActionName, type Bindings } from "../input/bindings.ts";
import { keyCap } from "../input/key-labels.ts";
import { h } from "../shell/dom.ts";

function describe(move: Move | "hardDrop"): [action: ActionName, label: string] {
  if (move === "farLeft") return ["left", "Left, held"];
  if (move === "farRight") return ["right", "Right, held"];
  return [move, ACTION_LABELS[move]];
}

/** A route and its hard drop, each move with the player's own key. */
export function routeSteps(route: readonly Move[], keys: Bindings): HTMLElement {
  const steps = [...route, "hardDrop" as const].map(describe).map(([action, label]) => {
    const [code] = keys[action];
    return h("li", {}, code && keyCap(code), label);
  });
  return h("ol", { className: "route", "aria-label": "The short way" }, ...steps);
}
