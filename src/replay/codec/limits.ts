// What a replay may hold, and the error for one that cannot be read.

import { formatCount } from "../../formats/figures.ts";

const HOUR = 3_600_000;
const MEBIBYTE = 1 << 20;

export const MAX_FILE_BYTES = 8 * MEBIBYTE;
/** Of any one game. */
export const MAX_DURATION = 24 * HOUR;
/** Of all the games in a replay together. An edge unpacks to eight bytes. */
export const MAX_EDGES = 2_000_000;
/** Of all the games together. Under some rules, pieces lock every millisecond with no edge at all. */
export const MAX_PIECES = 2_000_000;
/** The most that Bitfall puts into a link, which is then about a million characters long. */
export const MAX_LINK_BYTES = 750_000;
export const MAX_ROUNDS = 99;
export const MAX_PLAYERS = 32;
/** By one player in one round. */
export const MAX_AIM_CHANGES = 255;
/** In any one list of tagged fields. */
export const MAX_TAGS = 255;
export const MAX_TEXT_LENGTH = 1024;

export type Fault = "not a replay" | "cut off" | "damaged" | "oversized" | "from a newer Bitfall";

export class ReplayError extends Error {
  constructor(
    readonly fault: Fault,
    detail: string,
  ) {
    super(
      `${fault === "not a replay" ? "this is not a Bitfall replay" : `this replay is ${fault}`}: ${detail}`,
    );
  }
}

/** Returns `amount`, unless it is over `limit`. */
export function within(amount: number, limit: number, unit: string): number {
  if (amount <= limit) return amount;
  throw new ReplayError(
    "oversized",
    `it has ${formatCount(amount)} ${unit}, and the limit is ${formatCount(limit)}`,
  );
}

/** Call it before reading a file, so that a huge one is refused unread. */
export function checkFileSize(bytes: number): void {
  within(bytes, MAX_FILE_BYTES, "bytes");
}

/** Returns a function to call at each lock that is played, as a replay may claim fewer than it has. */
export function lockCounter(): () => void {
  let locks = 0;
  return () => {
    if (++locks > MAX_PIECES)
      throw new ReplayError("oversized", `it plays more than ${formatCount(MAX_PIECES)} pieces`);
  };
}

/** For an error that the engine threw at a recording's options or edges. */
export function refusedByRules(error: unknown): ReplayError {
  if (error instanceof ReplayError) return error;
  return new ReplayError("damaged", `the rules refuse it (${(error as Error).message})`);
}
