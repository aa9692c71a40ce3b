// The name, spelled in tiles.

import { tilePath } from "../../picture/tile.ts";
import { h, shape } from "./dom.ts";

/** B, I, T, F, A, L, L: a row of three cells in each octal digit, top row first. */
const LETTERS = [0o65656, 0o72227, 0o72222, 0o74644, 0o25755, 0o44447, 0o44447];

export function logo(): HTMLElement {
  const svg = shape("svg", { class: "tiles", viewBox: "0 0 270 50", "aria-hidden": "true" });
  for (const [index, cells] of LETTERS.entries()) {
    let d = "";
    // A column stays empty between two letters.
    for (let bit = 0; bit < 15; bit++)
      if ((cells >> (14 - bit)) & 1) d += tilePath(4 * index + (bit % 3), Math.floor(bit / 3));
    svg.appendChild(shape("path", { d })).style.fill = `var(--${index < 3 ? "accent" : "text"})`;
  }
  return h("h1", { className: "logo", "aria-label": "Bitfall" }, svg);
}
