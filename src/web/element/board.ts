// Defines <bitfall-board>, which needs no engine.

import { wholeNumber } from "../../engine/arguments.ts";
import { applyLook } from "../field/look.ts";
import { DEFAULT_SETTINGS } from "../store/settings.ts";
import own from "./board.css?raw";
import { boardPages } from "./board-pages.ts";
import { attachFrame, define, fire, showError } from "./host.ts";
import { switchOf, textOf, themeOf, wholeOf } from "./values.ts";

declare global {
  interface HTMLElementEventMap {
    /** `page` counts from 1. */
    "bitfall-page": CustomEvent<{ page: number; pages: number; comment: string }>;
  }
}

async function drawBoard(element: HTMLElement, frame: HTMLElement): Promise<HTMLElement> {
  applyLook(frame, { ...DEFAULT_SETTINGS, theme: themeOf(element) });
  const fumen = textOf(element, "fumen");
  if (!fumen) throw new RangeError('the board needs a "fumen" attribute');
  const { parseFumen } = await import("../../formats/fumen.ts");
  const pages = parseFumen(fumen);
  return boardPages(pages, {
    first: wholeNumber("page", wholeOf(element, "page") ?? 1, 1, pages.length) - 1,
    still: switchOf(element, "still"),
    label: textOf(element, "label"),
    onTurn: (index) =>
      fire(element, "page", { page: index + 1, pages: pages.length, comment: pages[index].comment }),
  });
}

define(
  "bitfall-board",
  () =>
    class extends HTMLElement {
      static readonly observedAttributes = ["fumen", "page", "still", "label", "theme"];
      private readonly frame: HTMLElement = attachFrame(this, own);
      /** Only the latest drawing may show. */
      private drawing: Promise<HTMLElement> | undefined = undefined;

      connectedCallback(): void {
        if (!this.drawing) this.draw();
      }

      attributeChangedCallback(_name: string, before: string | null, after: string | null): void {
        if (this.drawing && before !== after) this.draw();
      }

      private draw(): void {
        const { frame } = this;
        const drawing = drawBoard(this, frame);
        this.drawing = drawing;
        frame.textContent = "";
        drawing.then(
          (figure) => this.drawing === drawing && frame.append(figure),
          (error: unknown) => this.drawing === drawing && showError(this, frame, error),
        );
      }
    },
);
