// Links in a panel: one to come back from, and one to copy and send.

import { t } from "../../language/t.ts";
import { beginDetour, markDetour } from "./detour.ts";
import { type Child, h, icon } from "./dom.ts";
import { reviewRoute } from "./routes.ts";
import { actions, asExit, button } from "./widgets.ts";

/** See `beginDetour`. */
export function detourLink(label: string, href: string, memo: unknown): HTMLAnchorElement {
  function onclick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const leftAt = beginDetour(memo);
    location.assign(href);
    markDetour(leftAt);
  }
  return h("a", { className: "button", href, onclick }, label);
}

/** For results, to which Back then returns. `round` is the one to review. */
export function replayLinks(route: string, memo: unknown, round?: number): HTMLAnchorElement[] {
  return [
    detourLink(t("Replay | button: watch the game again"), route, memo),
    detourLink(t("Review | button: have the coach go through the game"), reviewRoute(route, round), memo),
  ];
}

export function closeButton(close: () => void): HTMLElement {
  return asExit(button(t("Close"), close));
}

/** Says in `note` how it went. There is no clipboard over plain HTTP, and a browser may refuse it. */
export async function copyFrom(field: HTMLTextAreaElement, note: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    note.textContent = t("Copied.");
  } catch {
    field.hidden = false;
    field.focus();
    field.scrollTo(0, 0);
    note.textContent = t("The browser would not copy it. It is selected, so copy it yourself.");
  }
}

const LINK_ICON = "M10 14a4 4 0 0 0 6 0l4-4a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-4 4a4 4 0 0 0 6 6l1-1";

/** Shows what the link is. Its text, which is long and encoded, appears only if it has to be copied by hand. */
export function linkControls(url: string, title: string, about: string, close: () => void): Child[] {
  const field = h("textarea", {
    className: "link-text",
    hidden: true,
    translate: false,
    value: url,
    readOnly: true,
    rows: 1,
    "aria-label": t("Link | a web address to share"),
    onfocus: () => field.select(),
  });
  const note = h("p", { className: "muted", role: "status" }, about);

  // Closing the system's sheet rejects, and is no fault.
  const send =
    "share" in navigator && button(t("Send…"), () => navigator.share({ title, url }).catch(() => {}));
  // The menus leave every key to a text field.
  field.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  const site = h("span", { className: "muted", translate: false }, location.host);
  return [
    h("div", { className: "link-preview tile" }, icon(LINK_ICON), h("p", {}, h("b", {}, title), " ", site)),
    field,
    note,
    actions(
      button(t("Copy link"), () => copyFrom(field, note), true),
      send,
      closeButton(close),
    ),
  ];
}
