// The music and confetti with which a game starts and ends.

import { Song } from "#spec/songs.ts";
import { isMotionReduced } from "../field/look.ts";
import type { Shell } from "../shell/shell.ts";

/** Throws confetti, unless the player has asked for less motion. A celebration is not worth an error. */
export async function celebrate({ root, settings }: Shell): Promise<void> {
  if (isMotionReduced(settings.current)) return;
  (await import("./confetti.ts").catch(() => undefined))?.throwConfetti(root);
}

/** Plays the player's choice of music. After a retry, it goes on from where it was. */
export function startMusic({ sound, settings }: Shell): void {
  sound.continueMusic(settings.current.song === "canon" ? Song.CanonBand : Song.FurEliseBand);
}

/** The music makes way, and waits for the next game. */
export function playEnding({ sound }: Shell, won: boolean): void {
  sound.pauseMusic();
  sound.play(won ? Song.Win : Song.Loss);
}
