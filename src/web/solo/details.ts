// All that follows a solo game and can come after the first download: the replay, the medal, figures and splits.

import "./details.css";
import { Field } from "#spec/game.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { medalProgress } from "../../play/medals.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { splitsOf } from "../../play/tally.ts";
import { medalLine } from "../medals/medals.ts";
import { type Child, h } from "../widgets/dom.ts";
import { detourLink } from "../widgets/link-controls.ts";
import { reviewRoute } from "../widgets/routes.ts";
import { againButtons } from "./again.ts";
import { keepSplits } from "./best-splits.ts";
import { gameFigures } from "./figures.ts";
import type { KeptGame, ResultParts } from "./plan.ts";
import { splitFigures } from "./splits.ts";

export { keepReplay } from "../store/replay-library.ts";
export { recoverSplits } from "./best-splits.ts";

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
    headline.append(String(times.length), h("small", {}, ` of ${goal} lines`));

  mainButtons.before(medalAfter(ending) || "");
  otherButtons.before(
    gameFigures(engine, ending, recorded),
    splitFigures(splitsOf(goal, times, bestBefore?.splits), goal) || "",
  );
  otherButtons.append(...againButtons(ending));
  replayRoute.then((route) => {
    if (!route) return;
    otherButtons.append(
      detourLink("Replay", route, ending),
      detourLink("Review", reviewRoute(route), ending),
    );
  });
}
