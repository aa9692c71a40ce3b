import "./pager.css";
import type { FumenPage } from "../../formats/fumen.ts";
import { t } from "../../language/t.ts";
import type { OpenPage } from "../../study/practice/history.ts";
import { h } from "./dom.ts";
import { ICONS, iconButton } from "./widgets.ts";

/** Chooses among the pages of a fumen, and shows the comment of each. */
export class Pager {
  readonly element: HTMLElement;
  private page: OpenPage | undefined = undefined;
  private readonly number: HTMLInputElement = h("input", {
    type: "number",
    min: "1",
    "aria-label": t("Page | of a fumen"),
  });
  private readonly total: HTMLElement = h("span");
  private readonly comment: HTMLElement = h("p", {
    className: "comment",
    tabIndex: 0,
    dir: "auto",
    translate: false,
  });
  private readonly turner: HTMLElement;

  /** `onTyped` hears that a page number was entered, so that the keys can go back to the game. */
  constructor(
    private readonly onPage: (pages: readonly FumenPage[], index: number) => void,
    onTyped?: () => void,
  ) {
    this.number.onchange = () => this.choose(Math.round(Number(this.number.value)) - 1);
    this.number.onkeyup = ({ key }) => {
      if (key === "Enter" || key === "Escape") onTyped?.();
    };
    this.turner = h(
      "div",
      { className: "turner" },
      iconButton(t("Previous page"), ICONS.back, () => this.turn(-1)),
      this.number,
      this.total,
      iconButton(t("Next page"), ICONS.next, () => this.turn(1)),
    );
    this.element = h(
      "div",
      { className: "pager", role: "group", "aria-label": t("Fumen pages"), hidden: true },
      this.turner,
      this.comment,
    );
  }

  show(page: OpenPage | undefined): void {
    if (page === this.page) return;
    this.page = page;
    this.element.hidden = !page;
    if (!page) return;
    const { pages, index } = page;
    this.number.max = String(pages.length);
    this.number.value = String(index + 1);
    this.total.textContent = `/ ${pages.length}`;
    this.comment.textContent = pages[index].comment;
    this.comment.hidden = pages[index].comment === "";
    this.turner.hidden = pages.length === 1;
    this.element.hidden = this.turner.hidden && this.comment.hidden;
  }

  turn(by: number): void {
    const { page } = this;
    if (page?.pages[page.index + by]) this.onPage(page.pages, page.index + by);
  }

  private choose(index: number): void {
    const { page } = this;
    if (page) this.onPage(page.pages, Math.min(Math.max(index, 0), page.pages.length - 1));
  }
}
