// A few bytes of replay can stand for days of play. So whatever plays a replay walks within these bounds.

import type { Recording } from "../play/recording.ts";
import type { Walk } from "../play/walk.ts";
import { ReplayError } from "./codec/error.ts";
import { MAX_PIECES } from "./codec/limits.ts";

/** A walk rests after this many edges, or this many milliseconds of play. */
export const REST_EDGES = 512;
const REST_MS = 20_000;
/** In a very long replay, rests are further apart in time, so that a snapshot at each takes little memory. */
const MOST_TIMED_RESTS = 2000;

/** The games of one replay share one, so that together they take no more than one game may. */
export class Bounds {
  private readonly restMs: number;
  private locks = 0;

  constructor(recordings: readonly Recording[]) {
    const duration = recordings.reduce((sum, { result }) => sum + result.time, 0);
    this.restMs = Math.max(REST_MS, Math.ceil(duration / MOST_TIMED_RESTS));
  }

  /** Walks to the end, with a stop after each lock and a rest before each short stretch. Throws a `ReplayError`. */
  *stops(walk: Walk): Generator<"lock" | "rest"> {
    const { result, times } = walk.recording;
    try {
      for (let more = true; more; ) {
        yield "rest";
        const time = Math.min(walk.time + this.restMs, result.time);
        const end = walk.played + REST_EDGES;
        while (walk.playTo(time, end, true)) {
          // A replay may claim fewer pieces than it has.
          if (++this.locks > MAX_PIECES) throw new ReplayError("playsTooLong", { limit: MAX_PIECES });
          yield "lock";
        }
        more = walk.playing && (time < result.time || times[walk.played] <= time);
      }
    } catch (error) {
      throw refusedByRules(error);
    }
  }
}

/** Makes a game from a replay's options. Throws a `ReplayError` if the rules refuse them. */
export function startOrRefuse<Game>(start: () => Game): Game {
  try {
    return start();
  } catch (error) {
    throw refusedByRules(error);
  }
}

function refusedByRules(cause: unknown): ReplayError {
  return cause instanceof ReplayError ? cause : new ReplayError("refusedByRules", { cause });
}
