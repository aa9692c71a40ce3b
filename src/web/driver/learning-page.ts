// The parts of a list of things to learn.

import "../style/learning.css";
import { card } from "../shell/cards.ts";
import { type Child, h } from "../widgets/dom.ts";
import { page } from "../widgets/widgets.ts";

export function learningPage(title: string, ...children: Child[]): HTMLElement {
  const element = page(title, ...children);
  element.classList.add("learning");
  return element;
}

/** The one card that a player should press next. */
export function nextStep(...parts: Parameters<typeof card>): HTMLElement {
  const element = card(...parts);
  element.classList.add("primary");
  return element;
}

/** Cards side by side, each under its picture. */
export function shelf(...cards: Child[]): HTMLElement {
  return h("div", { className: "card-shelf" }, ...cards);
}
