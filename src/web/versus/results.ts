import "./results.css";
import { t } from "../../language/t.ts";
import { formatNumber } from "../../language/translate.ts";
import type { Rates } from "../../play/match.ts";
import type { WinnerOrDraw } from "../../play/round.ts";
import { type Child, h } from "../widgets/dom.ts";
import { panel } from "../widgets/widgets.ts";
import type { Contender } from "./versus.ts";

const ROWS: [name: string, rate: keyof Rates, digits: number][] = [
  [t("Attack a minute"), "attackPerMinute", 1],
  [t("Pieces a second"), "piecesPerSecond", 2],
  [t("Attack a piece"), "attackPerPiece", 2],
];

interface DuelStanding {
  players: readonly Contender[];
  /** Of what has just ended. */
  winner: WinnerOrDraw | undefined;
  wins: readonly number[];
  rates: readonly Rates[];
}

/** The panel after a round or a match. `score` stands beside the rest where there is little height. */
export function resultsFrame(
  title: string,
  isWon: boolean,
  score: HTMLElement,
  ...rest: Child[]
): HTMLElement {
  const element = panel(title, score, h("div", { className: "versus-rest" }, ...rest));
  element.classList.add("results", "versus-results");
  element.classList.toggle("won", isWon);
  return element;
}

/** Two faces either side of the score, over a pair of bars for each rate. */
export function duelScore({ players, winner, wins, rates }: DuelStanding): HTMLElement {
  const [left, right] = players.map(({ name, face }, side) => {
    const fate = typeof winner === "number" ? (side === winner ? "won" : "lost") : "drew";
    const portrait = h("div", { className: "portrait drop-in", "data-fate": fate }, face());
    return h("th", { scope: "col" }, portrait, h("b", { translate: false }, name));
  });
  const score = h("td", { className: "headline" }, wins.map((count) => formatNumber(count)).join(" – "));
  const rows = ROWS.map(([name, rate, digits]) => {
    const most = Math.max(...rates.map((side) => side[rate]));
    const [left, right] = rates.map(({ [rate]: value }) => {
      const text = formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
      const cell = h("td", { className: value === most && most > 0 ? "duel-ahead" : "" }, text);
      cell.style.setProperty("--share", `${(100 * value) / (most || 1)}%`);
      return cell;
    });
    return h("tr", {}, left, h("th", { scope: "row" }, name), right);
  });
  const head = h("thead", {}, h("tr", {}, left, score, right));
  return h("table", { className: "standing" }, head, h("tbody", {}, ...rows));
}

/** The first three, best first. Those who are level share a place. */
export function podium(best: readonly (Contender & { place: number })[]): HTMLElement {
  const steps = best
    .slice(0, 3)
    .map(({ name, face, place }) =>
      h(
        "li",
        { "data-place": String(place) },
        h("div", { className: "portrait drop-in", "data-fate": place === 1 ? "won" : "drew" }, face()),
        h("b", { translate: false }, name),
        h("span", { className: "tile" }, ordinal(place)),
      ),
    );
  return h("ol", { className: "podium" }, ...steps);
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
