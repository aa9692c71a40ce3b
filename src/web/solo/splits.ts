// A race's time at every tenth line, as the results and Records show it. Those of the best game are kept, and
// later games are measured against them.

import "./splits.css";
import type { CoreEngine } from "../../engine/engine.ts";
import { t } from "../../language/t.ts";
import type { Mode } from "../../play/modes.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import type { Split } from "../../play/splits.ts";
import { decodeReplay } from "../../replay/codec/file.ts";
import { formatSplit } from "../field/best-figures.ts";
import { bestOf, mergedRecords, records } from "../store/records.ts";
import { readBests } from "../store/replay-library.ts";
import { type Child, h } from "../widgets/dom.ts";
import { formatTime } from "../widgets/format.ts";
import { figures } from "../widgets/widgets.ts";

function gapToBest(behind: number): HTMLElement {
  return h("span", { className: behind > 0 ? "behind" : "ahead" }, formatSplit(behind));
}

/** Nothing if there are no splits, or only the finish, which the result already gives. */
export function splitFigures(
  splits: readonly Split[],
  goal: number,
  title = t("Splits | the time at every tenth line"),
): Child {
  if (splits.every(({ lines }) => lines === goal)) return undefined;
  const list = figures(
    splits.map(({ lines, time, behind }) => [
      t("{count, plural, one {# line} other {# lines}}", { count: lines }),
      h("span", {}, formatTime(time).slice(0, -2), " ", behind !== undefined && gapToBest(behind)),
    ]),
  );
  const isCompared = splits[0].behind !== undefined;
  const caption = h("h3", {}, isCompared ? t("Splits, and seconds from the best to beat") : title);
  return h("section", { className: "splits" }, caption, list);
}

/** Gives the splits to a race's best, unless a game with another time is the best by now. */
export function keepSplits(modeId: string, time: number, splits: number[]): void {
  const best = bestOf(modeId);
  if (best?.ranking !== time || best.splits) return;
  records.update((stored) => mergedRecords(stored, { [modeId]: [{ ...best, splits }] }));
}

/** A best from the first release has no splits, nor has one made as the network failed. Its replay may give them. */
export async function recoverSplits(engine: CoreEngine, mode: Pick<Mode, "id" | "race">): Promise<void> {
  const best = bestOf(mode.id);
  if (!mode.race || !best || best.splits) return;
  const bests = await readBests();
  const entry = bests.find(({ standing }) => standing?.contest === mode.id);
  const replay = entry && decodeReplay(entry.bytes);
  if (replay?.kind !== "solo") return;
  const { game, tally } = RecordedGame.from(engine, replay.game);
  game.dispose();
  keepSplits(mode.id, replay.game.result.time, tally.lineTimes);
}
