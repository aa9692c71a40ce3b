// The splits of a race's best game, against which later games are measured.

import type { CoreEngine } from "../../engine/engine.ts";
import type { Mode } from "../../play/modes.ts";
import { RecordedGame } from "../../play/recorded-game.ts";
import { decodeReplay } from "../../replay/codec/file.ts";
import { bestOf, mergedRecords, records } from "../store/records.ts";
import { readBests } from "../store/replay-library.ts";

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
