// All that follows a solo game and can come after the first download: the replay, the medal, figures and splits.

import "../style/results.css";
import "./details.css";
import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { t } from "../../language/t.ts";
import { sameAgain } from "../../play/custom.ts";
import { medalProgress } from "../../play/medals.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { splitsOf } from "../../play/splits.ts";
import { soloReplay } from "../../replay/replay.ts";
import { whyNoRace } from "../../replay/rival.ts";
import { medalLine } from "../medals/medals.ts";
import { bestOf } from "../store/records.ts";
import { type Child, h, setChildren } from "../widgets/dom.ts";
import { formatCount, formatRanking } from "../widgets/format.ts";
import { replayLinks } from "../widgets/link-controls.ts";
import { showLinkPanel } from "../widgets/link-panel.ts";
import { notifyFailure } from "../widgets/notice.ts";
import { customRoute } from "../widgets/routes.ts";
import { actions, button, linkButton, muted } from "../widgets/widgets.ts";
import { gameFigures } from "./figures.ts";
import type { KeptGame, ResultParts } from "./plan.ts";
import { raceOffer } from "./race-link.ts";
import { keepSplits, splitFigures } from "./splits.ts";

/** The panel that `open` puts in the cover takes the place of the results until it is closed. */
function panelButton(label: string, open: (cover: HTMLElement, close: () => void) => void): HTMLElement {
  const opener = button(label, () => {
    const results = opener.closest(".panel") as HTMLElement;
    const cover = results.parentElement as HTMLElement;
    open(cover, () => {
      setChildren(cover, results);
      opener.focus();
    });
  });
  return opener;
}

/** They deal the game's pieces again: to the player, or by a link to someone else. */
function samePiecesButtons({ plan, recording }: KeptGame): HTMLElement[] {
  const { mode } = plan;
  const replay = soloReplay(recording, mode.id);
  // Where the plan has a seed, Play again already deals the same pieces.
  const same = plan.options?.seed === undefined && sameAgain(mode, recording.options);
  const buttons: HTMLElement[] = [];
  if (same) buttons.push(linkButton(t("Same pieces | button: play again with them"), customRoute(same)));
  if (!whyNoRace(replay))
    buttons.push(
      panelButton(
        plan.beside ? t("Send yours back | button: your run, to the rival") : t("Challenge a friend"),
        (cover, close) => showLinkPanel(cover, raceOffer(replay), close),
      ),
    );
  return buttons;
}

export { keepReplay } from "../store/replay-library.ts";
export { recoverSplits } from "./splits.ts";

/** The card's code loads at the first press. */
function shareButton({ plan: { mode }, ranking = 0 }: KeptGame, { game }: RecordedGame): HTMLElement {
  const best = { mode, ranking, date: bestOf(mode.id)?.date ?? Date.now(), board: game.view().board };
  return panelButton(t("Share"), (cover, close) => {
    const results = cover.firstElementChild as Element;
    import("./share-panel.ts")
      .then(({ showBestCard }) => showBestCard(results, best, close))
      .catch(notifyFailure);
  });
}

function medalAfter({ plan: { mode }, ranking, bestBefore, isBest }: KeptGame): Child {
  const now = medalProgress(mode.id, isBest ? ranking : bestBefore?.ranking);
  if (!now) return undefined;
  return medalLine(now, medalProgress(mode.id, bestBefore?.ranking)?.held, isBest);
}

/** Says how the result stands against the best. A race that was lost has only its lines. */
function completeResult(ending: KeptGame, goal: number, { headline, badge }: ResultParts): void {
  const {
    plan: { mode },
    ranking,
    bestBefore,
    isBest,
    tally,
  } = ending;
  const best = bestBefore && formatRanking(mode.race, bestBefore.ranking);
  if (best && isBest) badge.textContent = t("New best, beating {best}", { best });
  else if (best) headline.after(muted(t("Best {result}", { result: best })));
  if (!mode.race || ranking !== undefined) return;
  const ofGoal = t("of {goal, plural, one {# line} other {# lines}} | after the number cleared", { goal });
  headline.append(formatCount(tally.lineTimes.length), h("small", {}, " ", ofGoal));
}

/** Completes a panel of results. The game must not have been disposed of. */
export function addDetails(
  engine: CoreEngine,
  ending: KeptGame,
  recorded: RecordedGame,
  parts: ResultParts,
): void {
  const { bestBefore, isBest, replayRoute, tally, extras, won = false } = ending;
  const { mode, unranked } = ending.plan;
  const { mainButtons } = parts;
  const goal = recorded.game.state.field(Field.GoalAmount);
  const times = mode.race ? tally.lineTimes : [];
  if (mode.race && isBest) keepSplits(mode.id, ending.recording.result.time, times);

  completeResult(ending, goal, parts);
  if (ending.showsBest) mainButtons.firstElementChild?.after(shareButton(ending, recorded));
  mainButtons.before((unranked ? muted(unranked) : medalAfter(ending)) || "");
  const otherButtons = actions(...(extras?.buttons ?? []), ...samePiecesButtons(ending));
  const splits = splitFigures(splitsOf(goal, times, bestBefore?.splits), goal);
  const results = mainButtons.parentElement as HTMLElement;
  results.append(
    h("div", { className: "solo-details" }, gameFigures(engine, ending, recorded), splits, otherButtons),
  );
  results.classList.add("solo-results", "results");
  results.classList.toggle("won", won);
  replayRoute.then((route) => route && otherButtons.append(...replayLinks(route, ending)));
}
