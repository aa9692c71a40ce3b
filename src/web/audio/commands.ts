// What the page and the audio thread tell each other.

import type { Song } from "#spec/songs.ts";

/** Each worklet has its own name, since a context may come to hold both. */
export const WASM_PROCESSOR = "bitfall-dac";
export const TWIN_PROCESSOR = "bitfall-twin-dac";

export type DacCommand =
  | { type: "play"; song: Song }
  | { type: "pause"; paused: boolean }
  | { type: "volumes"; music: number; effects: number };

/** The audio thread's word of a long silence. Its count of commands shows whether one is still on its way. */
export interface QuietReport {
  commands: number;
}
