// A phone's vibration: a tick for each piece, and more for what matters more.

import { GameEvent } from "#spec/abi.ts";
import { Field } from "#spec/game.ts";
import { Spin } from "#spec/rules.ts";
import type { GameState } from "../../engine/game-state.ts";

// Each is milliseconds on, off, on and so on.
/** By the number of lines that the piece cleared. */
const LOCKS = [[12], [25], [35], [50], [50, 40, 70]];
const SPIN_CLEAR = [30, 30, 30, 30, 50];
const PERFECT_CLEAR = [50, 40, 50, 40, 120];
const GARBAGE = [80];
const END = [250];

/** Chromium has the function on computers too, where nothing vibrates. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** The pattern for the most notable of a call's events. Moves have none, or the phone would never be still. */
export function patternFor(events: number, state: GameState): number[] | undefined {
  if (events & GameEvent.End) return END;
  if (!(events & GameEvent.Lock)) return undefined;
  if (state.field(Field.LockPerfect) !== 0) return PERFECT_CLEAR;
  const lines = state.field(Field.LockLines);
  if (lines > 0 && state.field(Field.LockSpin) !== Spin.None) return SPIN_CLEAR;
  return lines === 0 && state.field(Field.LockRisen) > 0 ? GARBAGE : LOCKS[lines];
}

/** Lets the player feel that vibration is on. */
export function vibrateOnce(): void {
  navigator.vibrate(GARBAGE);
}
