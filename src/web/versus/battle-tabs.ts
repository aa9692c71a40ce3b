// The Battle screen: a bot, a friend here, or online. Each tab has an address, so that only Online loads the rooms' code.

import "./versus.css";
import { t } from "../../language/t.ts";
import { tabs } from "../widgets/choices.ts";
import type { Child } from "../widgets/dom.ts";
import { page } from "../widgets/widgets.ts";

export const TAB_ROUTES = { bot: "#/battle", friend: "#/battle/here", online: "#/rooms" };

type Tab = keyof typeof TAB_ROUTES;

const TABS: [Tab, string][] = [
  ["bot", t("A bot | tab: whom to battle; short")],
  ["friend", t("A friend here | tab: whom to battle, on the same device; short")],
  ["online", t("Online | tab: whom to battle; short")],
];

/** The tab that was pressed, which keeps the focus when its screen comes. */
let pressed: Tab | undefined;

export function showBattleTab(root: HTMLElement, current: Tab, ...children: Child[]): void {
  function show(tab: Tab): Child[] {
    if (tab !== current) {
      pressed = tab;
      // A tab is no step of its own, so Back leaves the screen.
      location.replace(TAB_ROUTES[tab]);
    }
    return children;
  }
  const tabbed = tabs(t("Opponent"), TABS, current, show);
  tabbed.classList.add("battle-tabs");
  root.append(page(t("Battle"), tabbed));
  const focus = pressed === current ? "[aria-selected=true]" : ".primary";
  pressed = undefined;
  root.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
}
