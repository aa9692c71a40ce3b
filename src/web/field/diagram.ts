// A still picture of a board: a few SVG paths in the theme's colours, so it needs no redrawing.

import { WIDTH } from "#spec/rules.ts";
import { Board } from "../../engine/board.ts";
import type { Cell } from "../../engine/types.ts";
import { boardLayers, CELL } from "../../picture/drawing.ts";
import { shape } from "../widgets/dom.ts";

/**
 * `board` is as the engine writes it, top row first. It rests on the floor of a picture `rows` high. `pieces` has the
 * cells of those on it that are known; any others are read from the colours. With no `label`, it is decoration.
 */
export function diagram(
  board: readonly string[],
  label: string,
  rows = board.length,
  pieces?: readonly (readonly Cell[])[],
): SVGSVGElement {
  const svg = shape("svg", {
    class: "diagram",
    viewBox: `0 0 ${CELL * WIDTH} ${CELL * rows}`,
    ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" }),
  });
  for (const { path, colour, opacity } of boardLayers(Board.parse(board), rows, pieces))
    svg.appendChild(shape("path", { d: path, opacity: String(opacity) })).style.fill = `var(--${colour})`;
  return svg;
}
