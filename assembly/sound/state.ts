import { clearBytes } from "../memory/slots";
import { SETUP_ADDRESS } from "../spec/abi";
import { DEFAULT_SAMPLE_RATE, FULL_VOLUME, SOUND_ADDRESS } from "../spec/sound";
import { SynthField } from "../spec/synth-state";

export function synth(field: i32): i32 {
  return load<i32>(SOUND_ADDRESS + (field << 2));
}

export function setSynth(field: i32, value: i32): void {
  store<i32>(SOUND_ADDRESS + (field << 2), value);
}

export function get(voice: i32, field: i32): i32 {
  return load<i32>(voice + (field << 2));
}

export function set(voice: i32, field: i32, value: i32): void {
  store<i32>(voice + (field << 2), value);
}

export function reset(sampleRate: i32): void {
  clearBytes(SOUND_ADDRESS, SETUP_ADDRESS - SOUND_ADDRESS);
  setSynth(SynthField.SampleRate, sampleRate);
  setSynth(SynthField.MusicVolume, FULL_VOLUME);
  setSynth(SynthField.EffectsVolume, FULL_VOLUME);
}

// The optimiser removes this, unless the module's tables have grown into the synthesiser.
if (i32(__heap_base) > SOUND_ADDRESS) unreachable();
reset(DEFAULT_SAMPLE_RATE);
