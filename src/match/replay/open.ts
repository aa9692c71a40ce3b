// Tracks from recordings whose options and edges nothing has vouched for yet.

import type { CoreEngine } from "../../engine/engine.ts";
import { ReplayError } from "../../formats/replay/limits.ts";
import type { GameRecording, StoredRecording } from "../../formats/replay/types.ts";
import { GameRunner, type Runner } from "./runner.ts";
import { Track } from "./track.ts";

/** Dispose of the track's `runner.subject` when done with it. */
export function openTrack<R extends Runner>(recording: StoredRecording, start: () => R): Track<R> {
  let runner: R | undefined;
  try {
    runner = start();
    return new Track(runner, recording);
  } catch (error) {
    runner?.subject.dispose();
    throw new ReplayError("damaged", `the rules refuse it (${(error as Error).message})`);
  }
}

export function openGameTrack(engine: CoreEngine, recording: GameRecording): Track<GameRunner> {
  return openTrack(recording, () => new GameRunner(engine, recording.options));
}
