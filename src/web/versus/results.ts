import "../style/forms.css";
import { t } from "../../language/t.ts";
import { formatNumber } from "../../language/translate.ts";
import type { Rates } from "../../play/match.ts";
import { type Child, h } from "../widgets/dom.ts";
import { panel } from "../widgets/widgets.ts";

const ROWS: [name: string, rate: keyof Rates, digits: number][] = [
  [t("Attack a minute"), "attackPerMinute", 1],
  [t("Pieces a second"), "piecesPerSecond", 2],
  [t("Attack a piece"), "attackPerPiece", 2],
];

interface MatchStanding {
  names: readonly string[];
  wins: readonly number[];
  rates: readonly Rates[];
}

/** The score and each player's rates, after a round or a match, with `rest` below. */
export function standingPanel(
  title: string,
  { names, wins, rates }: MatchStanding,
  ...rest: Child[]
): HTMLElement {
  const head = h(
    "tr",
    {},
    h("td"),
    ...names.map((name) => h("th", { scope: "col", translate: false }, name)),
  );
  const rows = ROWS.map(([name, rate, digits]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...rates.map((side) =>
        h(
          "td",
          {},
          formatNumber(side[rate], { minimumFractionDigits: digits, maximumFractionDigits: digits }),
        ),
      ),
    ),
  );
  return panel(
    title,
    h("p", { className: "headline" }, wins.join(" – ")),
    h("table", { className: "standing" }, h("thead", {}, head), h("tbody", {}, ...rows)),
    ...rest,
  );
}

export function ordinal(place: number): string {
  return t(
    "{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} | a player's place; very short",
    { place },
  );
}

/** The title of results. `name` is missing where the winner is the one who reads it. */
export function winTitle(of: "round" | "match" | "forfeit", name: string | undefined): string {
  if (of === "round")
    return name === undefined ? t("You win the round") : t("{name} wins the round", { name });
  if (of === "match")
    return name === undefined ? t("You win the match") : t("{name} wins the match", { name });
  return name === undefined ? t("You win by forfeit") : t("{name} wins by forfeit", { name });
}
