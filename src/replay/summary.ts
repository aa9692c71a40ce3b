// What a replay claims, read without playing it. words.ts has the words.

import { Match } from "../play/match.ts";
import { dailyMode, findMode, optionsFor, rankingOf } from "../play/modes.ts";
import type { Result } from "../play/recording.ts";
import { ABSENT, type Contestant, endOf, type WinnerOrDraw } from "../play/round.ts";
import { storedOptions } from "./codec/options.ts";
import {
  type BattleGame,
  type BattleReplay,
  CUSTOM_MODE,
  playedMode,
  type Replay,
  type SoloReplay,
} from "./replay.ts";

interface GameSummary extends Result {
  kind: "game";
  /** A mode's id, "daily", "bilines", or `CUSTOM_MODE` for a game that did not begin as its mode does. */
  mode: string;
  /** Whether it was played against another's run. */
  raced: boolean;
  /** What the game was played for. A race that was not finished has no such figure, and an import no score. */
  knownBy: "time" | "score" | "lines" | "unfinished";
}

export interface BattleSummary extends Pick<BattleReplay, "kind" | "names" | "forfeit"> {
  rounds: number;
  time: number;
  leader: WinnerOrDraw;
  /** The two highest numbers of wins. */
  score: number[];
}

/** Plain data with no English in it, so it can be stored. */
export type Summary = (GameSummary | BattleSummary) & Pick<Replay, "imported">;

/** Replays of one contest compare by merit: the greater is the better. */
export interface ContestMerit {
  contest: string;
  merit: number;
}

/** Whether the game began as its mode always does, so that its result compares with others. */
function isStandard({ mode: id, game: { options } }: SoloReplay): boolean {
  const mode = findMode(id);
  if (!mode || options.board?.length || options.queue || options.hold || options.levelEvery) return false;
  const { rules, combo, chain } = storedOptions(options);
  if (combo || chain || (options.level ?? 1) !== 1) return false;
  const standard = storedOptions({ ...optionsFor(mode, {}), seed: options.seed });
  return (
    JSON.stringify([options.gravity, options.goal, rules]) ===
    JSON.stringify([standard.gravity, standard.goal, standard.rules])
  );
}

function soloSummary(replay: SoloReplay): Summary {
  const { options, result } = replay.game;
  const byTime = result.status === "won" ? "time" : "unfinished";
  if (replay.imported) {
    const isRace = replay.imported.mode === "cheese" || (options.goal && "lines" in options.goal);
    return { kind: "game", ...result, mode: CUSTOM_MODE, raced: false, knownBy: isRace ? byTime : "lines" };
  }
  const id = playedMode(replay);
  const daily = options.goal && dailyMode(options.goal);
  const mode = id === daily?.id ? daily : findMode(id);
  const isNamed = mode && (mode === daily || isStandard({ ...replay, mode: id }));
  const knownBy = mode?.race ? byTime : "score";
  return { kind: "game", ...result, mode: isNamed ? id : CUSTOM_MODE, raced: id !== replay.mode, knownBy };
}

/** How a round sees a recorded game. */
export function contestantOf({ result, exit }: BattleGame): Contestant {
  return exit === "absent" ? ABSENT : { playing: result.status !== "lost" && !exit, time: result.time };
}

/** A round that two players were still playing has none. */
export function roundOutcome(round: readonly BattleGame[]): WinnerOrDraw | undefined {
  return endOf(round.map(contestantOf))?.outcome;
}

/** A round lasts while two of its games run. */
function roundLength(round: readonly BattleGame[]): number {
  return round.map(({ result }) => result.time).sort((a, b) => b - a)[1];
}

function battleSummary({ kind, names, rounds, forfeit, stayed }: BattleReplay): Summary {
  const outcomes = rounds.flatMap((round) => roundOutcome(round) ?? []);
  const match = Match.after(outcomes, names.length);
  const time = rounds.reduce((sum, round) => sum + roundLength(round), 0);
  const score = [...match.wins].sort((a, b) => b - a).slice(0, 2);
  return {
    kind,
    names,
    forfeit,
    rounds: rounds.length,
    time,
    leader: stayed ?? match.leader(forfeit),
    score,
  };
}

export function summaryOf(replay: Replay): Summary {
  if (replay.kind === "bilines")
    return { kind: "game", ...replay.machine.result, mode: replay.kind, raced: false, knownBy: "score" };
  const { imported } = replay;
  return {
    ...(replay.kind === "solo" ? soloSummary(replay) : battleSummary(replay)),
    ...(imported && { imported }),
  };
}

/** An import, a battle, a custom game, a race against a friend and a timed game that was not finished have none. */
export function standingOf(replay: Replay): ContestMerit | undefined {
  if (replay.imported) return undefined;
  if (replay.kind === "bilines") return { contest: replay.kind, merit: replay.machine.result.score };
  if (replay.kind === "battle" || !isStandard(replay)) return undefined;
  const mode = findMode(replay.mode);
  const ranking = mode && rankingOf(mode, replay.game.result);
  return ranking === undefined ? undefined : { contest: replay.mode, merit: mode?.race ? -ranking : ranking };
}
