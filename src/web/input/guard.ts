// Keeps presses that were meant for a game, or the second of a double tap, from working what has just appeared.

import { listen, stopAll } from "../widgets/dom.ts";
import { onPadEdge } from "./gamepads.ts";

/** How long the player must leave the controls alone. */
export const GUARD_MS = 600;

export interface GuardOptions {
  /** Has the class `guarded` meanwhile, which makes the menus deaf. */
  guarded: HTMLElement;
  /** Where keys and fingers are heard. */
  scope: HTMLElement;
  isGameKey(code: string): boolean;
  onQuiet?(): void;
}

/** The guard lasts until the player has stopped playing, by whatever means. Returns what ends it sooner. */
export function guard({ guarded, scope, isGameKey, onQuiet }: GuardOptions): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function prolong(playing: boolean): boolean {
    if (playing) {
      clearTimeout(timer);
      timer = setTimeout(() => {
        end();
        onQuiet?.();
      }, GUARD_MS);
    }
    return false;
  }

  const stopListening = stopAll(
    listen<KeyboardEvent>(scope, "keydown", (event) => {
      const moves = isGameKey(event.code);
      // Tab, for one, would take the focus to a button, for the next drop to press.
      if (moves) event.preventDefault();
      prolong(moves || event.code !== "Enter");
    }),
    listen(scope, "touchstart", () => prolong(true)),
    onPadEdge(({ down }) => prolong(down)),
  );

  function end(): void {
    clearTimeout(timer);
    guarded.classList.remove("guarded");
    stopListening();
  }

  prolong(true);
  guarded.classList.add("guarded");
  return end;
}
