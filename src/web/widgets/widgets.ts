// The pieces from which menus are made.

import { t } from "../../language/t.ts";
import { backRoute, isOnDetour } from "./detour.ts";
import { type Child, h, icon } from "./dom.ts";

export const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  pause: "M9 5v14M15 5v14",
  restart: "M6 5v14M19 6l-9 6 9 6z",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
};

export function button(label: string, onclick: () => void, primary = false): HTMLButtonElement {
  return h("button", { type: "button", className: primary ? "button primary" : "button", onclick }, label);
}

export function linkButton(label: string, href: string): HTMLAnchorElement {
  return h("a", { className: "button", href }, label);
}

/** Marks the way out of a page or a panel, which Escape and a pad's second button take. */
export function asExit<Control extends HTMLElement>(control: Control): Control {
  control.dataset.back = "";
  return control;
}

export function menuButton(): HTMLAnchorElement {
  return asExit(linkButton(t("Menu"), "#/"));
}

export function iconButton(label: string, path: string, onclick: () => void): HTMLButtonElement {
  return h(
    "button",
    { type: "button", className: "icon", title: label, "aria-label": label, onclick },
    icon(path),
  );
}

/** A detour goes back the way it came. */
export function backLink(href: string = backRoute()): HTMLAnchorElement {
  function onclick(event: MouseEvent): void {
    if (!isOnDetour()) return;
    event.preventDefault();
    history.back();
  }
  const label = t("Back | button: to the screen before");
  const link = h(
    "a",
    { className: "icon", href, title: label, "aria-label": label, onclick },
    icon(ICONS.back),
  );
  return asExit(link);
}

/** A scrolling page under a title and a way back. */
export function page(title: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { className: "page" },
    h("header", { className: "bar" }, backLink(), h("h1", { className: "title" }, title)),
    ...children,
  );
}

/** A card over the field. */
export function panel(title: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { className: "panel", role: "dialog", tabIndex: -1, "aria-label": title },
    h("h2", {}, title),
    ...children,
  );
}

/** Figures under their names. */
export function figures(entries: [name: string, value: Child][]): HTMLElement {
  const pairs = entries.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { className: "figures" }, ...pairs);
}

export function actions(...children: Child[]): HTMLElement {
  return h("div", { className: "actions" }, ...children);
}

/** A quiet paragraph. */
export function muted(...children: Child[]): HTMLElement {
  return h("p", { className: "muted" }, ...children);
}

/** Says what is wrong. A screen reader reads it out as it changes. */
export function problemLine(text = ""): HTMLElement {
  return h("p", { className: "problem", role: "alert" }, text);
}
