import { shapeBits } from "../../engine/cells.ts";
import { PIECES } from "../../engine/names.ts";
import { tilePath } from "../../picture/tile.ts";
import { icon } from "./dom.ts";

/** A piece as it spawns, in a picture four cells wide and two high. */
export function pieceIcon(letter: (typeof PIECES)[number]): SVGSVGElement {
  const bits = shapeBits(PIECES.indexOf(letter), 0);
  const columns = 32 - Math.clz32((bits | (bits >> 4)) & 15);
  let path = "";
  for (let bit = 0; bit < 8; bit++) {
    if ((bits >> bit) & 1) path += tilePath((bit & 3) + (4 - columns) / 2, bits >> 4 ? 1 - (bit >> 2) : 0.5);
  }
  const svg = icon(path, "0 0 40 20");
  svg.setAttribute("class", "tiles");
  svg.style.fill = `var(--${letter})`;
  return svg;
}
