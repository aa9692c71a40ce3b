// The field as a grid of switches, painted by dragging or by the arrow keys and Space.

import { WIDTH } from "#spec/rules.ts";
import { Board, EMPTY, GARBAGE } from "../../../engine/board.ts";
import type { Cell } from "../../../engine/types.ts";
import { h, setChildren } from "../../widgets/dom.ts";

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WIDTH,
  ArrowDown: WIDTH,
};

export class FieldEditor {
  readonly element = h("div", { className: "solver-grid", role: "group", "aria-label": "Field" });
  /** In reading order. */
  private cells: HTMLElement[] = [];
  private board: Board = Board.EMPTY;
  private rows = 0;
  /** What the drag under way paints, and where it last was. */
  private stroke: { brush: number; x: number; y: number } | undefined = undefined;

  constructor(private readonly onPaint: (board: Board) => void) {
    const { element } = this;
    element.onpointerdown = (event) => {
      const index = this.indexAt(event.clientX, event.clientY);
      if (index < 0 || event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      this.stroke = { brush: this.opposite(index), x: event.clientX, y: event.clientY };
      this.drag(event);
    };
    element.onpointermove = (event) => this.drag(event);
    element.onlostpointercapture = () => {
      this.stroke = undefined;
    };
    element.onclick = ({ detail, target }) => {
      const index = this.cells.indexOf(target as HTMLElement);
      // A click that no pointer made comes from a key, a pad or a screen reader.
      if (detail === 0 && index >= 0) this.paint([index], this.opposite(index));
    };
    element.onkeydown = (event) => this.moveFocus(event);
  }

  show(board: Board, lines: number): void {
    this.board = board;
    // The grid must not shrink under a finger.
    const rows = this.stroke ? this.rows : Math.max(lines, board.height);
    if (rows !== this.rows) this.build(rows);
    for (const [index, cell] of this.cells.entries()) {
      const place = this.placeOf(index);
      cell.setAttribute("aria-checked", String(board.isFilled(...place)));
      cell.classList.toggle("too-high", place[1] >= lines);
    }
  }

  private build(rows: number): void {
    const hadFocus = this.element.contains(document.activeElement);
    this.rows = rows;
    this.cells = Array.from({ length: rows * WIDTH }, (_, index) =>
      h("button", {
        type: "button",
        role: "checkbox",
        tabIndex: index === 0 ? 0 : -1,
        "aria-label": `Row ${Math.floor(index / WIDTH) + 1}, column ${(index % WIDTH) + 1}`,
        onfocus: () => {
          for (const [at, cell] of this.cells.entries()) cell.tabIndex = at === index ? 0 : -1;
        },
      }),
    );
    setChildren(this.element, ...this.cells);
    if (hadFocus) this.cells[0].focus();
  }

  private placeOf(index: number): Cell {
    return [index % WIDTH, this.rows - 1 - Math.floor(index / WIDTH)];
  }

  private indexAt(x: number, y: number): number {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const column = Math.floor((WIDTH * (x - left)) / width);
    const row = Math.floor((this.rows * (y - top)) / height);
    return column >= 0 && column < WIDTH && row >= 0 && row < this.rows ? row * WIDTH + column : -1;
  }

  private opposite(index: number): number {
    return this.board.isFilled(...this.placeOf(index)) ? EMPTY : GARBAGE;
  }

  /** A quick drag jumps over cells, so this paints all the way from the last point. */
  private drag({ clientX, clientY }: PointerEvent): void {
    if (!this.stroke) return;
    const { brush, x, y } = this.stroke;
    const steps = 2 * WIDTH;
    const crossed = Array.from({ length: steps + 1 }, (_, step) =>
      this.indexAt(x + ((clientX - x) * step) / steps, y + ((clientY - y) * step) / steps),
    );
    this.stroke = { brush, x: clientX, y: clientY };
    this.paint(
      crossed.filter((index) => index >= 0 && this.opposite(index) === brush),
      brush,
    );
  }

  private paint(indexes: number[], brush: number): void {
    const places = indexes.map((index) => this.placeOf(index));
    if (places.length > 0) this.onPaint(this.board.painted(places, brush));
  }

  /** Past the top or the bottom, the key is left to the menu. */
  private moveFocus(event: KeyboardEvent): void {
    const step = STEPS[event.code];
    const next = step && !event.altKey && this.cells[this.cells.indexOf(event.target as HTMLElement) + step];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }
}
