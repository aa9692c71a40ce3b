// The forms of practice: beside the field on a wide screen, and over it on a narrow one.

import { MAX_QUEUE } from "#spec/rules.ts";
import { formatQueue } from "../../../engine/arguments.ts";
import type { CoreEngine } from "../../../engine/engine.ts";
import { PIECES, PRESETS } from "../../../engine/names.ts";
import { InputError, inputFault } from "../../../formats/input-error.ts";
import { t } from "../../../language/t.ts";
import { gameFumen, gamePages, positionFumen } from "../../../study/practice/fumen.ts";
import type { Practice } from "../../../study/practice/practice.ts";
import { pictureButtons } from "../../field/picture-buttons.ts";
import { PRESET_NAMES } from "../../versus/choices.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { fold, labelled } from "../../widgets/form.ts";
import { actions, button, ICONS, iconButton, muted, problemLine } from "../../widgets/widgets.ts";

interface ToolsOptions {
  engine: CoreEngine;
  practice: Practice;
  /** Throws if the text holds no board. */
  load(paste: string): void;
  newGame(): void;
  /** Gives the keys back to the game. */
  done(): void;
  help: Child;
}

const PLAIN_TEXT = {
  spellcheck: false,
  autocomplete: "off",
  autocapitalize: "off",
  translate: false,
} as const;

/** What a picture can be of. The last needs a fumen to be open. */
const SUBJECTS = [t("This board"), t("Every move of this game"), t("Every page of the fumen")];

function checkedQueue(typed: string): string {
  const letters = typed.replace(/[\s,]/g, "");
  const [sign] = letters.match(/[^IOTSZJLiotszjl]/u) ?? [];
  if (sign)
    throw new InputError(t("“{sign}” is not a piece. The pieces are I, O, T, S, Z, J and L.", { sign }));
  if (letters.length > MAX_QUEUE)
    throw new InputError(t("A queue can have {most, number} pieces at most.", { most: MAX_QUEUE }));
  return letters;
}

/** A form that shows why it could not be submitted, and keeps what was typed. */
function form(submit: () => void, ...children: Child[]): HTMLFormElement {
  const problem = problemLine();
  function onsubmit(event: Event): void {
    event.preventDefault();
    problem.textContent = "";
    try {
      submit();
    } catch (error) {
      problem.textContent = inputFault(error);
    }
  }
  return h("form", { className: "rows", onsubmit }, ...children, problem);
}

export class PracticeTools {
  readonly element: HTMLElement;
  private readonly queue: HTMLInputElement = h("input", { ...PLAIN_TEXT, className: "letters" });
  private readonly hold: HTMLSelectElement = h(
    "select",
    {},
    ...[t("None | no piece in hold"), ...PIECES].map((name) => h("option", {}, name)),
  );
  private readonly preset: HTMLSelectElement = h(
    "select",
    {},
    ...PRESETS.map((preset) => h("option", { value: preset }, PRESET_NAMES[preset])),
  );
  private readonly gravity: HTMLButtonElement;
  private readonly output: HTMLTextAreaElement = h("textarea", {
    readOnly: true,
    translate: false,
    rows: 2,
    hidden: true,
    "aria-label": t("Fumen"),
  });
  private readonly subject: HTMLSelectElement = h(
    "select",
    {},
    ...SUBJECTS.map((name) => h("option", {}, name)),
  );
  private readonly outcome: HTMLElement = h("p", { className: "muted", role: "status" });

