// Every move of a game. Only the rows in view exist, so a game of hours costs no more than a Sprint.

import { t } from "../../../language/t.ts";
import { formatValue, GRADE_WORDS, shownLoss } from "../../../study/review/words.ts";
import { clearName } from "../../field/effects/callout.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { pieceIcon } from "../../widgets/piece-icon.ts";
import { isGood, type ReviewedGame } from "./reviewed-game.ts";

const ROW_REM = 2;
/** Rows made beyond those in view, on each side. */
const SPARE = 4;

export class MoveList {
  readonly element: HTMLElement;
  private readonly rows: HTMLElement = h("div");
  private readonly observers: (IntersectionObserver | ResizeObserver)[] = [
    new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.select(this.current);
    }),
    new ResizeObserver(() => this.select(this.current)),
  ];
  /** On a phone it is mostly scrolled away, and measuring it would force a layout at each step. */
  private isInView = false;
  private current = 0;

  constructor(
    private readonly game: ReviewedGame,
    private readonly onPick: (move: number) => void,
  ) {
    this.element = h(
      "div",
      { className: "review-moves tile", role: "listbox", tabIndex: 0, "aria-label": t("Moves") },
      this.rows,
    );
    this.element.onscroll = () => this.update();
    for (const observer of this.observers) observer.observe(this.element);
  }

  update(): void {
    const { element, rows, game, current } = this;
    if (!this.isInView) return;
    const rowHeight = this.fit();
    const first = Math.max(0, Math.floor(element.scrollTop / rowHeight) - SPARE);
    const end = Math.min(game.turns.length, first + Math.ceil(element.clientHeight / rowHeight) + 2 * SPARE);
    rows.style.paddingTop = `${first * ROW_REM}rem`;
    setChildren(rows, ...Array.from({ length: end - first }, (_, index) => this.row(first + index)));
    if (current >= first && current < end) element.setAttribute("aria-activedescendant", `move-${current}`);
    else element.removeAttribute("aria-activedescendant");
  }

  /** Scrolls the list alone: `scrollIntoView` would also move the words about the move out of sight. */
  select(move: number): void {
    const { element } = this;
    this.current = move;
    if (!this.isInView) return;
    const rowHeight = this.fit();
    const top = move * rowHeight;
    if (top < element.scrollTop || top + rowHeight > element.scrollTop + element.clientHeight)
      element.scrollTop = top - (element.clientHeight - rowHeight) / 2;
    this.update();
  }

  dispose(): void {
    for (const observer of this.observers) observer.disconnect();
  }

  /** Makes room for every row, and gives the height of one in pixels. */
  private fit(): number {
    this.rows.style.height = `${this.game.length * ROW_REM}rem`;
    return ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  private row(index: number): HTMLElement {
    const { turns, moves, length } = this.game;
    const { played, rows } = turns[index];
    const graded = moves[index];
    const isFault = graded && !isGood(graded);
    return h(
      "div",
      {
        id: `move-${index}`,
        role: "option",
        "aria-selected": String(index === this.current),
        "aria-posinset": String(index + 1),
        "aria-setsize": String(length),
        "data-grade": graded?.grade ?? "",
        onclick: () => this.onPick(index),
      },
      h("span", { className: "muted" }, formatCount(index + 1)),
      h("span", { role: "img", "aria-label": played.piece }, pieceIcon(played.piece)),
      h("span", { className: "clear" }, clearName(played, rows.length)),
      graded && h("b", {}, GRADE_WORDS[graded.grade]),
      h("span", { className: "loss" }, isFault && formatValue(-shownLoss(graded.loss))),
    );
  }
}
