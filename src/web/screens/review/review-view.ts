// The analysis board of one game. It puts the parts together, and knows which move they show.

import { t } from "../../../language/t.ts";
import type { Review } from "../../../study/review/types.ts";
import { describeOpener, describeReason } from "../../../study/review/words.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { keyHelp, keyLabel } from "../../input/key-labels.ts";
import { isUnclaimed } from "../../input/menu-navigation.ts";
import { keyList } from "../../playback/parts.ts";
import type { Shell } from "../../shell/shell.ts";
import { segments } from "../../widgets/choices.ts";
import { type Child, h, isTyping, listen, setChildren, setText, stopAll } from "../../widgets/dom.ts";
import { formatClock, formatCount } from "../../widgets/format.ts";
import { button, ICONS, iconButton, problemLine } from "../../widgets/widgets.ts";
import { AnalysisBoard } from "./board.ts";
import { Graph } from "./graph.ts";
import { Hands } from "./hands.ts";
import { MoveList } from "./move-list.ts";
import { isMistake, type ReviewedGame } from "./reviewed-game.ts";
import type { RivalField } from "./rival.ts";
import { adviceOf, type MoveTest, Score, SUMMARY } from "./summary.ts";
import { MistakeWalk, OwnLine, type Trial, type TrialHost } from "./trial.ts";
import { type Subject, Verdict } from "./verdict.ts";
import { placeWords } from "./words.ts";

const TITLE = t("Review | title: the coach's grades of a game");
const PREVIOUS_MISTAKE = "M11 6l-6 6 6 6M19 6l-6 6 6 6";
const NEXT_MISTAKE = "M13 6l6 6-6 6M5 6l6 6-6 6";
/** A pad's shoulders and triggers do what these keys do. Its other buttons work the menus. */
const PAD_KEYS: Record<string, string> = {
  B4: "ArrowLeft",
  B5: "ArrowRight",
  B6: "ArrowUp",
  B7: "ArrowDown",
};
/** In the list, up and down go to the next row. */
const LIST_KEYS: Record<string, string> = { ArrowUp: "ArrowLeft", ArrowDown: "ArrowRight" };

/** A small screen shows one at a time. */
type Part = "summary" | "moves";

interface Options {
  title: string;
  back: HTMLElement;
  /** Of the round and the player. */
  pickers: Child[];
  rival: RivalField | undefined;
  /** The move to open at. With none, a small screen opens at the summary. */
  move: number | undefined;
  onSelect(move: number | undefined): void;
  /** Hears of the finished review, and gives the way to its puzzles. */
  onReviewed(review: Review): Promise<Child>;
}

/** An arrow alone does not say what it skips to. */
function mistakeButton(label: string, arrow: string, onclick: () => void): HTMLButtonElement {
  const element = iconButton(label, arrow, onclick);
  element.append(h("small", {}, t("Mistake | under an arrow that skips to one; at most 9 letters")));
  return element;
}

export class ReviewView implements TrialHost {
  readonly element: HTMLElement;
  readonly hands: Hands;
  readonly verdict: Verdict;
  readonly dispose: () => void;
  private readonly board: AnalysisBoard;
  private readonly graph: Graph;
  private readonly list: MoveList;
  private readonly score: Score;
  private readonly side: HTMLElement;
  private readonly steps: HTMLButtonElement[];
  private readonly parts: HTMLElement;
  private readonly problem: HTMLElement = problemLine();
  private readonly advice: HTMLElement = h("section", {
    className: "review-advice rows",
    "aria-label": t("Advice"),
  });
  private readonly buttons: HTMLElement = h("div", { className: "review-steps" });
  private readonly help: HTMLElement = h("div", { className: "help" });
  private at: number;
  private part: Part;
  private subject: Subject | undefined = undefined;
  private trial: Trial | undefined = undefined;
  private isAsking = false;
  /** What each key does, by its place on the keyboard. */
  private readonly keys: Record<string, () => void> = {
    ArrowLeft: () => this.step(this.at - 1),
    ArrowRight: () => this.step(this.at + 1),
    ArrowUp: () => this.find(isMistake, -1),
    ArrowDown: () => this.find(isMistake, 1),
    Home: () => this.step(0),
    End: () => this.step(Infinity),
    Digit1: () => this.verdict.toggleBest(0),
    Digit2: () => this.verdict.toggleBest(1),
    Digit3: () => this.verdict.toggleBest(2),
    KeyT: () => this.game.turns[this.at] && this.begin(new OwnLine(this)),
    KeyL: () => this.learn(),
  };

