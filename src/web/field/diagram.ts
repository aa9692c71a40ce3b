// A still picture of a board: one SVG path for each colour, in the theme's colours, so it needs no redrawing.

import { WIDTH } from "#spec/rules.ts";
import { PIECES } from "../../engine/names.ts";
import { shape } from "../widgets/dom.ts";
import { tilePath } from "../widgets/logo.ts";

const CELL = 10;

function layer(d: string, colour: string, opacity = 1): SVGPathElement {
  const path = shape("path", { d, opacity: String(opacity) });
  path.style.fill = `var(--${colour})`;
  return path;
}

/** `board` is as the engine writes it, top row first. It rests on the floor of a picture `rows` high. */
export function diagram(board: readonly string[], label: string, rows = board.length): SVGSVGElement {
  const tiles: Record<string, string> = {};
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const letter = board[board.length - rows + y]?.[x] ?? ".";
      tiles[letter] = (tiles[letter] ?? "") + tilePath(x, y);
    }
  }
  const [width, height] = [CELL * WIDTH, CELL * rows];
  const svg = shape("svg", {
    class: "diagram",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": label,
  });
  svg.append(layer(`M0 0h${width}v${height}H0z`, "well"), layer(tiles["."] ?? "", "line", 0.25));
  // Grey is faint, so that the pieces stand out.
  if (tiles.G) svg.append(layer(tiles.G, "G", 0.5));
  for (const piece of PIECES) if (tiles[piece]) svg.append(layer(tiles[piece], piece));
  return svg;
}
