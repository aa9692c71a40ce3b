// The coach's word on one move: its grade and reason, the best three moves, and both lines of play.

import { MAX_ATTACK_LINES } from "#spec/rules.ts";
import type { CoreEngine } from "../../../engine/engine.ts";
import type { Position } from "../../../engine/position.ts";
import type { Move } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { LOSS_UNITS } from "../../../search/grade-scale.ts";
import type { GradeGoal, ValuedMove } from "../../../search/types.ts";
import type { Analysis, GradedMove, LineStep } from "../../../study/review/types.ts";
import {
  describeExcuse,
  describeFinesse,
  describeLoss,
  describeReason,
  formatValue,
  GRADE_WORDS,
} from "../../../study/review/words.ts";
import { type Child, h, setChildren } from "../../widgets/dom.ts";
import { pieceIcon } from "../../widgets/piece-icon.ts";
import { muted } from "../../widgets/widgets.ts";
import { type Scene, smallPictures } from "./drawing.ts";
import { isGood } from "./reviewed-game.ts";
import { choiceNote, placeWords } from "./words.ts";

/** A move that is looked at, with as much as is known of it yet. */
export interface Subject {
  position: Position;
  move: Move;
  /** Which move it is. */
  title: string;
  /** A move of the game has its grade from the review, which knows of finesse and of the game's end. */
  graded: GradedMove | Analysis | undefined;
  analysis: Analysis | undefined;
  /** Sentences to come first and last. */
  lead?: string;
  note?: string;
  /** While the player is still to find a better move. */
  hidesBetter?: boolean;
}

/** Such a move is not blamed, so no other is held up as better. */
function isExcused(subject: Subject | undefined): boolean {
  return subject?.graded?.excuse !== undefined && !subject.graded.reason;
}

function heading(name: string, figures: string): HTMLElement {
  return h("h3", {}, name, " ", h("span", { className: "muted" }, figures));
}

export class Verdict {
  readonly element: HTMLElement;
  private readonly words: HTMLElement = h("div", { className: "review-words", role: "status" });
  private readonly best: HTMLElement = h("div", {
    className: "review-best",
    role: "group",
    "aria-label": t("The best moves"),
  });
  private readonly lines: HTMLElement = h("div", { className: "review-lines rows" });
  private subject: Subject | undefined = undefined;
  /** A move that the large board shows in place of the subject, and the button that chose it. */
  private aside: { scene: Scene; button: HTMLElement } | undefined = undefined;

  /** `onScene` hears that the player has chosen what the large board is to show. */
  constructor(
    private readonly engine: CoreEngine,
    private readonly goal: GradeGoal,
    private readonly onScene: () => void,
  ) {
    this.element = h(
      "section",
      { className: "review-verdict rows", "aria-label": t("This move") },
      this.words,
      this.best,
      this.lines,
    );
  }

  get scene(): Scene | undefined {
    if (this.aside || !this.subject) return this.aside?.scene;
    const { position, move, graded, analysis, hidesBetter } = this.subject;
    if (hidesBetter) return { position, move };
    return { position, move, best: (graded ?? analysis)?.top, crossed: graded?.reason?.cells };
  }

  /** Rewrites only the parts that have changed, so that the others keep the focus and are not read out again. */
  show(subject: Subject): void {
    const before = this.subject;
    const isOther = (key: keyof Subject): boolean => before?.[key] !== subject[key];
    const isNew = isOther("move") || isOther("title") || isOther("hidesBetter");
    this.subject = subject;
    if (isNew) this.choose(undefined);
    if (isNew || isOther("graded") || isOther("lead") || isOther("note"))
      setChildren(this.words, ...this.sentences(subject));
    if (isNew || !(before?.graded ?? before?.analysis)) setChildren(this.best, ...this.bestMoves(subject));
    if (isNew || isOther("analysis") || isExcused(subject) !== isExcused(before)) this.showLines(subject);
  }

  /** Words alone, while there is no move to speak of. */
  say(title: string, ...sentences: string[]): void {
    this.subject = this.aside = undefined;
    setChildren(this.words, h("h2", {}, title), ...sentences.map((sentence) => h("p", {}, sentence)));
    setChildren(this.best);
    setChildren(this.lines);
  }

  /** Shows one of the best moves on the large board, or the subject again. */
  toggleBest(rank: number): void {
    this.best.querySelectorAll("button")[rank]?.click();
  }

