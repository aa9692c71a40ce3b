// The end of a solo game: keeping it, and the part of its results that works with only the first download.

import type { CoreEngine } from "../../engine/engine.ts";
import { t } from "../../language/t.ts";
import { rankingOf } from "../../play/modes.ts";
import type { RecordedGame } from "../../play/recorded-game.ts";
import { modeTitle } from "../../play/words.ts";
import { type SoloReplay, soloReplay } from "../../replay/replay.ts";
import { askToKeepData } from "../store/persistence.ts";
import { addResult, bestOf } from "../store/records.ts";
import { setAside } from "../store/saves.ts";
import { notifyRefused } from "../store/stored.ts";
import { h } from "../widgets/dom.ts";
import { formatRanking } from "../widgets/format.ts";
import { notifyOnce } from "../widgets/notice.ts";
import { actions, button, menuButton, panel } from "../widgets/widgets.ts";
import type { KeptGame, ResultParts, SoloPlan } from "./plan.ts";

const REPLAY_WAITS = t("The network failed. Reload when it is back, and this game will be in Replays.");

type Details = typeof import("./details.ts");
let details: Details | undefined;

/** Call this early, to have them in time. */
export async function loadDetails(): Promise<Details | undefined> {
  details ??= await import("./details.ts").catch(() => undefined);
  return details;
}

async function keepReplay(replay: SoloReplay, best: boolean): Promise<string | undefined> {
  // Before waiting, since a slow network may outlast the page.
  const isSafe = details ?? setAside({ replay, best });
  await loadDetails();
  if (details) return details.keepReplay(replay, { best });
  if (await isSafe) notifyOnce(REPLAY_WAITS);
  else notifyRefused();
}

/** Adds a game that has ended, or is given up, to the records and the replays. */
export function keepGame(plan: SoloPlan, recorded: RecordedGame): KeptGame {
  const { mode, unranked } = plan;
  const recording = recorded.recording();
  const { tally } = recorded;
  const ranking = rankingOf(mode, recording.result);
  const bestBefore = unranked ? undefined : bestOf(mode.id);
  const counts = !unranked && ranking !== undefined;
  const isBest = counts && addResult(mode.id, ranking);
  const replayRoute = keepReplay(soloReplay(recording, plan.replayMode ?? mode.id), isBest);
  if (counts) askToKeepData();
  const showsBest = isBest && tally.lineTimes.length > 0;
  const kept: KeptGame = { plan, recording, tally, ranking, bestBefore, isBest, showsBest, replayRoute };
  kept.extras = plan.onEnd?.(kept);
  kept.won = kept.extras?.won ?? (recording.result.status === "won" || showsBest);
  return kept;
}

export function resultsPanel(
  engine: CoreEngine,
  ending: KeptGame,
  recorded: RecordedGame,
  retry: () => void,
): HTMLElement {
  const { plan, ranking, showsBest, extras } = ending;
  const { mode, title = modeTitle(mode.id) } = plan;
  const { status, score } = ending.recording.result;
  const result = mode.race ? ranking : score;
  const parts: ResultParts = {
    headline: h("p", { className: "headline" }, result !== undefined && formatRanking(mode.race, result)),
    badge: h("p", { className: "badge" }, t("New best")),
    mainButtons: actions(button(t("Play again"), retry, true), menuButton()),
  };
  const results = panel(
    extras?.heading ??
      (status === "won" || mode.relaxed ? t("{mode} complete", { mode: title }) : t("Game over")),
    parts.headline,
    showsBest && parts.badge,
    ...(extras?.lines ?? []),
    parts.mainButtons,
  );
  // A player who has started again has disposed of the game.
  loadDetails().then(() => results.isConnected && details?.addDetails(engine, ending, recorded, parts));
  return results;
}
