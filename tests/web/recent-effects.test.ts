import { expect, it } from "vitest";
import { SONG_COUNT } from "../../assembly/spec/song-kinds.ts";
import { Song } from "../../assembly/spec/songs.ts";
import { playNewEffects, withEffect } from "../../src/web/audio/recent-effects.ts";

/** What the audio thread plays, block by block, when each list of songs comes between two blocks. */
function heardOf(bursts) {
  let recent = 0;
  return bursts.map((burst) => {
    const before = recent;
    const heard = [];
    for (const song of burst) recent = withEffect(recent, song);
    playNewEffects(before, Math.fround(recent), { play: (song) => heard.push(song) });
    return heard;
  });
}

it("carries every effect through a 32-bit float, once each and in order", () => {
  const songs = Array.from({ length: SONG_COUNT }, (_, song) => song);
  const bursts = songs.flatMap((song) => [
    [song],
    [],
    [song],
    [song, song],
    [Song.Win, song, Song.Move, Song.Lock],
  ]);
  expect(heardOf(bursts)).toEqual(bursts);
});

it("keeps the last four of a longer burst", () => {
  const last = [Song.Turn, Song.Hold, Song.Quad, Song.Win];
  expect(heardOf([[Song.Move, Song.Move, ...last], [Song.Go]])).toEqual([last, [Song.Go]]);
});
