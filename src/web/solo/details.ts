// All that follows a solo game and can come after the first download: the replay, the medal, figures and splits.

import "./details.css";
import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { t } from "../../language/t.ts";
import { sameAgain } from "../../play/custom.ts";
import { medalProgress } from "../../play/medals.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { splitsOf } from "../../play/tally.ts";
import { type SoloReplay, soloReplay } from "../../replay/replay.ts";
import { whyNoRace } from "../../replay/rival.ts";
import { medalLine } from "../medals/medals.ts";
import { type Child, h, setChildren } from "../widgets/dom.ts";
import { replayLinks } from "../widgets/link-controls.ts";
import { showLinkPanel } from "../widgets/link-panel.ts";
import { customRoute } from "../widgets/routes.ts";
import { button, linkButton } from "../widgets/widgets.ts";
import { gameFigures } from "./figures.ts";
import type { KeptGame, ResultParts } from "./plan.ts";
import { raceOffer } from "./race-link.ts";
import { keepSplits, splitFigures } from "./splits.ts";

/** Its panel takes the place of the results until it is closed. */
function raceLinkButton(label: string, replay: SoloReplay): HTMLElement {
  const opener = button(label, () => {
    const results = opener.closest(".panel") as HTMLElement;
    const cover = results.parentElement as HTMLElement;
    showLinkPanel(cover, raceOffer(replay), () => {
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
      raceLinkButton(
        plan.beside ? t("Send yours back | button: your run, to the rival") : t("Challenge a friend"),
        replay,
      ),
    );
  return buttons;
}

export { keepReplay } from "../store/replay-library.ts";
export { recoverSplits } from "./splits.ts";

function medalAfter({ plan: { mode, unranked }, ranking, bestBefore, isBest }: KeptGame): Child {
  const now = medalProgress(mode.id, isBest ? ranking : bestBefore?.ranking);
  if (unranked || !now) return undefined;
  return medalLine(now, medalProgress(mode.id, bestBefore?.ranking)?.held, isBest);
}

/** Completes a panel of results. The game must not have been disposed of. */
export function addDetails(
  engine: CoreEngine,
  ending: KeptGame,
  recorded: RecordedGame,
  { headline, mainButtons, otherButtons }: ResultParts,
): void {
  const { ranking, bestBefore, isBest, replayRoute, tally } = ending;
  const { mode } = ending.plan;
  const goal = recorded.game.state.field(Field.GoalAmount);
  const times = mode.race ? tally.lineTimes : [];
  if (mode.race && isBest) keepSplits(mode.id, ending.recording.result.time, times);
  if (mode.race && ranking === undefined)
    headline.append(
      String(times.length),
      h(
        "small",
        {},
        " ",
        t("of {goal, plural, one {# line} other {# lines}} | after the number cleared", { goal }),
      ),
    );

  mainButtons.before(medalAfter(ending) || "");
  otherButtons.before(
    gameFigures(engine, ending, recorded),
    splitFigures(splitsOf(goal, times, bestBefore?.splits), goal) || "",
  );
  otherButtons.append(...samePiecesButtons(ending));
  replayRoute.then((route) => route && otherButtons.append(...replayLinks(route, ending)));
}
