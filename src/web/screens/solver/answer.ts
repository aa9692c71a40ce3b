// The answer: the share of queues, the saves, and the lists of boards and of failing queues.

import { t } from "../../../language/t.ts";
import { formatList } from "../../../language/translate.ts";
import { fold } from "../../widgets/form.ts";
import "./answer.css";
import { PIECES } from "../../../engine/names.ts";
import { formatShare } from "../../../formats/figures.ts";
import { MAX_PAGES } from "../../../picture/sheet.ts";
import { h, setChildren, setText } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { button, muted } from "../../widgets/widgets.ts";
import { boardTools, type CardContext, CardList, copyButton, pagesOfCards, saveFigure } from "./cards.ts";
import { failingView } from "./failing.ts";
import type { Answer, Card } from "./inquiry.ts";
import type { FormProblem } from "./problem.ts";
import { ASK_WORDS, describeShare } from "./words.ts";

const LISTS = ["all", "learn", "failing"] as const;
type List = (typeof LISTS)[number];

/** Which list is open, and how many of its pages. */
export interface OpenList {
  list: List;
  pages: number;
}

export interface AnswerActions {
  practise(card: Card): void;
  drill(cards: Card[]): void;
  /** Asks for the solutions that leave one of these pieces over, or with none for all. */
  wantSave(save: string): void;
}

function describeList(list: List, { save }: FormProblem, answer: Answer): string {
  const { total = 1, failed, isWhole, isSmallest } = answer;
  if (list === "failing") return t("These queues fail. Those that start alike are grouped.");
  if (list === "learn")
    return isSmallest
      ? t("Learn these, and you have an answer for every queue that can succeed.")
      : t("These answer every queue that can succeed, though fewer might do.");
  if (!isWhole) return t("These are the ones found so far. Pick one to practise it.");
  if (!save) return t("Pick one to practise it.");
  return t(
    "{share} of queues can clear the board and save {pieces}. Pick one to practise it. | pieces: such as T or I",
    {
      share: formatShare(total - failed.length, total),
      pieces: formatList([...save], "disjunction"),
    },
  );
}

/** It can be shown again and again as an answer grows, and leaves alone what has not changed. */
export class AnswerView {
  private readonly figure = h("b");
  private readonly meaning = h("p");
  private readonly notes = muted();
  private readonly saveChoices = h("div", { className: "solver-saves" });
  private readonly saves = fold(
    t("Keep a piece in hold"),
    muted(t("The chance to clear the board and keep that piece. Pick one to see how.")),
    this.saveChoices,
  );
  private readonly tabs = LISTS.map((list) => button("", () => this.open(list)));
  private readonly about = muted();
  private readonly drill = h(
    "button",
    { type: "button", className: "button" },
    t("Drill these | button: train these solutions"),
  );
  private readonly body = h("div", { className: "solver-list" });
  private readonly lists = h(
    "div",
    { className: "solver-list" },
    h("div", { className: "segments" }, ...this.tabs),
    h("header", {}, this.about, this.drill),
    this.body,
  );
  readonly element = h(
    "div",
    { className: "solver-list" },
    h("div", { className: "solver-share", role: "status" }, this.figure, this.meaning, this.notes),
    this.saves,
    this.lists,
  );
  private list: List;
  private cards: CardList;
  /** What the body was drawn for. */
  private drawn: unknown[] = [];
  private shown: [FormProblem, Answer, isBusy: boolean] | undefined = undefined;

  constructor(
    private readonly actions: AnswerActions,
    { list, pages }: OpenList = { list: "all", pages: 1 },
  ) {
    this.list = list;
    this.cards = new CardList(pages);
  }

  get openList(): OpenList {
    return { list: this.list, pages: this.cards.pages };
  }

  get hasCards(): boolean {
    return !this.lists.hidden;
  }

  show(problem: FormProblem, answer: Answer, isBusy: boolean): void {
    this.shown = [problem, answer, isBusy];
    this.showShare(problem, answer, isBusy);
    this.showSaves(problem, answer);
    this.showLists(problem, answer, isBusy);
  }

  private open(list: List): void {
    this.list = list;
    this.cards = new CardList();
    if (this.shown) this.show(...this.shown);
  }

