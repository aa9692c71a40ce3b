// Each mode's best, medals and history: `#/records`, or `#/records/<mode>` with that mode open.

import "../../style/forms.css";
import "./records.css";
import type { CoreEngine } from "../../../engine/engine.ts";
import { t } from "../../../language/t.ts";
import { MEDAL_MODES, MEDALS, type MedalProgress, medalProgress } from "../../../play/medals.ts";
import { findMode } from "../../../play/modes.ts";
import { modeTitle } from "../../../play/words.ts";
import { MEDAL_NAMES, medalIcon, medalRow, nextMedalText } from "../../medals/medals.ts";
import { pictureOf } from "../../shell/card-pictures.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { recoverSplits } from "../../solo/splits.ts";
import { keepingAdvice } from "../../store/keeping-advice.ts";
import { bestOf, type GameRecord, records } from "../../store/records.ts";
import { h, listen, setChildren } from "../../widgets/dom.ts";
import { formatRanking } from "../../widgets/format.ts";
import { insightsRoute } from "../../widgets/routes.ts";
import { actions, linkButton, muted, page } from "../../widgets/widgets.ts";
import { modeHistory } from "./history.ts";

interface ModeRecord {
  id: string;
  title: string;
  route: string;
  results: readonly GameRecord[];
  best: GameRecord | undefined;
  medals: MedalProgress;
}

function readModes(): ModeRecord[] {
  const all = records.read();
  return MEDAL_MODES.map((id) => {
    const best = bestOf(id);
    const medals = medalProgress(id, best?.ranking) as MedalProgress;
    const route = findMode(id) ? `#/play/${id}` : "#/bilines";
    return { id, title: modeTitle(id), route, results: all[id] ?? [], best, medals };
  });
}

function rowHeading({ title, best, medals }: ModeRecord): HTMLElement {
  const { race, held } = medals;
  return h(
    "summary",
    {},
    medalIcon(held),
    h(
      "span",
      { className: "mode-name" },
      h("b", {}, title),
      " ",
      h("b", { className: "mode-best" }, best && formatRanking(race, best.ranking)),
    ),
    " ",
    h(
      "span",
      { className: "muted" },
      held && h("b", {}, MEDAL_NAMES[held], medals.next ? " → " : " · "),
      nextMedalText(medals),
    ),
  );
}

/** A row that opens to show the mode's medals and history. */
function modeRow(engine: CoreEngine, mode: ModeRecord, open: boolean): HTMLDetailsElement {
  const { id, route, results, medals } = mode;
  const body = h("div", { className: "mode-history" });
  const row = h("details", { className: "mode-record", "data-mode": id, open }, rowHeading(mode), body);
  const show = (best: GameRecord | undefined): void =>
    setChildren(
      body,
      medalRow(medals),
      ...(best ? modeHistory(medals.race, results, best) : [muted(t("No result yet."))]),
      actions(
        Object.assign(linkButton(t("Play"), route), { className: "button primary" }),
        best && linkButton(t("Insights"), insightsRoute(id)),
      ),
    );
  async function fill(): Promise<void> {
    show(mode.best);
    if (!mode.best || mode.best.splits) return;
    await recoverSplits(engine, { id, race: medals.race });
    const best = bestOf(id);
    if (best?.splits) show(best);
  }
  if (open) fill();
  row.ontoggle = () => {
    if (!body.firstChild) fill();
    // A reload, or Back from a game, finds the same mode open. The event is late, so the player may have left.
    if (row.open && /^#\/records/i.test(location.hash))
      history.replaceState(history.state, "", `#/records/${id}`);
  };
  return row;
}

function medalCount(earned: number, total: number): HTMLElement {
  const count = t("{earned, number} of {total, plural, other {# medals}}", { earned, total });
  return h(
    "header",
    {},
    h("span", { className: "tile night" }, pictureOf("records")),
    h("h2", {}, count),
    h("progress", { value: earned, max: total, "aria-label": t("Medals") }),
  );
}

function lastPlayed(modes: readonly ModeRecord[]): string | undefined {
  const dateOf = ({ results }: ModeRecord): number => results[results.length - 1].date;
  return modes.filter(({ best }) => best).sort((a, b) => dateOf(b) - dateOf(a))[0]?.id;
}

export function mount({ root, engine }: Shell, [wanted]: string[]): Unmount {
  const list = h("section", { className: "group records" });

  function show(modes: readonly ModeRecord[], openIds: readonly (string | undefined)[]): void {
    const earned = modes.flatMap(({ medals }) => medals.steps).filter((step) => step.earned).length;
    setChildren(
      list,
      medalCount(earned, modes.length * MEDALS.length),
      h("div", {}, ...modes.map((mode) => modeRow(engine, mode, openIds.includes(mode.id)))),
      modes.some(({ best }) => best) && keepingAdvice(),
    );
  }

  const openRows = (): HTMLElement[] => Array.from(list.querySelectorAll<HTMLElement>(".mode-record[open]"));
  const modes = readModes();
  const named = modes.find(({ id }) => id === wanted?.toLowerCase())?.id;
  show(modes, [named ?? lastPlayed(modes)]);
  root.append(page(t("Records"), list));
  if (named) openRows()[0].scrollIntoView({ block: "nearest" });

  return listen<StorageEvent>(window, "storage", ({ key }) => {
    if (key === records.key)
      show(
        readModes(),
        openRows().map(({ dataset }) => dataset.mode),
      );
  });
}
