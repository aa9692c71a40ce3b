// How many songs there are, and which are music.

// In the enum's own file, these would make the bundler keep the whole enum in the page's first download.
import { Song } from "./songs";

export const SONG_COUNT = Song.Scale + 1;

export function isMusic(song: i32): boolean {
  return song === Song.FurElise || song === Song.Canon;
}
