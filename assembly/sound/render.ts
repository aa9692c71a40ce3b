// What happens once a sample: the voices read the sine table, and their sum goes to the DAC.

import {
  DAC_ADDRESS,
  DAC_MIDDLE,
  MIX,
  SynthField,
  VOICE_BYTES,
  VOICES,
  VOICES_END,
  VoiceField,
} from "../spec/sound";
import { SINE, SINE_SAMPLES } from "../spec/tones";
import { get, setSynth, synth } from "./state";
import { tick } from "./tick";
import { isSounding } from "./voices";

/** A wave of 15 bits times a level of 15 bits, of which the DAC takes the top 7 and the sign. */
const MIX_BITS = 23;
const MIX_OFFSET = (DAC_MIDDLE << MIX_BITS) + (1 << (MIX_BITS - 1));

function mixEach(phase: i32, step: i32, level: i32, slope: i32, samples: i32): void {
  for (let at = 0; at < samples << 2; at += 4) {
    // Holding each entry would add a whine at 63 and 65 times the pitch. A line between them does not.
    const index = phase >>> 26;
    const here = i32(SINE[index]);
    const next = i32(SINE[(index + 1) & (SINE_SAMPLES - 1)]);
    const wave = ((here - DAC_MIDDLE) << 8) + (next - here) * ((phase >>> 18) & 255);
    store<i32>(at, load<i32>(at, MIX) + wave * (level >> 8), MIX);
    phase += step;
    level += slope;
  }
}

/** Looks up each byte in the sine table, 16 entries at a time. A byte past its end gives 0. */
function sineOf(indices: v128): v128 {
  const table = changetype<usize>(SINE);
  const first = i8x16.swizzle(v128.load(table), indices);
  const second = i8x16.swizzle(v128.load(table, 16), i8x16.sub(indices, i8x16.splat(16)));
  const third = i8x16.swizzle(v128.load(table, 32), i8x16.sub(indices, i8x16.splat(32)));
  const fourth = i8x16.swizzle(v128.load(table, 48), i8x16.sub(indices, i8x16.splat(48)));
  return v128.or(v128.or(first, second), v128.or(third, fourth));
}

function ramp(start: i32, step: i32): v128 {
  return i32x4.add(i32x4.splat(start), i32x4.mul(i32x4.splat(step), i32x4(0, 1, 2, 3)));
}

/** The same sums as `mixEach`, four at a time, and so up to three too many. */
function mixFours(phase: i32, step: i32, level: i32, slope: i32, samples: i32): void {
  let phases = ramp(phase, step);
  let levels = ramp(level, slope);
  for (let at = 0; at < samples << 2; at += 16) {
    // Each lane holds two 16-bit halves: this entry and the next, then the weight of each.
    const index = i32x4.shr_u(phases, 26);
    const next = i32x4.shr_u(i32x4.add(phases, i32x4.splat(1 << 26)), 26);
    const entries = sineOf(v128.or(v128.or(index, i32x4.shl(next, 16)), i16x8.splat(0x7f00)));
    const fraction = i32x4.shr_u(i32x4.shl(phases, 6), 24);
    const weights = v128.or(i32x4.sub(i32x4.splat(256), fraction), i32x4.shl(fraction, 16));
    const waves = i32x4.sub(i32x4.dot_i16x8_s(entries, weights), i32x4.splat(DAC_MIDDLE << 8));
    v128.store(at, i32x4.add(v128.load(at, MIX), i32x4.mul(waves, i32x4.shr_s(levels, 8))), MIX);
    phases = i32x4.add(phases, i32x4.splat(step << 2));
    levels = i32x4.add(levels, i32x4.splat(slope << 2));
  }
}

function mixVoice(voice: i32, samples: i32): void {
  const step = get(voice, VoiceField.PhaseStep);
  const slope = get(voice, VoiceField.Slope);
  const phase = step * synth(SynthField.Clock);
  const level = get(voice, VoiceField.Level) - slope * synth(SynthField.TickLeft);
  if (ASC_FEATURE_SIMD) mixFours(phase, step, level, slope, samples);
  else mixEach(phase, step, level, slope, samples);
}

function drainMix(to: i32, samples: i32): void {
  let sample = 0;
  if (ASC_FEATURE_SIMD) {
    for (; sample + 4 <= samples; sample += 4) {
      const sums = i32x4.add(v128.load(sample << 2, MIX), i32x4.splat(MIX_OFFSET));
      const halves = i16x8.narrow_i32x4_s(i32x4.shr_s(sums, MIX_BITS), sums);
      v128.store32_lane(to + sample, i8x16.narrow_i16x8_u(halves, halves), 0);
      v128.store(sample << 2, i32x4.splat(0), MIX);
    }
    v128.store(samples << 2, i32x4.splat(0), MIX);
  }
  for (; sample < samples; sample++) {
    store<u8>(to + sample, (load<i32>(sample << 2, MIX) + MIX_OFFSET) >> MIX_BITS);
    store<i32>(sample << 2, 0, MIX);
  }
}

export function render(count: i32): void {
  for (let done = 0; done < count; ) {
    if (synth(SynthField.TickLeft) === 0) tick();
    const samples = min(count - done, synth(SynthField.TickLeft));
    for (let voice = VOICES; voice < VOICES_END; voice += VOICE_BYTES) {
      if (isSounding(voice)) mixVoice(voice, samples);
    }
    drainMix(DAC_ADDRESS + done, samples);
    setSynth(SynthField.Clock, synth(SynthField.Clock) + samples);
    setSynth(SynthField.TickLeft, synth(SynthField.TickLeft) - samples);
    done += samples;
  }
}
