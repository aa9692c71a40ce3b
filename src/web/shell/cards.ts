// The large buttons of the menu and its groups.

import type { Piece } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { Mode } from "../../play/modes.ts";
import { bestOf } from "../store/records.ts";
import { type Child, h } from "../widgets/dom.ts";
import { formatRanking } from "../widgets/format.ts";

/**
 * A button, not a link, so that Space opens it as Enter does. It has the colour of the piece `hue`. `standing` says
 * how far the player has got.
 */
export function card(
  route: string,
  hue: Piece,
  title: string,
  about: Child,
  standing?: Child,
  picture?: Child,
): HTMLElement {
  const element = h(
    "button",
    { type: "button", className: "card", onclick: () => location.assign(route) },
    h("span", { className: "tile night" }, picture),
    h(
      "span",
      {},
      h("b", {}, title),
      " ",
      h("small", {}, about),
      standing && h("small", { className: "best" }, standing),
    ),
  );
  element.style.setProperty("--hue", `var(--${hue})`);
  return element;
}

export function cards(...children: Child[]): HTMLElement {
  return h("div", { className: "cards" }, ...children);
}

export function bestLine({ id, race }: Pick<Mode, "id" | "race">): string | undefined {
  const best = bestOf(id);
  return (
    best && t("Best {result} | the player's record in a mode", { result: formatRanking(race, best.ranking) })
  );
}
