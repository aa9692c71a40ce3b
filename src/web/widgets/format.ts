import { formatCount, formatTime } from "../../formats/figures.ts";

export { counted, formatClock, formatCount, formatTime } from "../../formats/figures.ts";

/** A record: a time for a race, otherwise points. */
export function formatRanking(race: boolean, ranking: number): string {
  return race ? formatTime(ranking) : formatCount(ranking);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
