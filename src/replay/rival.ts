// A solo replay as a run to beat: the game that races it, and which of two runs is the better.

import type { GameOptions } from "../engine/options.ts";
import { rulesIn } from "../engine/rules.ts";
import type { Mode } from "../play/modes.ts";
import type { GameRecording, Result } from "../play/recording.ts";
import type { ClearTally } from "../play/tally.ts";
import { receivedIn } from "./mismatches.ts";
import { playedMode, type Replay, type SoloReplay } from "./replay.ts";

/** How well a run did. A race that was not finished has only its lines. */
export interface RunResult {
  measure: "time" | "lines" | "score";
  amount: number;
}

export type NoRace = "imported" | "battle" | "bilines" | "noEnd" | "garbage";

export function whyNoRace(replay: Replay): NoRace | undefined {
  if (replay.imported) return "imported";
  if (replay.kind !== "solo") return replay.kind;
  const { game } = replay;
  if (rulesIn(game.options).freshStart && !game.options.goal) return "noEnd";
  return receivedIn(game).length > 0 ? "garbage" : undefined;
}

/** Read from the game's options, which playing it has checked, and not from the mode that it claims. */
export function rivalMode(replay: SoloReplay): Mode {
  const { goal, gravity } = replay.game.options;
  const race = goal !== undefined && ("dig" in goal || ("lines" in goal && gravity !== undefined));
  return { id: playedMode(replay), ...(goal && { goal }), race };
}

/** All but the handling. What the run left to its default is named too, so that no setting can change it. */
export function rivalOptions({ options: { handling: _, ...options } }: GameRecording): GameOptions {
  const { kicks, spins } = rulesIn(options);
  return { ...options, gravity: options.gravity, kicks, spins };
}

export function runResult({ race }: Mode, { status, time, score }: Result, tally: ClearTally): RunResult {
  if (!race) return { measure: "score", amount: score };
  if (status === "won") return { measure: "time", amount: time };
  return { measure: "lines", amount: tally.lineTimes.length };
}

/** Positive if `own` is the better, and 0 for a draw. Any finish beats a race that was not finished. */
export function leadOver(own: RunResult, other: RunResult): number {
  if (own.measure !== other.measure) return own.measure === "time" ? Infinity : -Infinity;
  return own.measure === "time" ? other.amount - own.amount : own.amount - other.amount;
}
