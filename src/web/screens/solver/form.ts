// Where a problem is set: its drawings, the pattern and the rules.

import { Board } from "../../../engine/board.ts";
import { t } from "../../../language/t.ts";
import { emptyCells } from "../../../search/perfect-clear.ts";
import { describeRefusal } from "../../../study/solver/refusals.ts";
import { SolverError } from "../../../study/solver/types.ts";
import { diagram } from "../../field/diagram.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { choice } from "../../widgets/form.ts";
import { Pager } from "../../widgets/pager.ts";
import { iconButton, muted, problemLine } from "../../widgets/widgets.ts";
import { EXAMPLES } from "./examples.ts";
import { FieldEditor } from "./field-editor.ts";
import { type Paste, parsePaste, pastedPage } from "./paste.ts";
import { BLANK, type Drawing, type FormProblem, LINES, ROWS } from "./problem.ts";
import { QueueChoice } from "./queue-choice.ts";
import { settingControls } from "./settings.ts";
import { describeSpace } from "./words.ts";

const ERASE_ICON = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13";
const ADD_ICON = "M12 5v14M5 12h14";

/** A form keeps to the question that it starts with. */
export class ProblemForm {
  readonly element: HTMLElement;
  private readonly editor: FieldEditor;
  private readonly queues: QueueChoice;
  /** The index of the drawing in the editor. */
  private current = 0;
  private readonly strip = h("div", {
    className: "solver-strip",
    role: "group",
    "aria-label": t("Setups | arrangements of pieces to build"),
  });
  /** A pasted list may have hundreds of setups, and a change alters one at most. */
  private readonly thumbnails = new WeakMap<Drawing, SVGSVGElement>();
  private readonly space = muted();
  private readonly fieldError = Object.assign(problemLine(), { id: "field-error" });
  private readonly notes = h("p", { className: "muted", role: "status" });
  private readonly pager = new Pager((_, index) => this.turnTo(index));
  private pasted: Paste | undefined = undefined;
  /** The player's own settings, which a page's comment has replaced. They come back on a page without it. */
  private replaced: Partial<FormProblem> = {};
  private readonly lines = h("div");
  private readonly mainSettings = h("div");
  private readonly rules = h("div");
  private readonly paste = h("textarea", {
    rows: 1,
    placeholder: t("Paste | in a small box for a board; at most 8 letters"),
    spellcheck: false,
    "aria-label": t("Paste a board"),
    "aria-describedby": this.fieldError.id,
    oninput: () => this.readPaste(),
    // So that the next paste replaces the last.
    onpaste: () => this.paste.select(),
  });
  private readonly examples: HTMLSelectElement = h("select", {
    "aria-label": t("Examples"),
    onchange: () => this.loadExample(this.examples.selectedIndex),
  });

  constructor(
    public problem: FormProblem,
    private readonly onChange: () => void,
    solve: () => void,
  ) {
    const { ask } = problem;
    this.editor = new FieldEditor(ask, (board) => this.redraw({ board }));
    this.examples.append(
      h("option", { disabled: true, selected: true }, t("Examples")),
      ...EXAMPLES[ask].map(([title]) => h("option", {}, title)),
    );
    this.queues = new QueueChoice((pattern) => this.change({ pattern }), solve);
    const aside = { clear: this.space, cover: this.strip, setup: this.editor.hint }[ask];
    this.element = h(
      "div",
      { className: "solver-form" },
      h(
        "section",
        { className: "group", "aria-label": t("Board") },
        h("header", {}, this.examples, this.paste),
        this.editor.element,
        this.editor.palette,
        h(
          "header",
          {},
          aside,
          this.lines,
          iconButton(t("Erase | button: empty the board"), ERASE_ICON, () => this.erase()),
        ),
        this.fieldError,
        this.pager.element,
        this.notes,
      ),
      h(
        "div",
        { className: "group" },
        this.queues.element,
        ask !== "clear" && this.mainSettings,
        h("details", {}, h("summary", {}, t("Rules")), this.rules),
      ),
    );
    this.showAll();
  }

  /** Puts the solver's refusal by what caused it. Returns false if that is neither field nor pattern. */
  complain(error: unknown): boolean {
    if (!(error instanceof SolverError)) return false;
    const { code, values } = error;
    if (code !== "field" && code !== "pattern" && !("empty" in values)) return false;
    const words = describeRefusal(error, this.problem.pattern);
    if (code === "pattern") this.queues.complain(words);
    else this.fieldError.textContent = words;
    if ("setup" in values) this.choose(values.setup - 1);
    (code === "pattern" ? this.queues.problem : this.fieldError).scrollIntoView({ block: "nearest" });
    return true;
  }

  private readPaste(): void {
    this.forgetPaste();
    if (this.paste.value.trim() === "") return;
    try {
      this.pasted = parsePaste(this.problem.ask, this.paste.value);
      this.turnTo(0);
    } catch (error) {
      this.refusePaste(error);
    }
  }

