// What outlives a game: its score and its replay.

import type { MachineRecording } from "../../../bilines/recorded-machine.ts";
import { t } from "../../../language/t.ts";
import { medalProgress } from "../../../play/medals.ts";
import { bilinesReplay } from "../../../replay/replay.ts";
import { heldMedalText, nextMedalText } from "../../medals/medals.ts";
import { FALSE_START_MS } from "../../stage/pause.ts";
import { askToKeepData } from "../../store/persistence.ts";
import { addResult, bestOf } from "../../store/records.ts";
import { keepReplay } from "../../store/replay-library.ts";
import { type Child, h } from "../../widgets/dom.ts";

const RECORD_ID = "bilines";

export function storedHiscore(): number {
  return bestOf(RECORD_ID)?.ranking ?? 0;
}

/** Keeps a game that was lost, or given up after more than a false start. Returns a line that tells of it. */
export function keepGame(recording: MachineRecording): Child[] {
  const { status, score, lines, time } = recording.result;
  if (status !== "lost" && score <= storedHiscore() && time <= FALSE_START_MS) return [];
  const heldBefore = medalProgress(RECORD_ID, storedHiscore())?.held;
  const best = (status === "lost" || score > 0) && addResult(RECORD_ID, score);
  askToKeepData();
  const medals = medalProgress(RECORD_ID, storedHiscore());
  const link = h("a", { hidden: true }, t("Watch the replay"));
  keepReplay(bilinesReplay(recording), { best }).then((href) => Object.assign(link, { href, hidden: false }));
  const parts = [
    status === "lost"
      ? t("Game over: score {score, number}, lines {lines, number}.", { score, lines })
      : t("Given up: score {score, number}, lines {lines, number}.", { score, lines }),
    best && h("b", {}, t("New best!")),
    medals && `${heldMedalText(medals.held, heldBefore)} · ${nextMedalText(medals)}`,
    link,
  ];
  return parts.flatMap((part) => (part ? [part, " "] : []));
}
