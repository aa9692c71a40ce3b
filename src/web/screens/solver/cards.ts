// The boards of an answer, as cards, and the tools for a card or a list of them.

import type { Piece } from "../../../engine/types.ts";
import { formatShare } from "../../../formats/figures.ts";
import { type FumenPage, formatFumen } from "../../../formats/fumen.ts";
import { inputFault } from "../../../formats/input-error.ts";
import { t } from "../../../language/t.ts";
import { MAX_PAGES } from "../../../picture/sheet.ts";
import { buildPages } from "../../../study/solver/pages.ts";
import { diagram } from "../../field/diagram.ts";
import { pictureButtons } from "../../field/picture-buttons.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { copyFrom } from "../../widgets/link-controls.ts";
import { pieceIcon } from "../../widgets/piece-icon.ts";
import { actions, button, iconButton, muted } from "../../widgets/widgets.ts";
import type { Card } from "./inquiry.ts";
import { queuePicture } from "./queue-picture.ts";

const CARDS_A_PAGE = 24;
const MORE_ICON = "M6 9l6 6 6-6";

/** What all the cards of an answer share. */
export interface CardContext {
  /** Of queues. It is not known while setups are still being found. */
  total: number | undefined;
  rows: number;
  practise(card: Card): void;
}

/** The text shows only if the browser will not copy it. */
export function copyButton(label: string, textOf: () => string): HTMLElement {
  const field = h("textarea", {
    readOnly: true,
    translate: false,
    hidden: true,
    "aria-label": label,
    onfocus: () => field.select(),
  });
  const note = h("p", { className: "muted", role: "status" });
  const copy = button(label, () => {
    try {
      field.value = textOf();
      copyFrom(field, note);
    } catch (error) {
      note.textContent = inputFault(error);
    }
  });
  return h("div", { className: "rows" }, copy, field, note);
}

/** Ways to take boards elsewhere. `name` is that of a picture's file. */
export function boardTools(name: string, pagesOf: () => FumenPage[]): HTMLElement {
  return h(
    "div",
    { className: "actions solver-tools" },
    copyButton(t("Copy fumen"), () => formatFumen(pagesOf())),
    pictureButtons(name, pagesOf, pagesOf().length > 1 ? undefined : ["png", "svg"]),
  );
}

export function pagesOfCards(cards: readonly Card[], total: number | undefined): FumenPage[] {
  const first = cards.slice(0, MAX_PAGES);
  return total === undefined ? first.map(({ board }) => ({ board, comment: "" })) : buildPages(first, total);
}

function savesOf({ saves = {} }: Card): [Piece, number][] {
  return Object.entries(saves) as [Piece, number][];
}

export function saveFigure(piece: Piece, share: string): Child[] {
  return [pieceIcon(piece), h("span", {}, `${piece} `, h("b", {}, share))];
}

function detailsOf(card: Card, context: CardContext): HTMLElement {
  const { total = 1 } = context;
  const saves = savesOf(card).map(([piece, count]) =>
    h("li", {}, ...saveFigure(piece, formatShare(count, total))),
  );
  const variants = card.variants ?? [];
  const others = new CardList();
  others.show(variants, context);
  return h(
    "div",
    { className: "rows solver-details" },
    card.example && muted(t("One queue that builds it")),
    card.example && h("p", {}, queuePicture(card.example)),
    saves.length > 0 && muted(t("Chance to build this and keep a piece in hold")),
    saves.length > 0 && h("ul", { className: "solver-saves" }, ...saves),
    boardTools("solution", () => pagesOfCards([card], context.total)),
    variants.length > 0 && muted(t("Other ways to place the rest of the pieces")),
    variants.length > 0 && others.element,
  );
}

function cardView(card: Card, context: CardContext): HTMLElement {
  const { board, queues, title, obstacle, softDrops } = card;
  const { total, rows } = context;
  const picture = diagram(
    board,
    obstacle
      ? board.join(" ")
      : t("Practise {board} | board: its cells, for screen readers", { board: board.join(" ") }),
    Math.max(rows, board.length),
  );
  const more = iconButton(t("Details"), MORE_ICON, () => {
    const isOpen = item.classList.toggle("open");
    more.setAttribute("aria-expanded", `${isOpen}`);
    if (isOpen) item.append(detailsOf(card, context));
    else item.lastElementChild?.remove();
  });
  more.setAttribute("aria-expanded", "false");
  const facts = muted(
    total !== undefined && total > 1 && h("b", {}, formatShare(queues, total)),
    title && h("span", {}, title),
    total === 1 &&
      softDrops !== undefined &&
      h(
        "span",
        {},
        t("{softDrops, plural, =0 {No soft drop} one {# soft drop} other {# soft drops}}", { softDrops }),
      ),
  );
  const item = h(
    "li",
    { className: "group solver-card" },
    obstacle ? picture : h("button", { type: "button", onclick: () => context.practise(card) }, picture),
    h("header", {}, facts, more),
    obstacle && muted(obstacle),
  );
  return item;
}

/** Draws a page of cards at a time, so that thousands cost no more than a few. */
export class CardList {
  private readonly list = h("ul", { className: "solver-pictures" });
  private readonly more = button("", () => this.showMore());
  readonly element = h("div", { className: "solver-list" }, this.list, actions(this.more));
  /** By what each shows. A card that stays is not drawn again, so it keeps the focus and its details. */
  private views = new Map<string, HTMLElement>();
  private shown: [readonly Card[], CardContext] | undefined = undefined;

  constructor(public pages = 1) {}

  show(cards: readonly Card[], context: CardContext): void {
    this.shown = [cards, context];
    const views = new Map<string, HTMLElement>();
    for (const card of cards.slice(0, CARDS_A_PAGE * this.pages)) {
      let key = [card.fumen, card.queues, card.title, card.variants?.length, context.total].join();
      // Two solutions may look alike.
      while (views.has(key)) key += "+";
      views.set(key, this.views.get(key) ?? cardView(card, context));
    }
    for (const [key, view] of this.views) if (!views.has(key)) view.remove();
    for (const [index, view] of [...views.values()].entries())
      if (this.list.children[index] !== view) this.list.insertBefore(view, this.list.children[index] ?? null);
    this.views = views;
    this.more.hidden = views.size === cards.length;
    setChildren(this.more, t("Show more ({count, number} left)", { count: cards.length - views.size }));
  }

  private showMore(): void {
    const firstNew = this.views.size;
    this.pages++;
    if (this.shown) this.show(...this.shown);
    this.list.children[firstNew].querySelector("button")?.focus();
  }
}
