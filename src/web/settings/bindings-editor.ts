import { ACTION_LABELS, ACTIONS, type ActionName, DEFAULT_BINDINGS } from "../input/bindings.ts";
import { type BindingSet, clashesOf } from "../input/clashes.ts";
import { onPadEdge } from "../input/gamepads.ts";
import { keyLabel } from "../input/key-labels.ts";
import { h, listen, setChildren } from "../shell/dom.ts";
import { choice } from "../shell/form.ts";
import { actions, button } from "../shell/widgets.ts";
import type { LiveSettings } from "../store/live-settings.ts";

const SETS: [BindingSet, string][] = [
  ["keys", "Keyboard"],
  ["leftKeys", "Two players: left"],
  ["rightKeys", "Two players: right"],
  ["pad", "Gamepad"],
];
/** The standard layout of a pad, by the number of each button. */
// biome-ignore format: a table
const PAD_BUTTONS = [
  "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "Left stick", "Right stick",
  "D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →",
];
const PAD_AXES: Record<string, string> = {
  "A0-": "Stick ←",
  "A0+": "Stick →",
  "A1-": "Stick ↑",
  "A1+": "Stick ↓",
};
/** Any key can be bound, Escape too, so waiting is the way out. */
const LISTEN_MS = 5000;

function padLabel(input: string): string {
  const number = input.slice(1);
  return input.startsWith("B")
    ? (PAD_BUTTONS[Number(number)] ?? `Button ${number}`)
    : (PAD_AXES[input] ?? `Axis ${number}`);
}

/** Lists each action's keys or pad buttons, to add to and remove from, and shows where they clash. */
export class BindingsEditor {
  private readonly list: HTMLElement = h("div", { className: "rows" });
  private set: BindingSet = "keys";
  private stops: (() => void)[] = [];

  constructor(private readonly settings: LiveSettings) {}

  render(): HTMLElement {
    this.showList();
    return h(
      "div",
      { className: "rows" },
      choice("Bindings for", SETS, this.set, (set) => {
        this.set = set;
        this.showList();
      }),
      this.list,
      actions(
        button("Restore these defaults", () => {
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
    const side = input.match(/^(?:Shift|Control|Alt)(Left|Right)$/)?.[1];
    return side ? `${side} ${keyLabel(input)}` : keyLabel(input);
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

  private row(action: ActionName): HTMLElement {
    const name = ACTION_LABELS[action];
    const inputs = this.settings.current[this.set][action];
    const clashes: string[] = [];
    const chips = inputs.map((input) => {
      const others = clashesOf(this.settings.current, this.set, action, input);
      for (const [set, other] of others) {
        clashes.push(
          `${this.label(input)} is also ${set === this.set ? "" : "the other player's "}${ACTION_LABELS[other]}.`,
        );
      }
      const chip = button(`${this.label(input)} ×`, () =>
        this.rebind(
          action,
          inputs.filter((kept) => kept !== input),
        ),
      );
      chip.setAttribute("aria-label", `Remove ${this.label(input)} from ${name}`);
      chip.classList.toggle("clash", others.length > 0);
      return chip;
    });
    const add = button("Add", () => this.listenFor(add, (input) => this.rebind(action, [...inputs, input])));
    add.setAttribute("aria-label", `Add to ${name}`);
    add.dataset.add = action;
    const warning =
      clashes.length > 0 && h("p", { className: "problem", role: "alert" }, `Clash: ${clashes.join(" ")}`);
    return h("div", { className: "binding" }, h("span", {}, name), actions(...chips, add), warning);
  }

  private listenFor(prompt: HTMLElement, take: (input: string) => void): void {
    this.stopListening();
    const label = prompt.getAttribute("aria-label") as string;
    prompt.textContent = this.set === "pad" ? "Press a button…" : "Press a key…";
    prompt.setAttribute("aria-label", prompt.textContent);
    const timer = setTimeout(() => this.stopListening(), LISTEN_MS);

    const takeKey = (event: KeyboardEvent): void => {
      event.preventDefault();
      if (event.repeat || event.code === "") return;
      // Letting go of Space would otherwise press the button that has the focus.
      listen(window, "keyup", (up) => up.preventDefault(), { capture: true, once: true });
      take(event.code);
    };
    this.stops.push(
      () => {
        clearTimeout(timer);
        prompt.textContent = "Add";
        prompt.setAttribute("aria-label", label);
      },
      this.set === "pad"
        ? onPadEdge(({ input, down }) => {
            if (down) take(input);
            return down;
          })
        : listen(window, "keydown", takeKey, { capture: true }),
    );
  }
}
