// What a replay holds.

import type { MachineRecording } from "../bilines/recorded-machine.ts";
import type { GameRecording } from "../play/recording.ts";
import type { AimChange } from "../play/targets.ts";

interface Dated {
  /** When it was recorded, in seconds since 1970. */
  date: number;
}

/** The mode of a game that a program recorded. It is never a best, so it may receive any attacks. */
export const CUSTOM_MODE = "custom";

/** Comes before the mode of a game that was played against another's run. */
export const RACE_PREFIX = "race:";

/** The mode by whose rules the game was played, raced or not. */
export function playedMode({ mode }: SoloReplay): string {
  return mode.startsWith(RACE_PREFIX) ? mode.slice(RACE_PREFIX.length) : mode;
}

export interface SoloReplay extends Dated {
  kind: "solo";
  /** A mode's id, or `CUSTOM_MODE`. Either may follow `RACE_PREFIX`. */
  mode: string;
  game: GameRecording;
}

/** One player's part in a round. */
export interface BattleGame extends GameRecording {
  /** The player left where the game stops, or took no part in the round. */
  exit?: "left" | "absent";
  /** In order of time. Until the first, the player aims at random. */
  aims?: readonly AimChange[];
}

export interface BattleReplay extends Dated {
  kind: "battle";
  /** Of 2 to 32 players. */
  names: readonly string[];
  /** Each round has one game for each name, in the same order. */
  rounds: readonly (readonly BattleGame[])[];
  /** The player who left, and so lost. */
  forfeit?: number;
  /** Of more than two players, the only one who was still there after the forfeit, and so won. */
  stayed?: number;
}

export interface BilinesReplay extends Dated {
  kind: "bilines";
  machine: MachineRecording;
}

export type Replay = SoloReplay | BattleReplay | BilinesReplay;
