import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import { h } from "../widgets/dom.ts";
import { Brush } from "./brush.ts";
import type { Glow } from "./effects/glow.ts";
import type { FieldShape, Layout } from "./layout.ts";
import { type Look, readLook } from "./look.ts";
import { Trays } from "./trays.ts";
import { Well } from "./well.ts";

export interface Painters {
  brush: Brush;
  layout: Layout;
  look: Look;
  well: Well;
  trays: Trays;
}

/** The painted part of a field: the well, and what stands beside it. */
export class FieldCanvas {
  readonly element: HTMLCanvasElement;
  /** The width of a cell, in CSS pixels. */
  cellSize = 0;
  /** It comes with the field's effects. */
  glow: Glow | undefined = undefined;
  /** Missing until the canvas has a size. */
  painters: Painters | undefined = undefined;

  constructor(label: string) {
    this.element = h("canvas", { role: "img", "aria-label": label });
  }

  /** Empties the canvas, and takes up the page's present look. */
  fit(layout: Layout, shape: FieldShape, pixelRatio: number): void {
    this.cellSize = layout.cell / pixelRatio;
    const { width, height } = layout;
    const brush = new Brush(Object.assign(this.element, { width, height }));
    const look = readLook(this.element);
    this.painters = {
      brush,
      layout,
      look,
      well: new Well(brush, layout, look),
      trays: new Trays(brush, layout, look, shape),
    };
  }

  /** Paints what has changed. */
  draw(state: GameState, marks: readonly Cell[], now: number): void {
    this.painters?.well.draw(state, marks, this.glow, now);
    this.painters?.trays.draw(state);
  }
}
