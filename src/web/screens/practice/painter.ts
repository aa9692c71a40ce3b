// Painting the board by mouse, finger or keys.

import { VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { EMPTY } from "../../../engine/board.ts";
import type { Cell } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { cellAt } from "../../field/cell-at.ts";
import type { FieldView } from "../../field/field-view.ts";
import { h, listen } from "../../widgets/dom.ts";
import { nameOfBrush, type Palette } from "./palette.ts";

const STEPS: Record<string, Cell> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const LABEL = t(
  "Board. Arrows move, Space paints, Shift with an arrow paints along, a letter picks a colour",
);
const RIGHT_BUTTON = 2;

/** A quick drag reports only a few of the cells that it crosses. */
function cellsBetween([fromX, fromY]: Cell, [toX, toY]: Cell): Cell[] {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(fromX + ((toX - fromX) * step) / steps),
    Math.round(fromY + ((toY - fromY) * step) / steps),
  ]);
}

interface Stroke {
  brush: number;
  last: Cell;
  /** Whether it has changed the board, and so has a step in the history. */
  begun: boolean;
}

interface PainterOptions {
  practice: Practice;
  field: FieldView;
  surface: HTMLElement;
  palette: Palette;
  say(text: string): void;
}

/** Makes `surface` paint, until the returned function is called. */
export function startPainting({ practice, field, surface, palette, say }: PainterOptions): () => void {
  const cursor = h("div", { className: "paint-cursor", hidden: true });
  const strokes = new Map<number, Stroke>();
  let at: Cell = [0, 0];

  function extend(stroke: Stroke, to: Cell): void {
    const { board } = practice;
    const cells = cellsBetween(stroke.last, to).filter((cell) => board.at(...cell) !== stroke.brush);
    stroke.last = to;
    if (cells.length === 0) return;
    practice.paint(board.painted(cells, stroke.brush), stroke.begun);
    stroke.begun = true;
  }

  /** A stroke that starts on its own colour rubs out. */
  function strokeFrom(cell: Cell, erases = practice.board.at(...cell) === palette.brush): Stroke {
    const stroke = { brush: erases ? EMPTY : palette.brush, last: cell, begun: false };
    extend(stroke, cell);
    return stroke;
  }

  function pointerDown({ pointerId, button, clientX, clientY }: PointerEvent): void {
    const cell = cellAt(field.canvas, clientX, clientY);
    if (!cell) return;
    surface.setPointerCapture(pointerId);
    cursor.hidden = true;
    strokes.set(pointerId, strokeFrom(cell, button === RIGHT_BUTTON || undefined));
  }

  function pointerMove({ pointerId, clientX, clientY }: PointerEvent): void {
    const stroke = strokes.get(pointerId);
    const cell = stroke && cellAt(field.canvas, clientX, clientY);
    if (stroke && cell) extend(stroke, cell);
  }

  function showCursor(): void {
    cursor.hidden = false;
    cursor.style.setProperty("--x", String(at[0]));
    cursor.style.setProperty("--y", String(at[1]));
  }

  function keyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = STEPS[key];
    if (step) {
      const from = at;
      const within = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
      at = [within(at[0] + step[0], WIDTH), within(at[1] + step[1], VISIBLE_HEIGHT)];
      if (shiftKey) extend({ brush: palette.brush, last: from, begun: false }, at);
    } else if (key === " " || key === "Enter") {
      if (!event.repeat) strokeFrom(at);
    } else if (key === "Backspace" || key === "Delete") {
      strokeFrom(at, true);
    } else {
      return;
    }
    event.preventDefault();
    showCursor();
    const name = nameOfBrush(practice.board.at(...at));
    say(
      t("Row {row, number}, column {column, number}: {name} | name: what the cell holds", {
        row: at[1] + 1,
        column: at[0] + 1,
        name,
      }),
    );
  }

  const attributes = Object.entries({ role: "application", "aria-label": LABEL });
  for (const [name, value] of attributes) surface.setAttribute(name, value);
  surface.tabIndex = 0;
  field.element.firstElementChild?.append(cursor);
  const lift = ({ pointerId }: PointerEvent): boolean => strokes.delete(pointerId);
  const stops = [
    listen(surface, "pointerdown", pointerDown),
    listen(surface, "pointermove", pointerMove),
    listen(surface, "pointerup", lift),
    listen(surface, "pointercancel", lift),
    listen(surface, "keydown", keyDown),
    // The key that brought the focus here comes up here.
    listen(surface, "keyup", showCursor),
    listen(surface, "contextmenu", (event) => event.preventDefault()),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const [name] of attributes) surface.removeAttribute(name);
    surface.tabIndex = -1;
    cursor.remove();
  };
}
