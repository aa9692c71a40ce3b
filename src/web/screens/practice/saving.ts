// Keeps the position, and the steps around it, for when the tab has closed.

import { type PackedHistory, packHistory, unpackHistory } from "../../../study/practice/history.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { Unfinished } from "../../store/unfinished.ts";

interface Saved extends PackedHistory {
  gravity: boolean;
}

interface Saving {
  /** Call after each change. */
  changed(): void;
  stop(): void;
}

/** On each side of the present step. Each is a kilobyte, and all are written at every save. */
const STEPS_KEPT = 200;

/** Takes up what was saved, if anything was. */
export async function resumeAndSave(practice: Practice): Promise<Saving> {
  const unfinished = new Unfinished<Saved>({ route: "#/practice" });
  await unfinished.load((saved) => {
    practice.resume(unpackHistory(saved));
    practice.setGravity(saved.gravity === true);
  });

  let changes = 0;
  const stop = unfinished.autosave({
    progress: () => changes,
    capture: (): Saved => ({ ...packHistory(practice.history, STEPS_KEPT), gravity: practice.gravity }),
  });
  return { changed: () => changes++, stop };
}