  private turnTo(index: number): void {
    const { pasted } = this;
    const { ask } = this.problem;
    if (!pasted) return;
    if (ask !== "cover") this.pager.show({ pages: pasted.pastes[0].pages, index });
    try {
      const { changes, notes, refusal } = pastedPage(ask, pasted, index);
      const own = { ...this.problem, ...this.replaced };
      this.current = 0;
      this.change({ ...own, ...changes });
      const { drawings: _, lines: __, ...settings } = changes;
      this.replaced = Object.fromEntries(Object.entries(own).filter(([name]) => name in settings));
      this.showAll();
      this.notes.textContent = notes.join(" ");
      if (refusal) this.fieldError.textContent = describeRefusal(refusal);
    } catch (error) {
      this.refusePaste(error);
    }
  }

  /** The answer on show must not pass for that of the paste. */
  private refusePaste(error: unknown): void {
    this.change({});
    this.notes.textContent = "";
    this.fieldError.textContent = describeRefusal(error);
  }

  private forgetPaste(): void {
    this.pasted = undefined;
    this.pager.show(undefined);
    this.fieldError.textContent = this.notes.textContent = "";
  }

  /** The first entry of the list is its title. */
  private loadExample(entry: number): void {
    if (entry === 0) return;
    this.paste.value = "";
    this.forgetPaste();
    this.current = 0;
    this.load(EXAMPLES[this.problem.ask][entry - 1][1]);
  }

  private load(changes: Partial<FormProblem>): void {
    this.change(changes);
    this.showAll();
  }

  /** One of several setups goes from the list. */
  private erase(): void {
    const others = this.problem.drawings.filter((_, index) => index !== this.current);
    this.paste.value = "";
    this.forgetPaste();
    this.current = Math.max(this.current - 1, 0);
    this.change({ drawings: others.length > 0 ? others : BLANK.drawings });
  }

  private redraw(drawing: Drawing): void {
    this.change({ drawings: this.problem.drawings.map((old, at) => (at === this.current ? drawing : old)) });
  }

  /** Another problem may have no piece to save, so a change forgets the wanted save. */
  private change(changes: Partial<FormProblem>): void {
    this.problem = { ...this.problem, ...changes, save: "" };
    for (const name of Object.keys(changes)) delete this.replaced[name as keyof FormProblem];
    this.fieldError.textContent = "";
    this.examples.selectedIndex = 0;
    this.queues.complain();
    this.showDrawings();
    this.onChange();
  }

  private choose(index: number): void {
    this.current = index;
    this.showDrawings();
  }

  /** The focus goes to the setup that is then in the editor, as the pressed button is gone. */
  private listSetups(drawings: Drawing[], current: number): void {
    this.current = current;
    if (drawings === this.problem.drawings) this.showDrawings();
    else this.change({ drawings });
    this.strip.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  private thumbnailOf(drawing: Drawing): SVGSVGElement {
    const { board, split } = drawing;
    const picture =
      this.thumbnails.get(drawing) ?? diagram(board.toText(), "", Math.max(ROWS[0], board.height), split);
    this.thumbnails.set(drawing, picture);
    return picture;
  }

  private showStrip(): void {
    const { drawings } = this.problem;
    const thumbnails = drawings.map((drawing, index) =>
      h(
        "button",
        {
          type: "button",
          className: "button",
          "aria-label": t("Setup {number, number}", { number: index + 1 }),
          "aria-pressed": `${index === this.current}`,
          onclick: () => this.listSetups(drawings, index),
        },
        this.thumbnailOf(drawing),
      ),
    );
    setChildren(
      this.strip,
      ...thumbnails,
      iconButton(t("Add a setup"), ADD_ICON, () =>
        this.listSetups([...drawings, { board: Board.EMPTY }], drawings.length),
      ),
    );
  }

  private showDrawings(): void {
    const { ask, drawings, lines } = this.problem;
    const { board } = drawings[this.current];
    this.editor.show(board, lines);
    if (ask === "cover") this.showStrip();
    if (ask === "clear")
      this.space.textContent = describeSpace(emptyCells(new Board(board.rows.slice(0, lines)), lines));
  }

  private showAll(): void {
    const { ask, pattern, lines } = this.problem;
    this.showDrawings();
    this.queues.show(pattern);
    const heights = (ask === "clear" ? LINES : ROWS).map((count) => [count, String(count)] as const);
    setChildren(
      this.lines,
      choice(ask === "clear" ? t("Lines") : t("Rows | height of the drawing"), heights, lines, (lines) =>
        this.change({ lines }),
      ),
    );
    const { main, folded } = settingControls(this.problem, (changes) => this.change(changes));
    setChildren(this.mainSettings, ...main);
    setChildren(this.rules, ...folded);
  }
}
