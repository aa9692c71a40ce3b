/** In the order of `Song`. */
export const SONG_NAMES = [
  "idle",
  "fur-elise",
  "canon",
  "line-clear",
  "start-pause",
  "game-over",
  "silence",
  "lock",
  "move",
  "turn",
  "hold",
  "clear",
  "quad",
  "spin",
  "countdown",
  "go",
  "win",
  "loss",
  "scale",
] as const;

export type SongName = (typeof SONG_NAMES)[number];