  constructor(
    private readonly shell: Shell,
    readonly game: ReviewedGame,
    private readonly options: Options,
  ) {
    const { title, back, pickers, rival, move } = options;
    const { keys } = this;
    const step = (move: number): void => this.step(move);
    this.at = move ?? 0;
    this.part = move === undefined ? "summary" : "moves";
    this.board = new AnalysisBoard(shell.engine);
    this.graph = new Graph(game, step);
    this.list = new MoveList(game, step);
    this.score = new Score(game, title, pickers, (test) => this.find(test, 1), keys.KeyL);
    this.verdict = new Verdict(shell.engine, game.goal, () => {
      this.hands.stop();
      this.showMove();
    });
    this.steps = [
      mistakeButton(t("Previous mistake"), PREVIOUS_MISTAKE, keys.ArrowUp),
      iconButton(t("Previous move"), ICONS.back, keys.ArrowLeft),
      iconButton(t("Next move"), ICONS.next, keys.ArrowRight),
      mistakeButton(t("Next mistake"), NEXT_MISTAKE, keys.ArrowDown),
      button(t("Try a move"), keys.KeyT),
    ];
    for (const step of this.steps) step.classList.add("button");
    this.side = h(
      "div",
      { className: "review-side rows" },
      this.graph.element,
      h("div", { className: "review-notes rows" }, this.problem, this.verdict.element, this.advice),
      h("div", { className: "review-game rows" }, this.score.element, this.list.element),
    );
    const { field } = this.board;
    const parts = [
      ["summary", SUMMARY],
      ["moves", t("Moves")],
    ] as const;
    this.parts = segments(TITLE, parts, this.part, (part) => this.showPart(part));
    field.element.tabIndex = -1;
    if (rival) field.frame.append(rival.element);
    this.element = h(
      "div",
      { className: "review", "data-part": this.part },
      h("header", { className: "bar" }, back, h("h1", {}, TITLE), this.parts),
      field.element,
      this.side,
      this.buttons,
      this.help,
    );
    this.hands = new Hands(shell.settings, this.board, this.element);
    game.onChange = () => this.update();
    this.dispose = stopAll(
      // On the document, this comes before the menus' own use of the arrow keys.
      listen<KeyboardEvent>(document, "keydown", (event) => this.onKey(event)),
      onPadEdge(({ input, down }) => down && this.press(PAD_KEYS[input])),
      listen(this.element, "click", (event) => this.beforeClick(event), { capture: true }),
      this.hands.dispose,
      () => this.list.dispose(),
      () => this.board.dispose(),
    );
    this.showControls();
  }

  select(move: number): void {
    const at = Math.max(0, Math.min(move, this.game.length - 1));
    if (at !== this.at) this.subject = undefined;
    this.at = at;
    this.options.onSelect(this.part === "moves" ? at : undefined);
    if (!this.trial) this.showMove();
    this.graph.select(at);
    this.list.select(at);
    this.showRival();
  }

  drawScene(): void {
    const { scene } = this.verdict;
    if (scene?.move && !this.hands.hasPiece)
      this.board.show(
        scene,
        t("Board. {move} | move says where a piece is", { move: placeWords(scene.move) }),
      );
  }

  offer(...buttons: Child[]): void {
    const labels = buttons.map((each) => (each instanceof Node ? each.textContent : "")).join("");
    // The same buttons stay, as a finger may be on one.
    if (labels === this.buttons.textContent) return;
    setChildren(this.buttons, ...buttons);
    const main = this.buttons.querySelector<HTMLElement>(".primary") ?? this.board.field.element;
    main.focus({ preventScroll: true });
  }

  leave(): void {
    this.hands.stop();
    this.trial = this.hands.user = undefined;
    this.showControls();
    this.select(this.at);
    this.board.field.element.focus({ preventScroll: true });
  }

  private step(move: number): void {
    this.turnToMoves();
    this.select(move);
  }

  private turnToMoves(): void {
    if (this.part === "moves") return;
    const focused = document.activeElement as HTMLElement;
    (this.parts.lastChild as HTMLElement).click();
    // What was pressed may have gone with the summary.
    if (focused.offsetParent === null) this.board.field.element.focus({ preventScroll: true });
  }

  private showPart(part: Part): void {
    this.element.dataset.part = this.part = part;
    this.side.scrollTop = 0;
    this.select(this.at);
  }

  private begin(trial: Trial): void {
    this.turnToMoves();
    this.trial = this.hands.user = trial;
    this.showControls();
    this.side.scrollTop = 0;
    trial.begin(this.at);
  }

  private learn(): void {
    if (this.game.review && this.game.mistakes.length > 0) this.begin(new MistakeWalk(this));
  }

