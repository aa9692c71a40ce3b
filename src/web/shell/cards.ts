// The large buttons of the menu and its groups.

import type { Piece } from "../../engine/types.ts";
import { t } from "../../language/t.ts";
import type { Mode } from "../../play/modes.ts";
import { bestOf } from "../store/records.ts";
import { type Child, h } from "../widgets/dom.ts";
import { formatRanking } from "../widgets/format.ts";
import { pieceIcon } from "../widgets/logo.ts";

/** A button, not a link, so that Space opens it as Enter does. `standing` says how far the player has got. */
export function card(
  route: string,
  piece: Piece,
  title: string,
  about: Child,
  standing?: Child,
): HTMLElement {
  return h(
    "button",
    { type: "button", className: "card", onclick: () => location.assign(route) },
    pieceIcon(piece),
    h("span", {}, h("b", {}, title), " ", h("small", {}, about)),
    standing && h("small", { className: "best" }, standing),
  );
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
