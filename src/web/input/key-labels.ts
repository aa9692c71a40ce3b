// Keys are bound by position, but shown by what is printed on them.

import { t } from "../../language/t.ts";
import { h } from "../widgets/dom.ts";
import { ACTION_LABELS, ACTIONS, type Bindings } from "./bindings.ts";

const NAMED: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
  Space: t("Space | the key; at most 8 letters"),
  Period: ".",
  Comma: ",",
};

/** What `learnKeyLabels` has found on this keyboard. */
export const printed = new Map<string, string>();

export function keyLabel(code: string): string {
  return printed.get(code) ?? NAMED[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/g, "");
}

/** A key cap whose label follows the layout. */
export function keyCap(code: string): HTMLElement {
  return h("kbd", { "data-code": code, translate: false }, keyLabel(code));
}

/** One cap for each label: the two Shift keys are one to the reader. */
export function keyCaps(codes: string[]): HTMLElement[] {
  return [...new Map(codes.map((code) => [keyLabel(code), code])).values()].map(keyCap);
}

/** Lists the keys of each action that has any. */
export function keyHelp(bindings: Bindings, title?: string): HTMLElement {
  const items = ACTIONS.filter((action) => bindings[action].length > 0).map((action) =>
    h("li", {}, ...keyCaps(bindings[action]), ACTION_LABELS[action]),
  );
  return h(
    "ul",
    { className: "key-help", "aria-label": title ?? t("Keys") },
    title && h("li", {}, h("b", {}, title)),
    ...items,
  );
}
