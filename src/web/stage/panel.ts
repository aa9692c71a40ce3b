import { type Child, h } from "../shell/dom.ts";

/** A card over the field. */
export function panel(title: string, ...children: Child[]): HTMLElement {
  return h(
    "div",
    { className: "panel", role: "dialog", tabIndex: -1, "aria-label": title },
    h("h2", {}, title),
    ...children,
  );
}
