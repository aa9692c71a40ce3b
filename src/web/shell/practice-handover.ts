// How another screen opens a moment of a game in practice.

import type { ChosenSolution } from "../../study/practice/perfect-clear.ts";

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

/**
 * A handover is new only once. It is then kept with the tab's history, for a reload. Back returns to the screen
 * that gave it, which has noted its moment.
 */
export function takeHandover(): { handover: Handover | undefined; isNew: boolean } {
  const kept = history.state?.handover;
  const isNew = waiting !== undefined;
  const handover = waiting ?? (kept?.version === 1 ? kept : undefined);
  waiting = undefined;
  if (handover) history.replaceState({ isDetour: true, handover: { version: 1, ...handover } }, "");
  return { handover, isNew };
}
