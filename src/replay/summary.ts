// What a replay claims, in words, for the library and the command line.

import { counted, formatTime } from "../formats/figures.ts";
import { Match } from "../play/match.ts";
import { dailyMode, findMode, optionsFor, rankingOf } from "../play/modes.ts";
import type { Result } from "../play/recording.ts";
import { endOf, type Outcome, type RoundEnd } from "../play/round.ts";
import { contestantOf } from "./attacks.ts";
import { storedOptions } from "./codec/options.ts";
import { type BattleReplay, playedMode, type Replay, type SoloReplay } from "./types.ts";

export interface Summary {
  title: string;
  /** The figure that the game was played for. */
  headline: string;
  detail: string;
}

/** Replays of one contest compare by merit: the greater is the better. */
export interface Standing {
  contest: string;
  merit: number;
}

function figuresOf({ time, score, lines, pieces }: Result, byTime: boolean): Omit<Summary, "title"> {
  const figures = [counted(score, "point"), formatTime(time)];
  const [headline, other] = byTime ? figures.reverse() : figures;
  return { headline, detail: `${counted(lines, "line")}, ${counted(pieces, "piece")}, ${other}` };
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
  const daily = options.goal && dailyMode(options.goal);
  const mode = replay.mode === daily?.id ? daily : findMode(replay.mode);
  const title = mode && (mode === daily || isStandard(replay)) ? mode.title : "Custom game";
  if (mode?.race && result.status !== "won")
    return { ...figuresOf(result, false), title, headline: "Not finished" };
  return { title, ...figuresOf(result, mode?.race ?? false) };
}

type RecordedRound = BattleReplay["rounds"][number];

function roundEnd(round: RecordedRound): RoundEnd | undefined {
  return endOf(round.map(contestantOf));
}

/** A round that two players were still playing has none. */
export function roundOutcome(round: RecordedRound): Outcome | undefined {
  return roundEnd(round)?.outcome;
}

/** A round lasts while two of its games run. */
function roundLength(round: RecordedRound): number {
  return round.map(({ result }) => result.time).sort((a, b) => b - a)[1];
}

function battleHeadline({ names, rounds, forfeit, stayed }: BattleReplay): string {
  const match = Match.after(
    rounds.flatMap((round) => roundOutcome(round) ?? []),
    names.length,
  );
  const leader = stayed ?? match.leader(forfeit);
  const [most, next] = [...match.wins].sort((a, b) => b - a);
  if (forfeit === undefined)
    return leader === "draw" ? `Level at ${most}–${next}` : `${names[leader]} won ${most}–${next}`;
  return leader === "draw" ? `${names[forfeit]} forfeited` : `${names[leader]} won by forfeit`;
}

function battleSummary(replay: BattleReplay): Summary {
  const { names, rounds } = replay;
  const time = rounds.reduce((sum, round) => sum + roundLength(round), 0);
  const players = names.length === 2 ? names.join(" against ") : counted(names.length, "player");
  return {
    title: "Battle",
    headline: battleHeadline(replay),
    detail: `${players}, ${counted(rounds.length, "round")}, ${formatTime(time)}`,
  };
}

export function summaryOf(replay: Replay): Summary {
  if (replay.kind === "solo") {
    const mode = playedMode(replay);
    const summary = soloSummary({ ...replay, mode });
    return mode === replay.mode ? summary : { ...summary, title: `Race: ${summary.title}` };
  }
  if (replay.kind === "battle") return battleSummary(replay);
  return { title: "BiLines", ...figuresOf(replay.machine.result, false) };
}

/** A battle, a custom game, a race against a friend and a timed game that was not finished have none. */
export function standingOf(replay: Replay): Standing | undefined {
  if (replay.kind === "bilines") return { contest: replay.kind, merit: replay.machine.result.score };
  if (replay.kind === "battle" || !isStandard(replay)) return undefined;
  const mode = findMode(replay.mode);
  const ranking = mode && rankingOf(mode, replay.game.result);
  return ranking === undefined ? undefined : { contest: replay.mode, merit: mode?.race ? -ranking : ranking };
}
