// What a note sounds like: its wave, its pitch and its loudness over time.

/** One wave in 64 samples, then the first again, so that each has a next to draw a line to. */
// biome-ignore format: a quarter of the wave a line
export const SINE: StaticArray<u8> = [
  128, 140, 153, 165, 177, 188, 199, 209, 218, 226, 234, 240, 245, 250, 253, 254,
  255, 254, 253, 250, 245, 240, 234, 226, 218, 209, 199, 188, 177, 165, 153, 140,
  128, 116, 103,  91,  79,  68,  57,  47,  38,  30,  22,  16,  11,   6,   3,   2,
    1,   2,   3,   6,  11,  16,  22,  30,  38,  47,  57,  68,  79,  91, 103, 116,
  128,
];

/** Equal temperament, from A3 to G5. */
// biome-ignore format: an octave a line
export const MILLIHERTZ: StaticArray<i32> = [
  220000, 233082, 246942, 261626, 277183, 293665, 311127, 329628, 349228, 369994, 391995, 415305,
  440000, 466164, 493883, 523251, 554365, 587330, 622254, 659255, 698456, 739989, 783991,
];

// biome-ignore format: one instrument a line
const ENVELOPES: StaticArray<u8> = [
  // peak and sustain in DAC steps, then the decay's time constant as a power of two of milliseconds
   48,  20, 9, // LEAD
   30,  14, 9, // SECOND
   28,  12, 9, // BASS
   30,   0, 5, // TICK
   72,   0, 6, // KNOCK
   50,   8, 8, // CHIME
  112, 112, 0, // STEADY
];

/** Loudness is in DAC steps, with this many bits of fraction. */
export const LEVEL_BITS = 16;
/** The loudest that all voices together may be. */
export const FULL_LEVEL = 127 << LEVEL_BITS;
/** A note is let go this long before its end, so that the next starts from silence. */
export const RELEASE_MS = 14;

export function peakOf(instrument: i32): i32 {
  const steps: i32 = ENVELOPES[3 * instrument];
  return steps << LEVEL_BITS;
}

/** A note's loudness a millisecond later. */
export function decayed(instrument: i32, loudness: i32): i32 {
  const sustain: i32 = ENVELOPES[3 * instrument + 1];
  const excess = loudness - (sustain << LEVEL_BITS);
  return excess > 0 ? loudness - (excess >> ENVELOPES[3 * instrument + 2]) : loudness;
}

/** A millisecond's step of a low-pass filter. Two in a row round off every corner that would click. */
export function eased(level: i32, goal: i32): i32 {
  return level + (((goal - level) * 3) >> 3);
}
