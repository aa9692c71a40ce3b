// Labelled form controls.

import "../style/forms.css";
import { type Child, h } from "./dom.ts";
import { button } from "./widgets.ts";

export function rows(...children: Child[]): HTMLElement {
  return h("div", { className: "rows" }, ...children);
}

/** A form that stays on the page, with a button called `verb` after its field. */
export function entryForm(field: HTMLElement, verb: string, submit: () => void): HTMLElement {
  function onsubmit(event: Event): void {
    event.preventDefault();
    submit();
  }
  return h("form", { className: "entry", onsubmit }, field, h("button", { className: "button" }, verb));
}

export function labelled(label: string, ...controls: Child[]): HTMLLabelElement {
  return h("label", { className: "setting" }, h("span", {}, label), ...controls);
}

export function choice<Value>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  current: Value,
  choose: (value: Value) => void,
): HTMLLabelElement {
  const select = h(
    "select",
    { onchange: () => choose(options[select.selectedIndex][0]) },
    ...options.map(([value, text]) => h("option", { selected: value === current }, text)),
  );
  return labelled(label, select);
}

export function toggle(label: string, checked: boolean, set: (checked: boolean) => void): HTMLLabelElement {
  const input = h("input", { type: "checkbox", checked, onchange: () => set(input.checked) });
  return labelled(label, input);
}

/** Offers `data` as a download. */
export function saveFile(name: string, data: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A button that opens the file picker. It names no types, as a phone would hide the files that it does not know. */
export function fileButton(label: string, open: (...files: File[]) => void, multiple = false): HTMLElement {
  const input = h("input", { type: "file", hidden: true, multiple });
  input.onchange = () => {
    if (input.files?.length) open(...Array.from(input.files));
    input.value = "";
  };
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** A box of controls under a heading. */
export function group(title: string, ...children: Child[]): HTMLElement {
  return h("section", { className: "group" }, h("h2", {}, title), ...children);
}

/** The same, shut until its heading is pressed. */
export function fold(title: string, ...children: Child[]): HTMLDetailsElement {
  return h("details", { className: "group fold" }, h("summary", {}, title), rows(...children));
}
