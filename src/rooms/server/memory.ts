// How much memory the matches of a server may take, and how much each does.

import type { RefereedMatch } from "./refereed-match.ts";

const MEBIBYTE = 1 << 20;
/** For each room that a server allows. A duel of five rounds takes under half of it. */
const BYTES_PER_ROOM = MEBIBYTE / 2;
/** The longest match of 32 players fits in this. */
const LEAST_BYTES = 128 * MEBIBYTE;
/** New rooms may fill only this share, so that the matches in play have space to go on. */
export const SHARE_FOR_NEW_ROOMS = 0.75;

// What V8 takes for the objects around a game, an attack and a note, rounded up.
const GAME_BYTES = 4096;
const ATTACK_BYTES = 128;
const NOTE_BYTES = 128;

export function memoryBudget(maxRooms: number): number {
  return Math.max(maxRooms * BYTES_PER_ROOM, LEAST_BYTES);
}

export function bytesOf(match: RefereedMatch | undefined): number {
  let bytes = 0;
  for (const { sides, notes } of match?.rounds ?? []) {
    bytes += notes.length * NOTE_BYTES;
    for (const { recorded, attacks } of sides)
      bytes += GAME_BYTES + recorded.edges.byteLength + attacks.length * ATTACK_BYTES;
  }
  return bytes;
}