  /** Goes to the nearest move that passes the test, in that direction and round the end of the game. */
  private find(test: MoveTest, direction: 1 | -1): void {
    const found = this.game.moves.flatMap((move, index) => (test(move, index) ? [index] : []));
    if (direction < 0) found.reverse();
    const move = found.find((index) => (index - this.at) * direction > 0) ?? found[0];
    if (move !== undefined) this.open(move);
  }

  /** On a phone, the words about the move may have been scrolled away. */
  private open(move: number): void {
    this.step(move);
    this.verdict.element.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** More of the game has been read or graded. */
  private update(): void {
    const { game, advice, steps } = this;
    const { review, problem, length } = game;
    setText(this.problem, problem ?? "");
    steps[0].disabled = steps[3].disabled = game.mistakes.length === 0;
    this.element.classList.toggle("empty", length === 0);
    this.element.setAttribute("aria-busy", String(!review && problem === undefined));
    if (review && length > 0 && !advice.hasChildNodes()) this.showAdvice(review);
    this.score.update();
    this.graph.update();
    this.list.update();
    if (!this.subject) this.select(this.at);
    else if (!this.trial && this.subject.graded !== game.moves[this.at]) this.showMove();
  }

  private async showAdvice(review: Review): Promise<void> {
    setChildren(this.advice, ...adviceOf(this.game, review, (move) => this.open(move)));
    this.advice.append((await this.game.attempt(this.options.onReviewed(review))) || "");
  }

  private showMove(): void {
    const { game, at, verdict } = this;
    const turn = game.turns[at];
    if (this.trial) this.trial.show();
    else if (game.length === 0)
      verdict.say(t("No moves"), t("No piece was placed, so there is nothing to review."));
    else if (!turn) verdict.say(t("Move {move}", { move: formatCount(at + 1) }), t("Reading the game…"));
    else {
      const title = t("Move {move}, at {time}", { move: formatCount(at + 1), time: formatClock(turn.time) });
      const before = this.subject ?? {
        position: game.positionAt(at),
        move: turn.played,
        title,
        analysis: undefined,
      };
      const slow = game.review?.marks.find(({ kind, move }) => kind === "slow" && move === at);
      const opener = game.review?.opener;
      const notes = [
        opener && at < opener.moves && describeOpener(opener),
        slow && describeReason(slow.reason),
      ];
      this.subject = { ...before, graded: game.moves[at], note: notes.filter(Boolean).join(" ") };
      verdict.show(this.subject);
      this.drawScene();
      this.askForLines();
    }
  }

  /** One question at a time, so that a held key leaves no queue of them behind. */
  private async askForLines(): Promise<void> {
    const { subject, game } = this;
    if (!subject || subject.analysis || this.isAsking || game.problem !== undefined) return;
    this.isAsking = true;
    const analysis = await game.analyse(subject.position, subject.move);
    this.isAsking = false;
    if (this.subject?.move === subject.move) this.subject = { ...this.subject, analysis };
    if (analysis && !this.trial && !game.signal.aborted) this.showMove();
  }

  /** Just before the lock, so that what the move sends has not arrived. */
  private showRival(): void {
    const turn = this.game.turns[this.at];
    if (turn) this.options.rival?.show(turn.time - 1);
  }

  private showControls(): void {
    const { trial, help } = this;
    this.element.classList.toggle("trying", trial !== undefined);
    setChildren(this.buttons, ...(trial ? [] : this.steps));
    if (trial) {
      setChildren(help, keyHelp({ ...this.shell.settings.current.keys, pause: [] }));
      return;
    }
    const keys = [
      ["← →", t("Moves")],
      ["↑ ↓", t("Mistakes")],
      ["1 2 3", t("The best moves")],
      [keyLabel("KeyT"), t("Try a move")],
      [keyLabel("KeyL"), t("Learn from your mistakes")],
    ];
    setChildren(help, keyList(keys));
  }

  /** The way back leads from the player's own moves to the game, and only then out. */
  private beforeClick(event: Event): void {
    if (!this.trial || !this.options.back.contains(event.target as Node)) return;
    event.preventDefault();
    event.stopPropagation();
    this.leave();
  }

  private onKey(event: KeyboardEvent): void {
    if (!isUnclaimed(event) || isTyping(event.target)) return;
    const inList = event.target === this.list.element ? LIST_KEYS[event.code] : undefined;
    if (this.press(inList ?? event.code)) event.preventDefault();
  }

  /** Tells whether the key has a use here. */
  private press(code: string | undefined): boolean {
    const action = this.trial || !code ? undefined : this.keys[code];
    action?.();
    return action !== undefined;
  }
}
