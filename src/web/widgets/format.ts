import { formatCount, formatTime } from "../../formats/figures.ts";

export { counted, formatClock, formatCount, formatTime } from "../../formats/figures.ts";

/** A record: a time for a race, otherwise points. */
export function formatRanking(race: boolean, ranking: number): string {
  return race ? formatTime(ranking) : formatCount(ranking);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function capitalised(text: string): string {
  return text.replace(/^./, (first) => first.toUpperCase());
}

/** An error's message, as a sentence. One that is translated has its own capital and full stop already. */
export function sentenceOf(error: unknown): string {
  return capitalised(messageOf(error)).replace(/[^.!?。！？]$/, "$&.");
}