  constructor(private readonly options: ToolsOptions) {
    const { practice, newGame, done, help } = options;
    const thenPlay = (act: () => void) => (): void => {
      act();
      done();
    };
    this.gravity = button(
      t("Gravity"),
      thenPlay(() => practice.setGravity(!practice.gravity)),
    );
    this.preset.onchange = () => practice.setPreset(PRESETS[this.preset.selectedIndex]);
    this.element = h(
      "section",
      { className: "tools", tabIndex: -1, "aria-label": t("Practice tools") },
      h("div", { className: "bar" }, h("h2", {}, t("Tools")), iconButton(t("Close"), ICONS.close, done)),
      actions(
        this.gravity,
        button(
          t("Rewind | button: back to the first move"),
          thenPlay(() => practice.rewind()),
        ),
        button(t("New game"), thenPlay(newGame)),
      ),
      h(
        "div",
        { className: "group" },
        form(
          thenPlay(() =>
            practice.setQueue(checkedQueue(this.queue.value), PIECES[this.hold.selectedIndex - 1] ?? null),
          ),
          h("label", { className: "rows muted" }, t("Queue, from the piece in play"), this.queue),
          h(
            "div",
            { className: "entry" },
            labelled(t("Hold"), this.hold),
            h("button", { className: "button" }, t("Deal | button: play with these pieces")),
          ),
        ),
      ),
      fold(t("Load a board"), this.loader()),
      fold(t("Copy or save"), this.exporter(), this.pictures()),
      fold(t("Rules and keys"), labelled(t("Rules"), this.preset), help),
    );
  }

  /** Goes to the queue, unless that would raise a keyboard over the other tools. */
  focus(): void {
    if (matchMedia("(pointer: coarse)").matches) {
      this.element.focus();
    } else {
      this.queue.focus();
      this.queue.select();
    }
  }

  /** Follows the game, and drops whatever spoke of an earlier position or of what was typed. */
  refresh(): void {
    const { practice } = this.options;
    const { queue, hold, rules } = practice.position;
    this.gravity.setAttribute("aria-pressed", String(practice.gravity));
    this.preset.value = rules.preset;
    this.queue.value = formatQueue(queue);
    this.hold.selectedIndex = PIECES[hold] ? hold + 1 : 0;
    this.output.hidden = true;
    const [board, , fumen] = this.subject.options;
    fumen.disabled = !practice.step.page;
    if (fumen.disabled && fumen.selected) board.selected = true;
    for (const message of this.element.querySelectorAll(".problem, [role=status]")) message.textContent = "";
  }

  private loader(): HTMLElement {
    const paste = h("textarea", { ...PLAIN_TEXT, rows: 2, placeholder: "v115@…" });
    const submit = h("button", { className: "button" }, t("Load | button"));
    // Enter must stay a line break, for a board typed as text.
    paste.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) submit.click();
    };
    const load = (): void => {
      this.options.load(paste.value);
      paste.value = "";
      this.options.done();
    };
    return form(load, h("label", { className: "rows muted" }, t("Fumen, link or text board"), paste), submit);
  }

  private pictures(): HTMLElement {
    const { engine, practice } = this.options;
    const subjects = [
      () => [{ board: practice.board.toText() }],
      // The last page's comment is the queue, in a form that is meant for programs.
      () => gamePages(engine, practice).map((page) => ({ ...page, comment: "" })),
      () => practice.step.page?.pages ?? [],
    ];
    return h(
      "div",
      { className: "rows" },
      h("label", { className: "rows muted" }, t("Save as a picture"), this.subject),
      pictureButtons("bitfall-practice", () => subjects[this.subject.selectedIndex]()),
    );
  }

  private exporter(): HTMLElement {
    const { engine, practice } = this.options;
    const { output, outcome } = this;
    const copy = (write: () => string) => async (): Promise<void> => {
      try {
        output.value = write();
      } catch (error) {
        output.hidden = true;
        outcome.textContent = inputFault(error);
        return;
      }
      output.hidden = false;
      output.focus();
      output.select();
      try {
        await navigator.clipboard.writeText(output.value);
        outcome.textContent = t("Copied.");
      } catch {
        // There is no clipboard over plain HTTP, and a browser may refuse it.
        outcome.textContent = t("Selected, ready to copy.");
      }
    };
    return h(
      "div",
      { className: "rows", role: "group", "aria-label": t("Copy as a fumen") },
      muted(t("Copy as a fumen")),
      actions(
        button(
          t("This board"),
          copy(() => positionFumen(practice)),
        ),
        button(
          t("Whole game"),
          copy(() => gameFumen(engine, practice)),
        ),
      ),
      output,
      outcome,
    );
  }
}
