// What a replay may hold.

import { type Noun, ReplayError } from "./error.ts";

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
/** Rounds of another game's file that its replay lists as refused. */
export const MAX_LEFT_OUT = 255;
export const MAX_PLAYERS = 32;
/** By one player in one round. */
export const MAX_AIM_CHANGES = 255;
/** In any one list of tagged fields. */
export const MAX_TAGS = 255;
export const MAX_TEXT_LENGTH = 1024;

/** Returns `amount`, unless it is over `limit`. */
export function within(amount: number, limit: number, noun: Noun): number {
  if (amount <= limit) return amount;
  throw new ReplayError("overLimit", { amount, limit, noun });
}

/** Call it before reading a file, so that a huge one is refused unread. */
export function checkFileSize(bytes: number): void {
  within(bytes, MAX_FILE_BYTES, "bytes");
}
