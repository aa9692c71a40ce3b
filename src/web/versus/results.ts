import "../style/forms.css";
import type { Rates } from "../../play/match.ts";
import { type Child, h } from "../widgets/dom.ts";
import { panel } from "../widgets/widgets.ts";

const ROWS: [name: string, rate: keyof Rates, digits: number][] = [
  ["Attack a minute", "attackPerMinute", 1],
  ["Pieces a second", "piecesPerSecond", 2],
  ["Attack a piece", "attackPerPiece", 2],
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
  const head = h("tr", {}, h("td"), ...names.map((name) => h("th", { scope: "col" }, name)));
  const rows = ROWS.map(([name, rate, digits]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...rates.map((side) => h("td", {}, side[rate].toFixed(digits))),
    ),
  );
  return panel(
    title,
    h("p", { className: "headline" }, wins.join(" – ")),
    h("table", { className: "standing" }, h("thead", {}, head), h("tbody", {}, ...rows)),
    ...rest,
  );
}

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}
