// Measurements on 8-bit samples, which know nothing of how they were made.

/** Equal temperament from A3, in hertz. */
export const NOTE_HERTZ = Array.from({ length: 23 }, (_, semitone) => 220 * 2 ** (semitone / 12));

const cents = (hertz, reference) => 1200 * Math.log2(hertz / reference);

export const between = (samples, rate, fromMs, toMs) =>
  samples.subarray(Math.round((fromMs * rate) / 1000), Math.round((toMs * rate) / 1000));

export const peak = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value - 128)), 0);

/** The frequency of a single tone, from its first and last upward crossings. */
export function pitch(samples, rate) {
  const crossings = [];
  for (let at = 1; at < samples.length; at++) {
    const [before, after] = [samples[at - 1] - 127.5, samples[at] - 127.5];
    if (before < 0 && after > 0) crossings.push(at - after / (after - before));
  }
  return (rate * (crossings.length - 1)) / (crossings.at(-1) - crossings[0]);
}

/** How far each note of the scale, half a second each, is from its pitch. */
export const scaleErrors = (samples, rate) =>
  NOTE_HERTZ.map((hertz, note) =>
    Math.abs(cents(pitch(between(samples, rate, 500 * note + 50, 500 * note + 450), rate), hertz)),
  );

/** The amplitude at one frequency in DAC steps, by Goertzel's filter under a Hann window. */
export function amplitudeAt(samples, rate, hertz) {
  const coefficient = 2 * Math.cos((2 * Math.PI * hertz) / rate);
  let last = 0;
  let older = 0;
  for (let at = 0; at < samples.length; at++) {
    const window = 1 - Math.cos((2 * Math.PI * at) / samples.length);
    const next = (samples[at] - 128) * window + coefficient * last - older;
    older = last;
    last = next;
  }
  return (2 * Math.sqrt(last * last + older * older - coefficient * last * older)) / samples.length;
}

/** The sharpest bend in the signal, in DAC steps. A jump of n steps shows as n. */
export function sharpestBend(samples) {
  let sharpest = 0;
  for (let at = 2; at < samples.length; at++) {
    sharpest = Math.max(sharpest, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
  }
  return sharpest;
}

/** The sum of the squares of the signal. */
export const energy = (samples) => samples.reduce((sum, value) => sum + (value - 128) ** 2, 0);

/**
 * The decibels of energy lost through a Butterworth high-pass of the fourth order (24 dB an octave). It is two of
 * the biquads in the W3C's Audio EQ Cookbook.
 */
export function highPassLoss(samples, rate, hertz) {
  const angle = (2 * Math.PI * hertz) / rate;
  let signal = Float64Array.from(samples);
  for (const pole of [Math.PI / 8, (3 * Math.PI) / 8]) {
    const [cosine, alpha] = [Math.cos(angle), Math.sin(angle) * Math.cos(pole)];
    let [x1, x2, y1, y2] = [0, 0, 0, 0];
    signal = signal.map((value) => {
      const x = value - 128;
      const y = (((1 + cosine) / 2) * (x - 2 * x1 + x2) + 2 * cosine * y1 - (1 - alpha) * y2) / (1 + alpha);
      x2 = x1;
      x1 = x;
      y2 = y1;
      y1 = y;
      return y + 128;
    });
  }
  return 10 * Math.log10(energy(samples) / energy(signal));
}
