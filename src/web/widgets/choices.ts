// Tabs, and a choice among a few values that are all in view. Every button takes the focus, so that a pad reaches it.

import "../style/forms.css";
import "../style/choices.css";
import { type Child, h, setChildren } from "./dom.ts";

export type Options<Value> = readonly (readonly [value: Value, label: Child])[];

/** Marks `buttons[chosen]`, and none of the others. */
function mark(buttons: readonly HTMLElement[], attribute: string, chosen: number): void {
  for (const [index, button] of buttons.entries()) button.setAttribute(attribute, String(index === chosen));
}

/** A row of buttons, of which one is down. Only screen readers get `label`. */
export function segments<Value>(
  label: string,
  options: Options<Value>,
  current: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons: HTMLElement[] = options.map(([value, text], index) => {
    function onclick(): void {
      mark(buttons, "aria-pressed", index);
      choose(value);
    }
    return h("button", { type: "button", className: "button", onclick }, text);
  });
  mark(
    buttons,
    "aria-pressed",
    options.findIndex(([value]) => value === current),
  );
  return h("div", { className: "segments", role: "group", "aria-label": label }, ...buttons);
}

/** The same, as a row of a form, with its label shown. */
export function segmentRow<Value>(
  label: string,
  options: Options<Value>,
  current: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const name = h("span", { "aria-hidden": "true" }, label);
  return h("div", { className: "segment-row" }, name, segments(label, options, current, choose));
}

let tabsMade = 0;

/** Tabs over one panel. `show` gives what the panel holds, for the first tab and then for each that is chosen. */
export function tabs<Value>(
  label: string,
  options: Options<Value>,
  current: Value,
  show: (value: Value) => Child[],
): HTMLElement {
  const panel = h("div", { role: "tabpanel", id: `tabs-${++tabsMade}` });
  const buttons = options.map(([, text], index) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: `${panel.id}-${index}`,
        "aria-controls": panel.id,
        onclick: () => select(index),
        onkeydown: (event) => step(event, index),
      },
      text,
    ),
  );

  function select(index: number): void {
    mark(buttons, "aria-selected", index);
    panel.setAttribute("aria-labelledby", buttons[index].id);
    setChildren(panel, ...show(options[index][0]));
  }

  function step(event: KeyboardEvent, from: number): void {
    const wanted = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const index = (wanted + buttons.length) % buttons.length;
    buttons[index].focus();
    select(index);
  }

  const first = options.findIndex(([value]) => value === current);
  select(Math.max(first, 0));
  const list = h("div", { className: "tabs", role: "tablist", "aria-label": label }, ...buttons);
  return h("div", { className: "tabbed" }, list, panel);
}
