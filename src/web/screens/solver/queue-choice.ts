// The queues of a problem: a usual set, shown as pieces, or a pattern that the player types.

import { t } from "../../../language/t.ts";
import { h, setChildren } from "../../widgets/dom.ts";
import { muted, problemLine } from "../../widgets/widgets.ts";
import { PATTERNS } from "./examples.ts";
import { queuePicture } from "./queue-picture.ts";

export class QueueChoice {
  readonly element: HTMLElement;
  readonly problem: HTMLElement = Object.assign(problemLine(), { id: "pattern-error" });
  private readonly presets: HTMLSelectElement = h(
    "select",
    { "aria-label": t("Queues") },
    ...PATTERNS.map(([, name]) => h("option", {}, name)),
    h("option", {}, t("Type your own | queues")),
  );
  private readonly picture = h("div");
  private readonly pattern = h("textarea", {
    rows: 1,
    spellcheck: false,
    autocapitalize: "off",
    translate: false,
    "aria-label": t("Pattern | the notation for a set of queues"),
    "aria-describedby": this.problem.id,
  });
  private readonly own = h(
    "div",
    { className: "rows" },
    this.pattern,
    muted(
      t(
        "Type a queue, such as TISZO. * is any piece, [SZL] one of those and [^TI] any other. p4 draws four different ones. Write a held piece first.",
      ),
    ),
  );

  constructor(onChange: (pattern: string) => void, solve: () => void) {
    const { presets, pattern } = this;
    presets.onchange = () => {
      pattern.value = PATTERNS[presets.selectedIndex]?.[0] ?? pattern.value;
      this.showChosen();
      onChange(pattern.value);
    };
    pattern.oninput = () => onChange(pattern.value);
    pattern.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      solve();
    };
    this.element = h(
      "div",
      { className: "rows" },
      h("div", { className: "setting" }, h("b", {}, t("Queues")), this.picture),
      presets,
      this.own,
      this.problem,
    );
  }

  show(pattern: string): void {
    const index = PATTERNS.findIndex(([known]) => known === pattern);
    this.pattern.value = pattern;
    this.presets.selectedIndex = index < 0 ? PATTERNS.length : index;
    this.showChosen();
  }

  /** With no words, it takes the complaint back. */
  complain(words = ""): void {
    this.problem.textContent = words;
    this.pattern.setAttribute("aria-invalid", String(words !== ""));
  }

  private showChosen(): void {
    const [, name, pieces] = PATTERNS[this.presets.selectedIndex] ?? [];
    setChildren(this.picture, pieces && queuePicture(pieces, name));
    this.picture.hidden = !pieces;
    this.own.hidden = Boolean(pieces);
  }
}
