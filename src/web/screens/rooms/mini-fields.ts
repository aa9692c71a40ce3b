import { VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { colourOf } from "../../../engine/board.ts";
import type { GameState } from "../../../engine/game-state.ts";
import { t } from "../../../language/t.ts";
import { Brush } from "../../field/brush.ts";
import { LOOK_CHANGED, type Look, readLook } from "../../field/look.ts";
import { h, listen, setChildren, stopAll } from "../../widgets/dom.ts";

// In CSS pixels.
const GAP = 2;
const NAME_HEIGHT = 16;
const LARGEST_CELL = 12;
/** A field with smaller cells is too narrow for a name. */
const SMALLEST_NAMED_CELL = 4;
/** So many fields can afford a wider gap. */
const FEW = 6;
const UNDRAWN = -1;

interface MiniField {
  state: GameState;
  /** It is laid over the field, to name it and to be pressed. */
  tile: HTMLElement;
}

interface Grid {
  columns: number;
  cell: number;
  /** The height of the name under each field. */
  caption: number;
}

/** The grid in which `count` fields are largest. Lengths are in device pixels. */
function fitGrid(count: number, width: number, height: number, gap: number, caption: number): Grid {
  let best = { columns: count, cell: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const across = (width / columns - gap) / WIDTH;
    const down = (height / Math.ceil(count / columns) - gap - caption) / VISIBLE_HEIGHT;
    const cell = Math.floor(Math.min(across, down));
    if (cell >= best.cell) best = { columns, cell };
  }
  // The rows are filled evenly, so that the last is not left with a few.
  const columns = Math.ceil(count / Math.ceil(count / best.columns));
  return { columns, cell: best.cell, caption };
}

/** Many small fields on one canvas. They show only the stack, and only rows that have changed are painted. */
export class MiniFields {
  private readonly canvas: HTMLCanvasElement = h("canvas", { className: "night", "aria-hidden": "true" });
  readonly element: HTMLElement = h("div", { className: "minis", role: "group", "aria-label": t("Boards") });
  readonly dispose: () => void;
  private fields: readonly MiniField[] = [];
  /** By field and row, as last painted. */
  private rows: Int32Array = new Int32Array();
  private colours: Int32Array = new Int32Array();
  /** Missing until the canvas has a size. */
  private painter: { brush: Brush; look: Look; cell: number; corners: number[][] } | undefined = undefined;

  constructor() {
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    listen(this.canvas, "contextrestored", () => this.fit());
    this.dispose = stopAll(
      () => observer.disconnect(),
      listen(window, LOOK_CHANGED, () => this.fit()),
    );
  }

  show(fields: readonly MiniField[]): void {
    this.fields = fields;
    this.rows = new Int32Array(fields.length * VISIBLE_HEIGHT);
    this.colours = new Int32Array(this.rows.length);
    setChildren(this.element, this.canvas, ...fields.map(({ tile }) => tile));
    this.fit();
  }

  draw(): void {
    if (!this.painter) return;
    const { brush, look, cell, corners } = this.painter;
    for (let index = 0, at = 0; index < this.fields.length; index++) {
      const { state } = this.fields[index];
      for (let y = 0; y < VISIBLE_HEIGHT; y++, at++) {
        const row = state.row(y);
        const colours = state.colours(y);
        if (row === this.rows[at] && colours === this.colours[at]) continue;
        this.rows[at] = row;
        this.colours[at] = colours;
        const left = corners[index][0];
        const top = corners[index][1] + (VISIBLE_HEIGHT - 1 - y) * cell;
        brush.fill(look.well, left, top, WIDTH * cell, cell);
        for (let x = 0; x < WIDTH; x++)
          if ((row >> x) & 1) brush.fill(look.tiles[colourOf(colours, x)], left + x * cell, top, cell, cell);
      }
    }
  }

  private fit(): void {
    const { element, canvas, fields } = this;
    const ratio = devicePixelRatio;
    const [width, height, gap, nameHeight] = [
      element.clientWidth,
      element.clientHeight,
      GAP,
      NAME_HEIGHT,
    ].map((length) => Math.floor(length * ratio));
    this.painter = undefined;
    if (width === 0 || height === 0) return;
    const named = fitGrid(fields.length, width, height, 3 * gap, nameHeight);
    const hasNames = named.cell >= SMALLEST_NAMED_CELL * ratio;
    const spacing = gap * (hasNames ? 3 : fields.length <= FEW ? 2 : 1);
    const grid = hasNames ? named : fitGrid(fields.length, width, height, spacing, 0);
    const { columns, caption } = grid;
    const cell = Math.max(1, Math.min(grid.cell, Math.floor(LARGEST_CELL * ratio)));
    const stepX = WIDTH * cell + spacing;
    const stepY = VISIBLE_HEIGHT * cell + caption + spacing;
    const left = (width - columns * stepX + spacing) >> 1;
    const top = (height - Math.ceil(fields.length / columns) * stepY + spacing) >> 1;
    const corners = fields.map((_, at) => [
      left + (at % columns) * stepX,
      top + Math.floor(at / columns) * stepY,
    ]);
    const place = (target: HTMLElement, box: Record<string, number>): void => {
      for (const [name, pixels] of Object.entries(box)) target.style.setProperty(name, `${pixels / ratio}px`);
    };
    for (const [at, [left, top]] of corners.entries())
      place(fields[at].tile, { left, top, width: WIDTH * cell, height: VISIBLE_HEIGHT * cell });
    place(canvas, { width, height });
    element.dataset.detail = hasNames ? "names" : cell >= 2 * ratio ? "places" : "none";
    this.painter = {
      brush: new Brush(Object.assign(canvas, { width, height })),
      look: readLook(canvas),
      cell,
      corners,
    };
    this.rows.fill(UNDRAWN);
    this.draw();
  }
}
