// The score of a match, and each player's rates over its rounds.

import { Field } from "#spec/game.ts";
import type { GameState } from "../engine/game-state.ts";
import { bestOf, type Knockout, type WinnerOrDraw } from "./round.ts";

export const MAX_WINS = 9;

export interface MatchEnd {
  outcome: WinnerOrDraw;
  /** Whether the match was cut short. */
  forfeit: boolean;
}

/** Counts the rounds that each player has won, until one has enough. A drawn round counts for nobody. */
export class Match {
  readonly outcomes: WinnerOrDraw[] = [];
  readonly wins: number[];
  result: MatchEnd | null = null;

  /** A match that nobody has won after `maxRounds` is a draw between two players, and otherwise the leader's. */
  constructor(
    players: number,
    readonly winsNeeded: number = Infinity,
    private readonly maxRounds: number = Infinity,
  ) {
    this.wins = Array(players).fill(0);
  }

  /** The match as it stands after these rounds. */
  static after(outcomes: readonly WinnerOrDraw[], players: number, winsNeeded?: number): Match {
    const match = new Match(players, winsNeeded);
    for (const outcome of outcomes) match.add(outcome);
    return match;
  }

  /** The player with the most wins, leaving out the one who `left`. */
  leader(left?: number): WinnerOrDraw {
    return bestOf(this.wins.map((wins, player) => (player === left ? -1 : wins)));
  }

  add(outcome: WinnerOrDraw): void {
    this.outcomes.push(outcome);
    if (outcome !== "draw" && ++this.wins[outcome] >= this.winsNeeded)
      this.result ??= { outcome, forfeit: false };
    else if (this.outcomes.length >= this.maxRounds)
      this.result ??= { outcome: this.wins.length > 2 ? this.leader() : "draw", forfeit: false };
  }

  /** Ends the match early. If a player `left`, it goes to the one who `stayed`, or the best of the others. */
  stop(left?: number, stayed?: WinnerOrDraw): MatchEnd {
    this.result ??= { outcome: left === undefined ? "draw" : (stayed ?? this.leader(left)), forfeit: true };
    return this.result;
  }
}

export interface TableRow {
  player: number;
  /** From 1. Players who are level share one. */
  rank: number;
  wins: number;
  knockouts: number;
  /** How many players they have outlasted, over all rounds. */
  outlasted: number;
}

/** What a table needs of a round, which may still be in play. */
interface TabledRound {
  entrants: readonly number[];
  knockouts: readonly Knockout[];
}

/** The running table, best first: those who are `ahead`, then by wins, by players outlasted, and by knockouts. */
export function tableOf(
  wins: readonly number[],
  rounds: readonly TabledRound[],
  ahead: readonly number[] = [],
): TableRow[] {
  const rows = wins.map((won, player) => ({ player, rank: 1, wins: won, knockouts: 0, outlasted: 0 }));
  for (const { entrants, knockouts } of rounds) {
    for (const { by } of knockouts) if (by !== null) rows[by].knockouts++;
    for (const player of entrants) {
      const outAt = knockouts.find((out) => out.player === player)?.time ?? Infinity;
      rows[player].outlasted += knockouts.filter(({ time }) => time < outAt).length;
    }
  }
  const order = (a: TableRow, b: TableRow): number => {
    const [first, second] = [ahead.includes(a.player), ahead.includes(b.player)];
    if (first || second) return Number(second) - Number(first);
    return b.wins - a.wins || b.outlasted - a.outlasted || b.knockouts - a.knockouts;
  };
  for (const row of rows) row.rank += rows.filter((other) => order(other, row) < 0).length;
  return rows.sort(order);
}

export interface Effort {
  ms: number;
  pieces: number;
  /** Lines of attack, before cancelling. */
  attack: number;
}

export interface Rates {
  attackPerMinute: number;
  piecesPerSecond: number;
  attackPerPiece: number;
}

export function effortOf(state: GameState): Effort {
  return { ms: state.time, pieces: state.field(Field.Pieces), attack: state.field(Field.Attack) };
}

/** One player's rates over all its rounds. */
export function ratesOf(rounds: readonly Effort[]): Rates {
  const total = (key: keyof Effort): number => rounds.reduce((sum, round) => sum + round[key], 0);
  const per = (amount: number, unit: number): number => (unit > 0 ? amount / unit : 0);
  return {
    attackPerMinute: per(total("attack"), total("ms") / 60_000),
    piecesPerSecond: per(total("pieces"), total("ms") / 1000),
    attackPerPiece: per(total("attack"), total("pieces")),
  };
}
