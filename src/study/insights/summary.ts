// What Insights keep of a reviewed game: identifiers and sums, from which every figure follows.

import { hasSeatCodes } from "../../play/names.ts";
import type { GameRecording } from "../../play/recording.ts";
import { CUSTOM_MODE, type Replay } from "../../replay/replay.ts";
import { summaryOf } from "../../replay/summary.ts";
import { mistakeLoss } from "../../search/grade-scale.ts";
import { goalOf } from "../review/turns.ts";
import type { GradedMove, Review } from "../review/types.ts";

export const TOTALS = ["ms", "pieces", "attack", "dug", "accuracy", "keyed", "clean"] as const;

/**
 * Sums over moves. `dug` counts the garbage rows cleared, and `accuracy` is the sum of the moves'. `keyed` counts the
 * pieces whose finesse was judged, and `clean` those of them with no wasted press.
 */
export type Totals = Record<(typeof TOTALS)[number], number>;

/** The ways to sort moves into bands. `from` has the least figure of each band but the first. */
export const BREAKDOWNS = {
  height: { from: [5, 10, 15], of: ({ height }: GradedMove): number => height },
  speed: { from: [300, 500, 1000, 2000], of: ({ ms }: GradedMove): number => ms },
  attack: { from: [1], of: ({ underAttack }: GradedMove): number => Number(underAttack) },
};
export type Breakdown = keyof typeof BREAKDOWNS;

/** `cost` is in mistakes, so that lines of attack and pieces can be added. `worst` is an index into the moves. */
type HabitSums = [cost: number, moves: number, worst: number, worstCost: number];

export interface RoundSummary extends Totals {
  /** Counts from 0. */
  round: number;
  /** For each band in turn, two numbers: its moves, and the sum of their accuracy. */
  bands: Record<Breakdown, number[]>;
  /** By `Habit`. A later coach may not know them all. */
  habits: Record<string, HabitSums>;
}

/**
 * Games of one kind compare with each other. It is a mode's id; "bots" or "rooms" for a battle; "daily" or "custom"
 * with the goal, as in "daily:dig"; or another game's mode, as in "tetrio:versus".
 */
export function kindOf(replay: Replay): string {
  if (replay.imported) return `${replay.imported.source}:${replay.imported.mode}`;
  const summary = summaryOf(replay);
  if (summary.kind === "battle") return hasSeatCodes(summary.names) ? "bots" : "rooms";
  return summary.mode === "daily" || summary.mode === CUSTOM_MODE
    ? `${summary.mode}:${goalOf(replay)}`
    : summary.mode;
}

function bandsOf(moves: readonly GradedMove[], breakdown: Breakdown): number[] {
  const { from, of } = BREAKDOWNS[breakdown];
  const sums: number[] = Array(2 * (from.length + 1)).fill(0);
  for (const move of moves) {
    const band = from.filter((least) => of(move) >= least).length;
    sums[2 * band]++;
    sums[2 * band + 1] += move.accuracy;
  }
  return sums;
}

export function summariseRound(
  { moves, habits, goal, complete }: Pick<Review, "moves" | "habits" | "goal" | "complete">,
  { result }: Pick<GameRecording, "result">,
  round: number,
): RoundSummary {
  const sum = (of: (move: GradedMove) => number): number =>
    moves.reduce((total, move) => total + of(move), 0);
  const costs = habits.map(({ id, loss, moments }): [string, HabitSums] => {
    const worst = moves[moments[0]];
    const keys = worst.finesse?.loss ?? 0;
    const worstLoss = id === "keys" ? keys : worst.loss - keys;
    return [id, [loss / mistakeLoss(goal), moments.length, moments[0], worstLoss / mistakeLoss(goal)]];
  });
  return {
    round,
    ms: complete ? result.time : moves[moves.length - 1].time,
    pieces: moves.length,
    attack: sum(({ attack }) => attack),
    dug: sum(({ dug }) => dug),
    accuracy: sum(({ accuracy }) => accuracy),
    keyed: sum(({ finesse }) => Number(finesse !== null)),
    clean: sum(({ finesse }) => Number(finesse?.wasted === 0)),
    bands: {
      height: bandsOf(moves, "height"),
      attack: bandsOf(moves, "attack"),
      speed: bandsOf(moves, "speed"),
    },
    habits: Object.fromEntries(costs),
  };
}

/** Whether stored data has the shape of a round's summary. */
export function isRoundSummary(data: unknown): boolean {
  const round = data as RoundSummary | undefined;
  const areNumbers = (list: unknown, length: number): boolean =>
    Array.isArray(list) && list.length === length && list.every(Number.isFinite);
  return (
    Number.isInteger(round?.round) &&
    TOTALS.every((total) => Number.isFinite(round?.[total])) &&
    Object.entries(BREAKDOWNS).every(([name, { from }]) =>
      areNumbers(round?.bands?.[name as Breakdown], 2 * (from.length + 1)),
    ) &&
    Object.values(round?.habits ?? [0]).every((sums) => areNumbers(sums, 4))
  );
}
