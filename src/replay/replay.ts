// What a replay holds, how one is made from recordings, and how its games are reached.

import type { MachineRecording } from "../bilines/recorded-machine.ts";
import { wholeNumber } from "../engine/arguments.ts";
import type { ImportedFile } from "../import/types.ts";
import type { GameRecording } from "../play/recording.ts";
import type { AimChange } from "../play/targets.ts";
import type { ReplayError } from "./codec/error.ts";

/** Where a replay from another game came from. */
export interface Origin extends Pick<ImportedFile, "source" | "mode"> {
  /** Of the player of a solo game. It may be "". A battle has its own `names`. */
  name: string;
  /** The rounds of the original that were refused, and so are not here. They count from 0. */
  leftOut: readonly number[];
}

interface Dated {
  /** When it was recorded, in seconds since 1970. An imported replay has 0 if its file did not say. */
  date: number;
  /** Only a replay from another game has it. Such a replay is never a record, and cannot be raced. */
  imported?: Origin;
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
  /** Of 2 to 32 players. A battle on one device has codes for its seats, such as "@you" and "@bot:casual". */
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

/** A replay as it was opened from a file or a text, Bitfall's own or another game's. */
export interface OpenedReplay {
  /** `replay.imported` tells another game's from ours. */
  replay: Replay;
  /** The replay as a Bitfall file. The same games give the same bytes, however their file was saved. */
  bytes: Uint8Array;
  /** The rounds of another game's file that are not in the replay. They count from 0. */
  refused: { round: number; error: ReplayError }[];
  /** For each round of the replay: its players, in the order in which another game's file has them. */
  order?: number[][];
}

function today(): number {
  return Math.floor(Date.now() / 1000);
}

export function soloReplay(game: GameRecording, mode: string): SoloReplay {
  return { kind: "solo", date: today(), mode, game };
}

export function battleReplay(
  names: BattleReplay["names"],
  rounds: BattleReplay["rounds"],
  forfeit?: number,
): BattleReplay {
  return { kind: "battle", date: today(), names, rounds, ...(forfeit !== undefined && { forfeit }) };
}

export function bilinesReplay(machine: MachineRecording): BilinesReplay {
  return { kind: "bilines", date: today(), machine };
}

/** Its modern games, by round and player. A solo game is one round of one. */
export function roundsOf(replay: Replay): BattleReplay["rounds"] {
  if (replay.kind === "bilines") return [];
  return replay.kind === "solo" ? [[replay.game]] : replay.rounds;
}

/** Of its players. A solo game has one only if it was imported. */
export function namesIn(replay: Replay): readonly string[] {
  if (replay.kind === "battle") return replay.names;
  return replay.imported ? [replay.imported.name] : [];
}

/** What players call the round at `index`: its number from 1, counting the rounds that an import left out. */
export function roundNumber({ imported }: Replay, index: number): number {
  return (imported?.leftOut ?? []).reduce((number, gone) => number + Number(gone < number), index + 1);
}

/** Throws if there is no such round or player. Both count from 0. */
export function gameIn(replay: Replay, round: unknown = 0, player: unknown = 0): GameRecording {
  const rounds = roundsOf(replay);
  const games = rounds[wholeNumber("round", round, 0, rounds.length - 1)];
  return games[wholeNumber("player", player, 0, games.length - 1)];
}

/** The same replay, with each modern game changed in turn. */
export function mapGames(replay: Replay, change: (game: GameRecording) => GameRecording): Replay {
  if (replay.kind === "bilines") return replay;
  if (replay.kind === "solo") return { ...replay, game: change(replay.game) };
  return { ...replay, rounds: replay.rounds.map((round) => round.map(change)) };
}
