// `#/insights/<kind>/<figure>/<latest>`: what the player's games say together. Any of the three may be left out.

import "./insights.css";
import { t } from "../../../language/t.ts";
import { MEDAL_MODES } from "../../../play/medals.ts";
import { LEAST_PIECES, type PlayedGame } from "../../../study/insights/insights.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { namelessGames, ownName } from "../../store/own-name.ts";
import { records } from "../../store/records.ts";
import { tileArt } from "../../widgets/art.ts";
import { type Child, h, listen, setChildren, stopAll } from "../../widgets/dom.ts";
import { toggle } from "../../widgets/form.ts";
import { insightsRoute, LIBRARY_ROUTE } from "../../widgets/routes.ts";
import { actions, linkButton, muted, page, problemLine } from "../../widgets/widgets.ts";
import { Collection, type LeftOut } from "./collection.ts";
import { focusKey, Habits } from "./habits.ts";
import { Reviewing } from "./reviewing.ts";
import { breakdownsView, kindsView } from "./tables.ts";
import { trendsView } from "./trends.ts";
import { kindTitle } from "./words.ts";

const ALL = "all";
const RISING_BARS = "............S ..........T.S ......J...T.S ..I...J.L.T.S Z.I.O.J.L.T.S";
/** How many of the latest games count. */
const SPANS: [span: string, name: string][] = [
  [ALL, t("All games")],
  ...[100, 20].map((count): [string, string] => [
    String(count),
    t("Latest {count, number} | games", { count }),
  ]),
];

/** Those that have a game or a result, the one played last first. */
function kindsIn(games: readonly PlayedGame[]): string[] {
  const results = records.read();
  const latest = new Map(games.map(({ kind, date }) => [kind, date]));
  for (const mode of MEDAL_MODES)
    for (const { date } of results[mode]?.slice(-1) ?? [])
      latest.set(mode, Math.max(date, latest.get(mode) ?? 0));
  return [...latest].sort(([, one], [, other]) => other - one).map(([kind]) => kind);
}

/** Leaves the same options alone, so that a list which is open stays open. */
function setOptions(
  select: HTMLSelectElement,
  options: [value: string, name: string][],
  chosen: string,
): void {
  if (Array.from(select.options, ({ value }) => value).join() !== options.map(([value]) => value).join())
    setChildren(select, ...options.map(([value, name]) => h("option", { value }, name)));
  select.value = chosen;
}

function noGamesView(): HTMLElement {
  return h(
    "section",
    { className: "group no-games" },
    h("div", { className: "night tile" }, tileArt(RISING_BARS)),
    h("h2", {}, t("No games yet")),
    h("p", {}, t("Play, or import replays of TETR.IO or Jstris. The coach then shows how you improve.")),
    actions(
      h("a", { className: "button primary", href: "#/play/sprint" }, t("Play a Sprint")),
      linkButton(t("Import replays"), LIBRARY_ROUTE),
    ),
  );
}

function leftOutView({ others, nameless, short, failed }: LeftOut, onChange: () => void): Child {
  if (others + nameless + short + failed === 0) return undefined;
  const claim = toggle(
    t("Imported games with no name are mine ({count, number})", { count: nameless }),
    namelessGames.read().areOwn,
    (areOwn) => {
      namelessGames.update(() => ({ areOwn }));
      onChange();
    },
  );
  claim.querySelector("input")?.setAttribute("data-key", "nameless");
  return h(
    "section",
    { className: "group left-out" },
    h("h2", {}, t("Games that may be left out")),
    short > 0 &&
      muted(
        t("Games of fewer than {least, number} pieces: {count, number}", {
          least: LEAST_PIECES,
          count: short,
        }),
      ),
    failed > 0 && muted(t("Games that cannot be read or reviewed: {count, number}", { count: failed })),
    others > 0 &&
      muted(t("Imported games in which no player has your name: {count, number}", { count: others })),
    others > 0 && actions(linkButton(t("Choose your name in Replays"), LIBRARY_ROUTE)),
    nameless > 0 && claim,
  );
}

