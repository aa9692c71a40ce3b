// How another screen opens a moment of a game in practice.

import type { ChosenSolution } from "../../study/practice/perfect-clear.ts";
import { backLink } from "../widgets/widgets.ts";

export interface Handover {
  /** Of any modern game. */
  snapshot: Uint8Array;
  /** What the hint is to lead through from there. */
  solution?: ChosenSolution;
}

let waiting: Handover | undefined;

export function openInPractice(snapshot: Uint8Array, solution?: ChosenSolution): void {
  waiting = { snapshot, solution };
  location.hash = "#/practice";
}

/** Goes back by the browser's history, where that screen has noted its moment. */
export function returnLink(): HTMLAnchorElement {
  const link = backLink();
  link.onclick = (event) => {
    event.preventDefault();
    history.back();
  };
  return link;
}

/** A handover comes once. It is then kept with the tab's history, where `keptHandover` finds it after a reload. */
export function takeHandover(): Handover | undefined {
  const handover = waiting;
  waiting = undefined;
  if (handover) history.replaceState({ handover: { version: 1, ...handover } }, "");
  return handover;
}

export function keptHandover(): Handover | undefined {
  return history.state?.handover?.version === 1 ? history.state.handover : undefined;
}
