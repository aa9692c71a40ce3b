// Small pictures made of our tiles, from a few rows of text.

import "../style/art.css";
import { tilePath } from "../../picture/tile.ts";
import { shape } from "./dom.ts";

const COLOURS: Record<string, string> = { W: "text", A: "accent", H: "hue" };

/**
 * `text` has rows of any length, top row first, with spaces or line breaks between them. `IOTSZJL` and `G` are tiles,
 * as are `W` in the text's colour, `A` in the accent and `H` in the area's hue. A small letter is the ghost of that tile,
 * and `.` is empty. `sign` is a path of 24 by 24, such as an icon's, drawn over the three by three cells at `signAt`.
 */
export function tileArt(text: string, sign?: string, signAt = [0.5, 0.3]): SVGSVGElement {
  const rows = text.trim().split(/\s+/);
  const outlines = new Map<string, string>();
  let lips = "";
  let glints = "";
  for (const [y, row] of rows.entries()) {
    for (const [x, letter] of [...row].entries()) {
      if (letter === ".") continue;
      outlines.set(letter, (outlines.get(letter) ?? "") + tilePath(x, y));
      if (letter !== letter.toUpperCase()) continue;
      lips += `M${10 * x + 0.5} ${10 * y + 7.5}h9l-2 2h-7z`;
      if (letter !== "G") glints += `M${10 * x + 6.5} ${10 * y + 2}h1.5v1.5h-1.5z`;
    }
  }
  const svg = shape("svg", {
    class: "art",
    viewBox: `0 0 ${10 * Math.max(...rows.map(({ length }) => length))} ${10 * rows.length}`,
    preserveAspectRatio: "xMidYMax",
    "aria-hidden": "true",
  });
  for (const [letter, d] of outlines) {
    const tile = letter.toUpperCase();
    const path = shape("path", { d, "data-part": letter === tile ? "tile" : "ghost" });
    svg.appendChild(path).style.color = `var(--${COLOURS[tile] ?? tile})`;
  }
  svg.append(
    shape("path", { d: lips, "data-part": "lip" }),
    shape("path", { d: glints, "data-part": "glint" }),
  );
  const transform = `translate(${10 * signAt[0]} ${10 * signAt[1]}) scale(1.25)`;
  if (sign) svg.append(shape("path", { d: sign, transform, "data-part": "sign" }));
  return svg;
}
