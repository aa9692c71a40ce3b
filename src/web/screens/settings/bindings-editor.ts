import { t } from "../../../language/t.ts";
import {
  ACTION_LABELS,
  ACTIONS,
  type ActionName,
  DEFAULT_BINDINGS,
  type KeySet,
} from "../../input/bindings.ts";
import { onPadEdge } from "../../input/gamepads.ts";
import { keyLabel } from "../../input/key-labels.ts";
import { padLabel } from "../../input/pad-labels.ts";
import type { LiveSettings } from "../../store/live-settings.ts";
import type { Settings } from "../../store/settings.ts";
import { h, listen, setChildren } from "../../widgets/dom.ts";
import { rows } from "../../widgets/form.ts";
import { notify } from "../../widgets/notice.ts";
import { actions, button, problemLine } from "../../widgets/widgets.ts";

export type BindingSet = KeySet | "pad";

/** With a pad alone, every button can be bound, so waiting is the way out. */
const LISTEN_MS = 5000;
const SYSTEM_KEY_REFUSAL = t("The Command or Windows key belongs to the system. Choose another.");
const ADD = t("Add | button: one more key");

/** Command or the Windows key. It cannot play: the system takes its chords, and macOS the releases under it. */
function isSystemKey(code: string): boolean {
  return /^(Meta|OS)(Left|Right)$/.test(code);
}

/** Lists each action's keys or pad buttons, to add to and remove from, and shows where they clash. */
export class BindingsEditor {
  private readonly list: HTMLElement = rows();
  private set: BindingSet = "keys";
  private stops: (() => void)[] = [];

  constructor(private readonly settings: LiveSettings) {}

  render(set: BindingSet): HTMLElement {
    this.set = set;
    this.showList();
    return rows(
      this.list,
      actions(
        button(t("Restore the defaults"), () => {
          this.settings.change({ [this.set]: DEFAULT_BINDINGS[this.set] });
          this.showList();
        }),
      ),
    );
  }

  stopListening(): void {
    for (const stop of this.stops.splice(0)) stop();
  }

  private label(input: string): string {
    if (this.set === "pad") return padLabel(input);
    const key = keyLabel(input);
    if (!/^(Shift|Control|Alt)/.test(input)) return key;
    return /Left$/.test(input)
      ? t("Left {key} | such as Shift", { key })
      : t("Right {key} | such as Shift", { key });
  }

  private showList(focus?: ActionName): void {
    this.stopListening();
    setChildren(this.list, ...ACTIONS.map((action) => this.row(action)));
    this.list.querySelector<HTMLElement>(`[data-add="${focus}"]`)?.focus();
  }

  private rebind(action: ActionName, inputs: string[]): void {
    this.settings.change({
      [this.set]: { ...this.settings.current[this.set], [action]: [...new Set(inputs)] },
    });
    this.showList(action);
  }

  private add(action: ActionName, input: string): void {
    this.rebind(action, [...this.settings.current[this.set][action], input]);
  }

  private row(action: ActionName): HTMLElement {
    const name = ACTION_LABELS[action];
    const inputs = this.settings.current[this.set][action];
    const clashes: string[] = [];
    const chips = inputs.map((input) => {
      const others = clashesOf(this.settings.current, this.set, action, input);
      const key = this.label(input);
      for (const [set, other] of others) {
        const values = { key, action: ACTION_LABELS[other] };
        clashes.push(
          set === this.set
            ? t("{key} is also used for “{action}”.", values)
            : t("The other player uses {key} for “{action}”.", values),
        );
      }
      const chip = button(`${key} ×`, () =>
        this.rebind(
          action,
          inputs.filter((kept) => kept !== input),
        ),
      );
      chip.setAttribute(
        "aria-label",
        t("Remove {key} from {action} | the name of a control, such as Hold", { key, action: name }),
      );
      chip.classList.toggle("clash", others.length > 0);
      return chip;
    });
    const add = button(ADD, () => this.listenFor(action, add));
    add.setAttribute(
      "aria-label",
      t("Add to {action} | the name of a control, such as Hold", { action: name }),
    );
    add.dataset.add = action;
    const warning = clashes.length > 0 && problemLine(clashes.join(" "));
    const dead = inputs.some(isSystemKey) && h("p", { className: "problem" }, SYSTEM_KEY_REFUSAL);
    return h("div", { className: "binding" }, h("span", {}, name), actions(...chips, add), warning, dead);
  }

  /** Binds the next key or button, unless the player presses Escape, moves on or waits. */
  private listenFor(action: ActionName, prompt: HTMLElement): void {
    this.stopListening();
    const label = prompt.getAttribute("aria-label") as string;
    prompt.textContent = this.set === "pad" ? t("Press a button…") : t("Press a key…");
    prompt.setAttribute("aria-label", prompt.textContent);
    // Safari gives a button no focus when it is clicked.
    prompt.focus();
    const timer = setTimeout(() => this.stopListening(), LISTEN_MS);
    this.stops.push(
      () => {
        clearTimeout(timer);
        prompt.textContent = ADD;
        prompt.setAttribute("aria-label", label);
      },
      listen(prompt, "blur", () => this.stopListening()),
      listen<KeyboardEvent>(prompt, "keydown", (event) => this.hearKey(action, event)),
      onPadEdge(({ input, down }) => {
        const taken = down && this.set === "pad";
        if (taken) this.add(action, input);
        return taken;
      }),
    );
  }

  private hearKey(action: ActionName, event: KeyboardEvent): void {
    const { code } = event;
    if (this.set === "pad" && code !== "Escape") return;
    event.preventDefault();
    if (event.repeat || code === "") return;
    // Letting go of Space would otherwise press the button that has the focus.
    listen(window, "keyup", (up) => up.preventDefault(), { capture: true, once: true });
    this.stopListening();
    if (isSystemKey(code)) notify(SYSTEM_KEY_REFUSAL);
    // Escape can still be given back to the action that had it at first.
    else if (code !== "Escape" || DEFAULT_BINDINGS[this.set][action].includes(code)) this.add(action, code);
  }
}

/** The sets that are in use at the same time as another. */
const SHARED_WITH: Partial<Record<BindingSet, BindingSet>> = { leftKeys: "rightKeys", rightKeys: "leftKeys" };

/** The other uses of an input that is bound to `action` in `set`. */
function clashesOf(
  settings: Settings,
  set: BindingSet,
  action: ActionName,
  input: string,
): [BindingSet, ActionName][] {
  const shared = SHARED_WITH[set];
  return (shared ? [set, shared] : [set]).flatMap((otherSet) =>
    ACTIONS.filter(
      (other) => settings[otherSet][other].includes(input) && (otherSet !== set || other !== action),
    ).map((other): [BindingSet, ActionName] => [otherSet, other]),
  );
}
