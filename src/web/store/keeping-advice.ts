// The advice to a player whose browser has not agreed to keep their data.

import { t } from "../../language/t.ts";
import { h } from "../widgets/dom.ts";
import { Stored } from "./stored.ts";

/** Whether the player has exported a backup from this browser, or has dismissed the advice. */
export const adviceHeard: Stored<boolean> = new Stored<boolean>({
  name: "advice",
  upgrades: [],
  empty: false,
  parse: (data) => data === true,
});

export const AT_RISK = t(
  "This browser may delete your records and replays if you stay away. To keep them, install Bitfall, or export a backup.",
);

/** An installed app's data stays for as long as the app does. */
export async function isAtRisk(): Promise<boolean> {
  if (matchMedia("(display-mode: standalone)").matches) return false;
  return !(await navigator.storage?.persisted?.().catch(() => false));
}

/** A paragraph that shows itself if the browser has not agreed to keep the data. */
export function keepingAdvice(): HTMLElement {
  const advice = h("p", { className: "muted", hidden: true }, AT_RISK);
  isAtRisk().then((atRisk) => {
    advice.hidden = !atRisk;
  });
  return advice;
}
