import type { FumenPage } from "../../formats/fumen.ts";
import { h } from "../shell/dom.ts";
import { ICONS, iconButton } from "../shell/widgets.ts";

/** Chooses among the pages of the last fumen loaded, and shows the comment of each. */
export class Pager {
  readonly element: HTMLElement;
  private pages: readonly FumenPage[] = [];
  private index = 0;
  private readonly number: HTMLInputElement = h("input", { type: "number", min: "1", "aria-label": "Page" });
  private readonly total: HTMLElement = h("span");
  private readonly comment: HTMLElement = h("p", { className: "comment", tabIndex: 0, dir: "auto" });
  private readonly turner: HTMLElement;

  /** `onTyped` hears that a page number was entered, so that the keys can go back to the game. */
  constructor(
    private readonly onPage: (pages: readonly FumenPage[], index: number) => void,
    onTyped: () => void,
  ) {
    this.number.onchange = () => this.show(Math.round(Number(this.number.value)) - 1);
    this.number.onkeyup = ({ key }) => {
      if (key === "Enter" || key === "Escape") onTyped();
    };
    this.turner = h(
      "div",
      { className: "turner" },
      iconButton("Previous page", ICONS.back, () => this.turn(-1)),
      this.number,
      this.total,
      iconButton("Next page", "M9 5l7 7-7 7", () => this.turn(1)),
    );
    this.element = h(
      "div",
      { className: "pager", role: "group", "aria-label": "Fumen pages", hidden: true },
      this.turner,
      this.comment,
    );
  }

  open(pages: readonly FumenPage[]): void {
    this.pages = pages;
    this.number.max = String(pages.length);
    this.total.textContent = `of ${pages.length}`;
    this.turner.hidden = pages.length === 1;
    this.element.hidden = pages.length === 1 && pages[0].comment === "";
    this.show(0);
  }

  close(): void {
    this.pages = [];
    this.element.hidden = true;
  }

  turn(by: number): void {
    if (this.pages[this.index + by]) this.show(this.index + by);
  }

  private show(index: number): void {
    this.index = Math.min(Math.max(index, 0), this.pages.length - 1);
    this.number.value = String(this.index + 1);
    this.comment.textContent = this.pages[this.index].comment;
    this.comment.hidden = this.comment.textContent === "";
    this.onPage(this.pages, this.index);
  }
}