  private showShare({ ask }: FormProblem, answer: Answer, isBusy: boolean): void {
    const { able, total = 0, cards, isWhole, notes } = answer;
    let [figure, meaning] = ["", ""];
    if (able !== undefined) {
      figure = total > 1 ? formatShare(able, total) : able ? t("Yes") : t("No");
      meaning = describeShare(ask, able, total, cards.length);
    } else if (ask === "setup" && isWhole) {
      figure = formatCount(cards.length);
      meaning = t(
        "{count, plural, one {setup fills} other {setups fill}} this shape | follows the number, which is shown large",
        { count: cards.length },
      );
    } else if (!isBusy && cards.length > 0) {
      figure = formatCount(cards.length);
      meaning = t("found so far | follows a large number");
    }
    setText(this.figure, figure);
    setText(this.meaning, meaning);
    setText(this.notes, notes.join(" "));
  }

  private showSaves({ save }: FormProblem, { saves, total = 1 }: Answer): void {
    this.saves.hidden = !saves;
    if (!saves) return;
    if (!this.saveChoices.firstChild) {
      const choices = PIECES.map((piece) => {
        const onclick = (): void => {
          const wanted = this.shown?.[0].save ?? "";
          this.actions.wantSave(PIECES.filter((each) => wanted.includes(each) !== (each === piece)).join(""));
        };
        const figure = saveFigure(piece, formatShare(saves[piece], total));
        return h(
          "button",
          {
            type: "button",
            className: "button",
            disabled: saves[piece] === 0 && !save.includes(piece),
            onclick,
          },
          ...figure,
        );
      });
      this.saveChoices.append(...choices);
      this.saves.open = save !== "";
    }
    for (const [piece, choice] of this.saves.querySelectorAll("button").entries())
      choice.setAttribute("aria-pressed", `${save.includes(PIECES[piece])}`);
  }

  private showLists(problem: FormProblem, answer: Answer, isBusy: boolean): void {
    const { ask, lines, save } = problem;
    const { cards, minimal = [], failed, total, isWhole } = answer;
    const learn = [...minimal].sort((one, other) => one - other).map((index) => cards[index]);
    const counts = {
      all: cards.length,
      learn: total !== 1 && (ask === "clear" || cards.length > 1) ? learn.length : 0,
      // One queue needs no list. With a wanted save, those that fail are known only at the end.
      failing: total === 1 || (save && !isWhole) ? 0 : failed.length,
    };
    const titles = {
      all: ask === "clear" ? t("Solutions | solver tab, before a count") : ASK_WORDS.setup.tab,
      learn: t("To learn | solver tab, before a count"),
      failing: t("Failing | solver tab, before a count: queues with no solution"),
    };
    // While the search goes on, the chosen list may yet come.
    const list = counts[this.list] > 0 ? this.list : counts.all > 0 || isBusy ? "all" : "failing";
    this.lists.hidden = counts[list] === 0;
    if (this.lists.hidden) return;
    for (const [index, name] of LISTS.entries()) {
      setText(this.tabs[index], `${titles[name]} ${formatCount(counts[name])}`);
      this.tabs[index].hidden = counts[name] === 0;
      this.tabs[index].setAttribute("aria-pressed", `${name === list}`);
    }
    setText(this.about, describeList(list, problem, answer));

    const shown = list === "learn" ? learn : cards;
    this.drill.hidden = list !== "learn";
    this.drill.onclick = () => this.actions.drill(learn);
    const context: CardContext = { total, rows: lines, practise: this.actions.practise };
    if (list !== "failing") this.cards.show(shown, context);
    const drawn = list === "failing" ? [failed] : [this.cards, list, isBusy];
    if (drawn.every((part, at) => part === this.drawn[at])) return;
    this.drawn = drawn;
    if (list === "failing") {
      setChildren(
        this.body,
        failingView(failed),
        copyButton(t("Copy the queues"), () => failed.join("\n")),
      );
      return;
    }
    // The cards stay where they are, or they would lose the focus.
    if (this.body.firstChild !== this.cards.element) setChildren(this.body, this.cards.element);
    while (this.cards.element.nextSibling) this.cards.element.nextSibling.remove();
    if (!isBusy) this.body.append(this.toolsFor(list, shown, total));
  }

  private toolsFor(list: List, cards: Card[], total: number | undefined): HTMLElement {
    const tools = boardTools(list === "learn" ? "to-learn" : "solutions", () => pagesOfCards(cards, total));
    if (cards.length > MAX_PAGES)
      tools.append(muted(t("A fumen or a picture has the first {most, number}.", { most: MAX_PAGES })));
    return tools;
  }
}
