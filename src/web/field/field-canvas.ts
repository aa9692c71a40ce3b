import { WIDTH } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import { h } from "../widgets/dom.ts";
import { Brush } from "./brush.ts";
import type { Glow } from "./effects/glow.ts";
import type { FieldShape, Layout } from "./layout.ts";
import { readLook } from "./look.ts";
import { Trays } from "./trays.ts";
import { Well } from "./well.ts";

/** The painted part of a field: the well, and what stands beside it. */
export class FieldCanvas {
  readonly element: HTMLCanvasElement;
  /** The width of a cell, in CSS pixels. */
  cellSize = 0;
  /** It comes with the field's effects. */
  glow: Glow | undefined = undefined;
  /** Missing until the canvas has a size. */
  private painters: { layout: Layout; well: Well; trays: Trays; still: boolean } | undefined = undefined;

  constructor(label: string) {
    this.element = h("canvas", { role: "img", "aria-label": label });
  }

  /** Whether nothing should move: the player has asked for that, or the field is too small for it. */
  get still(): boolean {
    return this.painters?.still !== false;
  }

  /** Empties the canvas, and takes up the page's present look. */
  fit(layout: Layout, shape: FieldShape, pixelRatio: number): void {
    this.cellSize = layout.cell / pixelRatio;
    const { width, height } = layout;
    const brush = new Brush(Object.assign(this.element, { width, height }));
    const look = readLook(this.element);
    this.painters = {
      layout,
      well: new Well(brush, layout, look),
      trays: new Trays(brush, layout, look, shape),
      still: look.still || layout.side === 0,
    };
  }

  /** Paints what has changed. */
  draw(state: GameState, marks: readonly Cell[], sending: number, now: number): void {
    this.painters?.well.draw(state, marks, this.glow, now);
    this.painters?.trays.draw(state, sending);
  }

  /** The cell under a point of the viewport, if any. */
  cellAt(clientX: number, clientY: number): Cell | undefined {
    if (!this.painters) return undefined;
    const { cell, wellX, rows } = this.painters.layout;
    const { left, top } = this.element.getBoundingClientRect();
    const x = Math.floor((clientX - left) / this.cellSize - wellX / cell);
    const y = rows - 1 - Math.floor((clientY - top) / this.cellSize);
    return x >= 0 && x < WIDTH && y >= 0 && y < rows ? [x, y] : undefined;
  }
}
