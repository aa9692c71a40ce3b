// Effects reach the audio thread through an AudioParam, since a message for each would cost more than the
// rest of a key press. The param holds a count, and below it the latest effects, in the 24 bits that a
// 32-bit float keeps exactly.

import type { Song } from "../../../assembly/spec/songs.ts";

export const EFFECTS_PARAM = "effects";

const SONG_BITS = 5;
/** Of a burst between two blocks, so many of the last are heard. */
const KEPT = 4;
const COUNT_SHIFT = KEPT * SONG_BITS;
const COUNT_MASK = 15;

export function withEffect(recent: number, song: Song): number {
  const count = ((recent >> COUNT_SHIFT) + 1) & COUNT_MASK;
  return (count << COUNT_SHIFT) | ((recent << SONG_BITS) & ((1 << COUNT_SHIFT) - 1)) | song;
}

/** Plays the effects that `recent` has gained since it was `heard`, oldest first. */
export function playNewEffects(heard: number, recent: number, player: { play(song: Song): void }): void {
  const added = ((recent >> COUNT_SHIFT) - (heard >> COUNT_SHIFT)) & COUNT_MASK;
  for (let age = Math.min(added, KEPT) - 1; age >= 0; age--)
    player.play((recent >> (age * SONG_BITS)) & ((1 << SONG_BITS) - 1));
}
