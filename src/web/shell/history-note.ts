// Writes a screen's state to the tab's history, a little after each change.

import { listen, stopAll } from "../widgets/dom.ts";

/** Safari refuses a page that writes to its history too often. */
const DELAY_MS = 350;

export interface HistoryNote {
  soon(): void;
  now(): void;
  dispose(): void;
}

/** No write is left waiting once the player goes: it would cancel a step back, or land on the next screen's entry. */
export function historyNote(write: () => void): HistoryNote {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  function now(): void {
    cancel();
    write();
  }
  function beforeLink({ target }: Event): void {
    if (timer !== undefined && (target as Element).closest("a")) now();
  }
  return {
    now,
    soon(): void {
      cancel();
      timer = setTimeout(now, DELAY_MS);
    },
    dispose: stopAll(
      cancel,
      listen(window, "popstate", cancel),
      listen(window, "click", beforeLink, { capture: true }),
    ),
  };
}
