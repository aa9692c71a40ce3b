import { EMPTY, GARBAGE, letterOf } from "../../../engine/board.ts";
import { PIECES } from "../../../engine/names.ts";
import { t } from "../../../language/t.ts";
import { h, icon, isTyping } from "../../widgets/dom.ts";
import { button, ICONS } from "../../widgets/widgets.ts";

/** A brush is what it puts in a cell. */
const BRUSHES = [GARBAGE, ...PIECES.keys(), EMPTY];

export function nameOfBrush(brush: number): string {
  return brush === GARBAGE ? t("Garbage") : brush === EMPTY ? t("Empty | a cell") : PIECES[brush];
}

/** The colours to paint with. */
export class Palette {
  readonly element: HTMLElement;
  brush: number = GARBAGE;
  private readonly swatches: HTMLButtonElement[] = BRUSHES.map((brush) => this.swatch(brush));

  constructor(onClear: () => void, onDone: () => void) {
    this.element = h(
      "div",
      { className: "palette", hidden: true },
      h("div", { className: "swatches", role: "group", "aria-label": t("Colour") }, ...this.swatches),
      button(t("Clear board | button: empty the board"), onClear),
      button(t("Play"), onDone, true),
    );
    this.choose(this.brush);
  }

  /** Tells whether the key was a colour's letter. */
  chooseByKey({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
    const brush = BRUSHES.find((known) => letterOf(known) === key.toUpperCase());
    const chosen = brush !== undefined && !(ctrlKey || metaKey || altKey || isTyping(target));
    if (chosen) this.choose(brush);
    return chosen;
  }

  private choose(brush: number): void {
    this.brush = brush;
    this.swatches.forEach((swatch, index) => {
      swatch.setAttribute("aria-pressed", String(BRUSHES[index] === brush));
    });
  }

  private swatch(brush: number): HTMLButtonElement {
    const label = brush === EMPTY ? t("Eraser") : nameOfBrush(brush);
    const swatch = h(
      "button",
      {
        type: "button",
        className: "button",
        title: label,
        "aria-label": label,
        onclick: () => this.choose(brush),
      },
      brush === EMPTY ? icon(ICONS.close) : letterOf(brush),
    );
    if (brush !== EMPTY) swatch.style.setProperty("--colour", `var(--${letterOf(brush)})`);
    return swatch;
  }
}
