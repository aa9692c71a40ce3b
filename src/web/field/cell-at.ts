import { WIDTH } from "#spec/rules.ts";
import type { Cell } from "../../engine/types.ts";
import type { FieldCanvas } from "./field-canvas.ts";

/** The cell under a point of the viewport, if any. */
export function cellAt(
  { painters, element, cellSize }: FieldCanvas,
  clientX: number,
  clientY: number,
): Cell | undefined {
  if (!painters) return undefined;
  const { cell, wellX, rows } = painters.layout;
  const { left, top } = element.getBoundingClientRect();
  const x = Math.floor((clientX - left) / cellSize - wellX / cell);
  const y = rows - 1 - Math.floor((clientY - top) / cellSize);
  return x >= 0 && x < WIDTH && y >= 0 && y < rows ? [x, y] : undefined;
}
