// Readouts of one number each. They touch the DOM only when it changes.

import { t } from "../../../../language/t.ts";
import { h } from "../../../widgets/dom.ts";

export interface Gauge {
  element: HTMLElement;
  show(value: number): void;
}

export function gauge(element: HTMLElement, draw: (value: number) => void): Gauge {
  let shown: number | undefined;
  return {
    element,
    show(value: number): void {
      if (value !== shown) draw(value);
      shown = value;
    },
  };
}

export function readout(format: (value: number) => string = String): Gauge {
  const element = h("span", { className: "value" });
  return gauge(element, (value) => {
    element.textContent = format(value);
  });
}

/** Shows a fraction from 0 to 1. */
export function bar(): Gauge {
  const fill = h("div");
  return gauge(h("div", { className: "level" }, fill), (fraction) => {
    fill.style.transform = `scaleX(${fraction})`;
  });
}

/** A row of lamps, of which the nth is lit while bit n is set. Their labels are the hardware's own, in any language. */
export function lamps(labels: readonly string[]): Gauge {
  const all = labels.map((label) => h("span", {}, label));
  const element = h("span", { className: "lamps", role: "img", translate: false }, ...all);
  return gauge(element, (bits) => {
    const lit = labels.filter((_, index) => all[index].classList.toggle("lit", ((bits >> index) & 1) === 1));
    element.setAttribute("aria-label", lit.join(", ") || t("Off | no lamp is lit"));
  });
}
