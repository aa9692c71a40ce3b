// A card for each kind of game. Where a kind comes in several lengths, the length is chosen under its card.

import type { Piece } from "../../../engine/types.ts";
import { t } from "../../../language/t.ts";
import { kindName, measureOf, UNIT_NAMES } from "../../../play/custom.ts";
import { findMode, type Mode } from "../../../play/modes.ts";
import { modeTitle } from "../../../play/words.ts";
import { dailyStatus } from "../../daily/words.ts";
import { aimOf } from "../../guide/aims.ts";
import { medalBadge } from "../../medals/medals.ts";
import { pictureOf } from "../../shell/card-pictures.ts";
import { bestLine, card } from "../../shell/cards.ts";
import { records } from "../../store/records.ts";
import { isBookmarked } from "../../store/unfinished.ts";
import { segmentRow } from "../../widgets/choices.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { formatCount } from "../../widgets/format.ts";
import { DAILY_ROUTE } from "../../widgets/routes.ts";

/** The modes of each kind, shortest first, and the one that a newcomer gets. */
const KINDS: { hue: Piece; usual: string; ids: string[] }[] = [
  { hue: "T", usual: "marathon", ids: ["marathon", "endless"] },
  { hue: "I", usual: "sprint", ids: ["sprint-20", "sprint", "sprint-100"] },
  { hue: "L", usual: "dig-10", ids: ["dig-10", "dig-18", "dig-100"] },
  { hue: "Z", usual: "ultra", ids: ["ultra"] },
  { hue: "J", usual: "zen", ids: ["zen"] },
];

/** By the usual mode of a kind: the length that was chosen in this visit. */
const chosen = new Map<string, Mode>();

function routeOf({ id }: Mode): string {
  return `#/play/${id}`;
}

function standingAt(route: string, mode: Pick<Mode, "id" | "race">): Child {
  const parts = [
    bestLine(mode),
    medalBadge(mode.id),
    isBookmarked(route) && t("Unfinished | a game that can be continued"),
  ].filter(Boolean);
  return parts.length > 0 && h("span", {}, ...parts.map((part) => h("span", {}, part, " ")));
}

/** An unfinished game, or else the length with the latest result. */
function lastPlayed(modes: Mode[], usual: Mode): Mode {
  const results = records.read();
  const when = (mode: Mode): number =>
    isBookmarked(routeOf(mode)) ? Infinity : (results[mode.id]?.slice(-1)[0]?.date ?? 0);
  return modes.reduce((last, mode) => (when(mode) > when(last) ? mode : last), usual);
}

function lengthOf({ id, goal }: Mode): string {
  const measure = measureOf(goal);
  return measure ? formatCount(measure.amount) : modeTitle(id);
}

function kindCard({ hue, usual, ids }: (typeof KINDS)[number]): HTMLElement {
  const modes = ids.map((id) => findMode(id) as Mode);
  const cardOf = (mode: Mode): HTMLElement =>
    card(
      routeOf(mode),
      hue,
      modeTitle(kindName(mode)),
      aimOf(mode),
      standingAt(routeOf(mode), mode),
      pictureOf(mode.id),
    );
  if (modes.length === 1) return cardOf(modes[0]);

  function choose(mode: Mode): void {
    chosen.set(usual, mode);
    box.firstChild?.replaceWith(cardOf(mode));
  }
  const first = chosen.get(usual) ?? lastPlayed(modes, findMode(usual) as Mode);
  const unit = UNIT_NAMES[measureOf(modes[0].goal)?.unit ?? "lines"];
  const lengths = modes.map((mode) => [mode, lengthOf(mode)] as const);
  const box = h(
    "div",
    { className: "mode-kind tile", role: "group", "aria-label": modeTitle(kindName(modes[0])) },
    cardOf(first),
    segmentRow(unit, lengths, first, choose),
  );
  box.style.setProperty("--hue", `var(--${hue})`);
  return box;
}

export function modeCards(): HTMLElement[] {
  const bilines = { id: "bilines", race: false };
  return [
    card(
      DAILY_ROUTE,
      "O",
      t("Daily"),
      t("A new game and puzzle each day"),
      dailyStatus(),
      pictureOf("daily"),
    ),
    ...KINDS.map(kindCard),
    card(
      "#/bilines",
      "S",
      modeTitle(bilines.id),
      t("Play on a console from 2001"),
      standingAt("#/bilines", bilines),
      pictureOf(bilines.id),
    ),
  ];
}
