// Accuracy in each kind of moment, and the kinds of game side by side.

import { t } from "../../../language/t.ts";
import {
  accuracyBy,
  type Band,
  type Figure,
  figuresOf,
  LEAST_MOVES,
  type PlayedGame,
  RECENT,
  standingIn,
  trendOf,
} from "../../../study/insights/insights.ts";
import { BREAKDOWNS, type Breakdown } from "../../../study/insights/summary.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { insightsRoute } from "../../widgets/routes.ts";
import { figures, muted } from "../../widgets/widgets.ts";
import { formatFigure } from "./trends.ts";
import { BREAKDOWN_WORDS, FIGURE_WORDS, kindTitle } from "./words.ts";

function bandRow(name: string, { moves, accuracy }: Band, isLowest: boolean): HTMLElement {
  const bar = h("progress", { max: 100, value: accuracy ?? 0, "aria-hidden": "true" });
  return h(
    "tr",
    { className: isLowest ? "lowest" : "" },
    h("th", { scope: "row" }, name),
    h(
      "td",
      {},
      bar,
      h(
        "small",
        { className: "muted" },
        t("{count, plural, one {# move} other {# moves}}", { count: moves }),
      ),
    ),
    h("td", {}, accuracy === undefined ? "–" : formatFigure("accuracy", accuracy)),
  );
}

function breakdownTable(games: readonly PlayedGame[], breakdown: Breakdown): Child {
  const bands = accuracyBy(games, breakdown);
  // Nobody attacks in a game that is played alone.
  if (breakdown === "attack" && !games.some(({ isBattle }) => isBattle)) return undefined;
  const known = bands.flatMap(({ accuracy }) => accuracy ?? []);
  const lowest = new Set(known).size > 1 ? Math.min(...known) : -1;
  const { title, bands: names } = BREAKDOWN_WORDS[breakdown];
  const rows = bands.map((band, index) => bandRow(names[index], band, band.accuracy === lowest));
  return h("table", { "data-breakdown": breakdown }, h("caption", {}, title), h("tbody", {}, ...rows));
}

export function breakdownsView(games: readonly PlayedGame[]): HTMLElement {
  const tables = (Object.keys(BREAKDOWNS) as Breakdown[]).map((breakdown) =>
    breakdownTable(games, breakdown),
  );
  return h(
    "section",
    { className: "group breakdowns" },
    h("h2", {}, t("When you are accurate")),
    muted(
      t(
        "A bar needs {least, number} moves. A hard position makes you both slow and inaccurate, so these show where to look, and not why.",
        { least: LEAST_MOVES },
      ),
    ),
    h("div", {}, ...tables),
  );
}

function kindRow(kind: string, games: readonly PlayedGame[]): HTMLElement {
  const average = (figure: Figure): [string, string][] => {
    const trend = trendOf(games.slice(-RECENT), figure);
    return trend.points.length > 0
      ? [[FIGURE_WORDS[figure].name, formatFigure(figure, standingIn(trend).average)]]
      : [];
  };
  return h(
    "li",
    {},
    h(
      "a",
      { className: "button", href: insightsRoute(kind), "data-key": kind },
      h("b", {}, kindTitle(kind)),
      " ",
      h(
        "span",
        { className: "muted" },
        t("{count, plural, one {# game} other {# games}}", { count: games.length }),
      ),
      figures(figuresOf(games[0]).flatMap(average)),
    ),
  );
}

/** Their figures are never added up: a Sprint's speed says nothing of a battle's. */
export function kindsView(games: readonly PlayedGame[], kinds: readonly string[]): HTMLElement {
  const rows = kinds.flatMap((kind) => {
    const own = games.filter((game) => game.kind === kind);
    return own.length > 0 ? [kindRow(kind, own)] : [];
  });
  return h(
    "section",
    { className: "rows" },
    h("h2", { className: "subhead" }, t("Each mode")),
    muted(t("Averages of your latest games, {count, number} at most.", { count: RECENT })),
    h("ul", { className: "kind-list rows" }, ...rows),
  );
}