  private sentences({ title, move, graded, lead, note, hidesBetter }: Subject): Child[] {
    const name = graded && h("b", { "data-grade": graded.grade }, GRADE_WORDS[graded.grade]);
    const header = h("h2", {}, name, " ", h("span", { className: "muted" }, title));
    if (!graded) return [header, muted(t("It is not graded yet. | a move"))];
    const { reason, excuse } = graded;
    const finesse = "finesse" in graded ? (graded.finesse ?? undefined) : undefined;
    // Without it, the cost would not be the difference between the values below.
    const keysCost =
      finesse &&
      finesse.loss > 0 &&
      t("The wasted presses cost {amount, number, ::.0} pieces.", { amount: finesse.loss });
    const sentences = [
      !isGood(graded) && describeLoss(graded, LOSS_UNITS[this.goal]),
      !hidesBetter && reason && describeReason(reason),
      excuse && describeExcuse(excuse),
    ].filter(Boolean);
    return [
      lead && h("p", { className: "lead" }, lead),
      header,
      sentences.length > 0 && h("p", {}, sentences.join(" ")),
      finesse && finesse.wasted > 0 && muted(describeFinesse(move.piece, finesse), " ", keysCost),
      note && muted(note),
    ];
  }

  private bestMoves({ position, move, graded, analysis, hidesBetter }: Subject): Child[] {
    const choice = (other: ValuedMove, rank: number): HTMLElement => {
      const value = formatValue(other.value);
      const note = choiceNote(other, move);
      const button = this.sceneButton(
        { position, move: other },
        h("b", {}, String(rank + 1)),
        pieceIcon(other.piece),
        h("span", {}, value),
        note && h("small", {}, note),
      );
      button.title = placeWords(other);
      return button;
    };
    const known = graded ?? analysis;
    if (hidesBetter || !known) return [];
    return [
      heading(t("The best moves"), t("This move: {value}", { value: formatValue(known.value) })),
      ...known.top.map(choice),
    ];
  }

  /** The last move's lines keep their room until the next come, so that nothing under them jumps. */
  private showLines(subject: Subject): void {
    const { position, analysis, hidesBetter } = subject;
    this.lines.classList.toggle("waiting", !analysis);
    if (!analysis) return;
    const { line } = analysis;
    const { better, reason } = isExcused(subject) ? { better: [], reason: null } : analysis;
    if (hidesBetter) {
      setChildren(this.lines);
      return;
    }
    const [own, other] = [line, better].map((steps) => scenesOf(this.engine, position, steps));
    if (own[0]) own[0].crossed = reason?.cells;
    const picture = smallPictures([...own, ...other]);
    const row = (name: string, steps: readonly LineStep[], scenes: readonly Scene[]): Child[] => {
      if (steps.length === 0) return [];
      const cleared = steps.reduce((sum, { rows }) => sum + rows.length, 0);
      const attack = steps.reduce((sum, step) => sum + step.attack, 0);
      const totals =
        this.goal === "attack"
          ? t("Lines: {cleared, number} · Attack: {attack, number}", { cleared, attack })
          : t("Lines: {cleared, number}", { cleared });
      const buttons = scenes.map((scene, at) =>
        this.sceneButton(scene, picture(scene, placeWords(steps[at].move))),
      );
      return [
        heading(name, totals),
        h("div", { className: "review-line", role: "group", "aria-label": name }, ...buttons),
      ];
    };
    setChildren(
      this.lines,
      ...row(t("After this move"), line, own),
      ...row(t("After the better move"), better, other),
    );
  }

  private sceneButton(scene: Scene, ...children: Child[]): HTMLElement {
    const onclick = (): void => {
      this.choose(this.aside?.button === button ? undefined : { scene, button });
      this.onScene();
    };
    const button: HTMLElement = h(
      "button",
      { type: "button", className: "button", "aria-pressed": "false", onclick },
      ...children,
    );
    return button;
  }

  private choose(aside: Verdict["aside"]): void {
    this.aside?.button.setAttribute("aria-pressed", "false");
    aside?.button.setAttribute("aria-pressed", "true");
    this.aside = aside;
  }
}

/** Each step of a line, with the queue, the hold and the meter that the steps before it leave. */
function scenesOf(engine: CoreEngine, start: Position, steps: readonly LineStep[]): Scene[] {
  const scenes: Scene[] = [];
  let position: Position | undefined = start;
  for (const { move } of steps) {
    if (!position) break;
    scenes.push({ position, move });
    const incoming: number = Math.min(position.incoming, MAX_ATTACK_LINES);
    position = position.with({ incoming }).play(engine, move, true)?.position;
  }
  return scenes;
}
