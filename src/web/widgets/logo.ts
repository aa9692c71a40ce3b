// Pictures made of our tiles.

import { shapeBits } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { tilePath } from "../../picture/tile.ts";
import { h, icon, shape } from "./dom.ts";

/** B, I, T, F, A, L, L: a row of three cells in each octal digit, top row first. */
const LETTERS = [0o65656, 0o72227, 0o72222, 0o74644, 0o25755, 0o44447, 0o44447];
const ACCENTED = "BIT".length;

function picture(path: string, columns: number, rows: number, colour: string): SVGSVGElement {
  const svg = icon(path, `0 0 ${10 * columns} ${10 * rows}`);
  svg.setAttribute("class", "tiles");
  svg.style.fill = `var(--${colour})`;
  return svg;
}

export function logo(): HTMLElement {
  const halves = ["", ""];
  for (const [index, cells] of LETTERS.entries())
    for (let bit = 0; bit < 15; bit++)
      if ((cells >> (14 - bit)) & 1)
        halves[index < ACCENTED ? 0 : 1] += tilePath(4 * index + (bit % 3), Math.floor(bit / 3));
  const svg = picture(halves[1], 4 * LETTERS.length - 1, 5, "text");
  svg.appendChild(shape("path", { d: halves[0] })).style.fill = "var(--accent)";
  return h("h1", { className: "logo", "aria-label": "Bitfall" }, svg);
}

export function pieceIcon(letter: (typeof PIECES)[number]): SVGSVGElement {
  const bits = shapeBits(PIECES.indexOf(letter), 0);
  const columns = 32 - Math.clz32((bits | (bits >> 4)) & 15);
  let path = "";
  for (let bit = 0; bit < 8; bit++) {
    if ((bits >> bit) & 1) path += tilePath((bit & 3) + (4 - columns) / 2, bits >> 4 ? 1 - (bit >> 2) : 0.5);
  }
  return picture(path, 4, 2, letter);
}
