// The field as a grid of switches, painted by dragging or by the arrow keys and Space.

import { WIDTH } from "#spec/rules.ts";
import { Board, EMPTY, GARBAGE, letterOf } from "../../../engine/board.ts";
import { PIECES } from "../../../engine/names.ts";
import type { Cell } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { muted } from "../../widgets/widgets.ts";
import { type Ask, MARKS } from "./problem.ts";

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WIDTH,
  ArrowDown: WIDTH,
};

type Brush = [cell: number, name: string, hint?: string];

/** The first is chosen at the start. */
const BRUSHES: Record<Ask, Brush[]> = {
  clear: [[GARBAGE, t("Block | brush: a cell that is filled already")]],
  cover: [
    ...PIECES.map((name, piece): Brush => [piece, name]),
    [GARBAGE, t("Block | brush: a cell that is filled already")],
  ],
  setup: [
    [
      PIECES.indexOf(MARKS.fill),
      t("Fill | brush: a cell that pieces must cover"),
      t("Pieces must cover these."),
    ],
    [
      PIECES.indexOf(MARKS.margin),
      t("Margin | brush: a cell that pieces may cover"),
      t("Pieces may lie here."),
    ],
    [
      PIECES.indexOf(MARKS.free),
      t("Free | brush: a margin where holes are fine"),
      t("A margin where holes are fine."),
    ],
    [GARBAGE, t("Block | brush: a cell that is filled already"), t("These are there already.")],
  ],
};

function coloured(element: HTMLElement, cell: number): HTMLElement {
  element.dataset.cell = letterOf(cell).toLowerCase();
  element.style.setProperty("--cell", cell === EMPTY ? "none" : `var(--${letterOf(cell)})`);
  return element;
}

export class FieldEditor {
  /** Says what the chosen brush means. */
  readonly hint = muted();
  readonly palette = h("div", { className: "solver-brushes", role: "group", "aria-label": t("Colour") });
  readonly element = h("div", { className: "solver-grid night", role: "group", "aria-label": t("Board") });
  /** In reading order. */
  private cells: HTMLElement[] = [];
  private board: Board = Board.EMPTY;
  private rows = 0;
  private brush: number = GARBAGE;
  /** What the drag under way paints, and where it last was. */
  private stroke: { brush: number; x: number; y: number } | undefined = undefined;

  constructor(
    private readonly ask: Ask,
    private readonly onPaint: (board: Board) => void,
  ) {
    const { element, palette } = this;
    element.dataset.ask = palette.dataset.ask = ask;
    for (const [cell, name] of BRUSHES[ask]) {
      const swatch = coloured(h("i"), cell);
      const onclick = (): void => this.takeBrush(cell);
      palette.append(
        h("button", { type: "button", className: "button", onclick }, swatch, h("span", {}, name)),
      );
    }
    palette.hidden = BRUSHES[ask].length === 1;
    this.takeBrush(BRUSHES[ask][0][0]);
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
      const painted = board.at(...place);
      const name = this.palette.hidden
        ? undefined
        : BRUSHES[this.ask].find(([cell]) => cell === painted)?.[1];
      const at = { row: Math.floor(index / WIDTH) + 1, column: place[0] + 1 };
      const label = name
        ? t("Row {row, number}, column {column, number}: {name} | name: what the cell holds", { ...at, name })
        : t("Row {row, number}, column {column, number}", at);
      cell.setAttribute("aria-label", label);
      cell.setAttribute("aria-checked", String(painted !== EMPTY));
      coloured(cell, painted);
      cell.classList.toggle("too-high", this.ask === "clear" && place[1] >= lines);
    }
  }

  private takeBrush(brush: number): void {
    this.brush = brush;
    for (const [index, [cell, , hint = ""]] of BRUSHES[this.ask].entries()) {
      this.palette.children[index].setAttribute("aria-pressed", `${cell === brush}`);
      if (cell === brush) this.hint.textContent = hint;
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

  /** A cell that has the brush's colour already is erased. */
  private opposite(index: number): number {
    return this.board.at(...this.placeOf(index)) === this.brush ? EMPTY : this.brush;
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
