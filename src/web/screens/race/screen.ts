// `#/race/<replay>` races the run in a "beat my run" link. `<replay>` is as in the viewer's route.

import { ReplayError } from "../../../replay/codec/limits.ts";
import { replayToText } from "../../../replay/codec/link.ts";
import { whyNoRace } from "../../../replay/rival.ts";
import type { SoloReplay } from "../../../replay/types.ts";
import { BadAddress } from "../../shell/failure.ts";
import { type LoadedReplay, loadReplay } from "../../shell/replay-loading.ts";
import { replayAt } from "../../shell/replay-opening.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { checkRaceLength } from "../../solo/race-link.ts";
import { listen } from "../../widgets/dom.ts";
import { sentenceOf } from "../../widgets/format.ts";
import { playRace } from "./race.ts";

/** A run counts for what it plays to, so one that claims anything else is refused. */
async function loadRun(shell: Shell, path: string[], signal: AbortSignal): Promise<LoadedReplay> {
  const bytes = await replayAt(path);
  checkRaceLength(replayToText(bytes));
  const loaded = await loadReplay(shell, bytes, signal, "#/");
  const [mismatch] = loaded.mismatches;
  const reason = mismatch ? `it does not verify: ${mismatch}` : whyNoRace(loaded.replay);
  if (!reason) return loaded;
  loaded.dispose();
  throw new BadAddress(`This run cannot be raced, because ${reason}.`);
}

function explain(error: ReplayError): string {
  const isBroken = error.fault === "cut off" || error.fault === "damaged" || error.fault === "not a replay";
  const advice = isBroken ? " Ask the sender for the link again, and copy all of it." : "";
  return `This race link cannot be used. ${sentenceOf(error)}${advice}`;
}

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  // The router can unmount only a screen that has finished mounting.
  const left = new AbortController();
  const stopWatching = listen(window, "hashchange", () => left.abort());
  try {
    const { replay, bytes, rounds, dispose } = await loadRun(shell, path, left.signal);
    const leave = await playRace(shell, replay as SoloReplay, bytes, rounds[0][0]);
    return () => {
      leave();
      dispose();
    };
  } catch (error) {
    if (left.signal.aborted) return undefined;
    throw error instanceof ReplayError ? new BadAddress(explain(error)) : error;
  } finally {
    stopWatching();
  }
}
