// Which game a move is from, and where in it, as Insights and the puzzles from mistakes both say.

import { t } from "../../language/t.ts";
import { type Replay, roundNumber, roundsOf } from "../../replay/replay.ts";

/** In milliseconds since 1970. An import may be kept long after it was played, or have no date. */
export function playedAt({ date }: Replay, keptAt: number): number {
  return 1000 * date || keptAt;
}

/** What players call each round. None for a game of one round. */
export function roundNumbers(replay: Replay): number[] | undefined {
  const rounds = roundsOf(replay);
  return rounds.length > 1 ? rounds.map((_, index) => roundNumber(replay, index)) : undefined;
}

/** `move` is an index into the review's moves. */
export function momentWords(title: string, roundNumber: number | undefined, move: number): string {
  return roundNumber === undefined
    ? t("{title}, move {move, number} | a game, and a piece played in it", { title, move: move + 1 })
    : t("{title}, round {round, number}, move {move, number}", { title, round: roundNumber, move: move + 1 });
}