export async function mount({ root }: Shell, path: string[]): Promise<Unmount> {
  const [kind, figure, span] = path.map((part) => part.toLowerCase().replace("%3a", ":"));
  const view = { kind, figure, span: SPANS.some(([each]) => each === span) ? span : ALL };
  const left = new AbortController();
  const collection = new Collection();
  const habits = new Habits(left.signal, show);
  const reviewing = new Reviewing(collection, show);
  const kindChoice: HTMLSelectElement = h("select", {
    "aria-label": t("Mode"),
    onchange: () => choose({ kind: kindChoice.value }),
  });
  const spanChoice: HTMLSelectElement = h("select", {
    "aria-label": t("Games"),
    onchange: () => choose({ span: spanChoice.value }),
  });
  const choices = h("div", { className: "insight-choices actions" }, kindChoice, spanChoice);
  const body = h("div", { className: "insights rows" });

  function choose(chosen: Partial<typeof view>): void {
    Object.assign(view, { kind: kindChoice.value }, chosen);
    history.replaceState(history.state, "", insightsRoute(view.kind, view.figure || "result", view.span));
    show();
  }

  function sections(all: readonly PlayedGame[], kinds: readonly string[], kind: string): Child[] {
    const latest = <Item>(items: readonly Item[]): Item[] =>
      items.slice(view.span === ALL ? 0 : -Number(view.span));
    const games = latest(kind === ALL ? all : all.filter((game) => game.kind === kind));
    if (kind === ALL)
      return games.length > 0
        ? [habits.view(games), kindsView(games, kinds)]
        : [muted(t("No game has been reviewed yet."))];
    const results = latest(records.read()[kind] ?? []);
    return [
      trendsView(kind, games, results, view.figure, (figure) => choose({ figure })),
      games.length > 0 && habits.view(games),
      games.length > 0 && breakdownsView(games),
    ];
  }

  function show(): void {
    const games = collection.games();
    const kinds = kindsIn(games);
    const kind = [ALL, ...kinds].includes(view.kind) ? view.kind : kinds[0];
    const isWaiting = collection.waiting().length > 0;
    const focused = (document.activeElement as HTMLElement | null)?.dataset.key;
    choices.hidden = kinds.length === 0;
    setOptions(
      kindChoice,
      [[ALL, t("All modes")], ...kinds.map((each): [string, string] => [each, kindTitle(each)])],
      kind,
    );
    setOptions(spanChoice, SPANS, view.span);
    setChildren(
      body,
      collection.isBlocked &&
        problemLine(t("Your replays cannot be read, because storage is blocked or does not answer.")),
      Boolean(view.kind) &&
        kind !== view.kind &&
        kinds.length > 0 &&
        !isWaiting &&
        muted(t("You have no game in that mode, so this is the one that you played last.")),
      ...(kinds.length > 0
        ? sections(games, kinds, kind)
        : [!isWaiting && !collection.isBlocked && noGamesView()]),
      leftOutView(collection.leftOut(), update),
    );
    focusKey(body, focused);
  }

  function update(): void {
    if (left.signal.aborted) return;
    show();
    reviewing.start();
  }

  await collection.refresh();
  if (!root.isConnected) return () => {};
  root.append(page(t("Insights"), choices, reviewing.element, body));
  update();
  habits.comeBack(body);

  // No event tells of a change to another tab's database, so it is read again when the player comes back.
  const follow = async (): Promise<unknown> => !document.hidden && (await collection.refresh()) && update();
  return stopAll(
    listen(window, "focus", follow),
    listen(document, "visibilitychange", follow),
    listen<StorageEvent>(window, "storage", ({ key }) => {
      if ([records, ownName, namelessGames].some((store) => store.key === key)) update();
    }),
    () => left.abort(),
    () => reviewing.pause(),
  );
}
