// Works the menus by the keyboard and by any pad, whenever no game takes them.

import { isTyping, listen } from "../widgets/dom.ts";

export function menu(): ParentNode {
  const dialog = document.querySelector("[role=dialog]");
  // The panel of a game set in a page covers only that game.
  return dialog && !dialog.closest(".stage:not(.whole-page)") ? dialog : document;
}

/** Presses meant for a game that has just ended must not work its results. */
export function isGuarded(): boolean {
  return document.querySelector(".guarded") !== null;
}

export function goBack(): void {
  menu().querySelector<HTMLElement>("[data-back]")?.click();
}

/** Whether neither a screen nor the browser has a use for this key. */
export function isUnclaimed({ defaultPrevented, altKey, metaKey, ctrlKey }: KeyboardEvent): boolean {
  return !(defaultPrevented || altKey || metaKey || ctrlKey);
}

export function startMenuNavigation(): void {
  listen<KeyboardEvent>(window, "keydown", (event) => {
    const { code, repeat, target } = event;
    if (code !== "Escape" || repeat || !isUnclaimed(event) || isGuarded()) return;
    if (!isTyping(target) || target instanceof HTMLSelectElement) goBack();
  });
}
