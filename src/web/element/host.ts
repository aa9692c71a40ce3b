// What both elements are to the page around them: a shadow root that it can restyle, events and errors.

import theme from "../style/theme.css?raw";
import widgets from "../style/widgets.css?raw";
import { h } from "../widgets/dom.ts";
import { messageOf } from "../widgets/format.ts";

const OPEN_VARIABLES =
  /--(ground|surface|raised|well|line|text|muted|accent|accent-text|on-accent|danger|good|radius|[IOTSZJLG]):([^;}]+)/g;

/** Gives `element` its shadow root, and returns the frame in it. Each of the theme's colours yields to the page's. */
export function attachFrame(element: HTMLElement, ...styles: string[]): HTMLElement {
  const open = theme.replace(
    OPEN_VARIABLES,
    // One variable colours both panels and buttons.
    (_, name: string, value: string) =>
      `--${name}:var(--bitfall-${name === "raised" ? "surface" : name.toLowerCase()},${value})`,
  );
  // Many pages shrink their `rem` to 10 pixels. One that enlarges it is followed.
  const sheet = [open, widgets, ...styles].join("").replace(/([\d.]+)rem\b/g, "calc($1 * max(1rem, 16px))");
  const frame = h("div", { className: "bitfall" });
  frame.setAttribute("part", "frame");
  element.attachShadow({ mode: "open", delegatesFocus: true }).append(h("style", {}, sheet), frame);
  return frame;
}

/** `parts` gives the selector of each part. */
export function nameParts(root: Element, parts: Record<string, string>): void {
  for (const [name, selector] of Object.entries(parts))
    for (const element of root.querySelectorAll(selector)) element.part.add(name);
}

/** A listener may remove the element, so it is called only once the element's own step is over. */
export function fire(element: HTMLElement, type: string, detail: unknown): void {
  queueMicrotask(() =>
    element.dispatchEvent(new CustomEvent(`bitfall-${type}`, { detail, bubbles: true, composed: true })),
  );
}

export function showError(element: HTMLElement, frame: HTMLElement, error: unknown): void {
  frame.append(h("p", { className: "problem", role: "alert" }, `Bitfall: ${messageOf(error)}`));
  nameParts(frame, { error: ".problem" });
  fire(element, "error", error);
}

/** A server that renders a page imports the elements too, and has no `HTMLElement` to extend. */
export function define(tag: string, makeClass: () => CustomElementConstructor): void {
  if (typeof customElements !== "undefined" && !customElements.get(tag))
    customElements.define(tag, makeClass());
}
