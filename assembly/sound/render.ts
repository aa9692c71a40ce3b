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

function mixVoice(voice: i32, samples: i32): void {
  const step = get(voice, VoiceField.PhaseStep);
  const slope = get(voice, VoiceField.Slope);
  let phase = step * synth(SynthField.Clock);
  let level = get(voice, VoiceField.Level) - slope * synth(SynthField.TickLeft);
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

function drainMix(to: i32, samples: i32): void {
  for (let sample = 0; sample < samples; sample++) {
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
