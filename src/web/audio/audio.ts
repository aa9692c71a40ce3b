// The page's side of sound: DAC → oscilloscope → amplifier → speakers.

import { isMusic } from "../../../assembly/spec/song-kinds.ts";
import { Song } from "../../../assembly/spec/songs.ts";
import { FULL_VOLUME } from "../../../assembly/spec/sound.ts";
import { refuse } from "../../engine/arguments.ts";
import type { CoreEngine } from "../../engine/engine.ts";
import { Command, PROCESSOR_NAME, packCommand, type QuietReport } from "./commands.ts";
import { EFFECTS_PARAM, withEffect } from "./recent-effects.ts";
import twinWorklet from "./twin.worklet.ts?worker&url";
import wasmWorklet from "./wasm.worklet.ts?worker&url";

export interface Audio {
  /** Music loops in place of other music, from its start. An effect plays once over it. */
  play(song: Song): void;
  pauseMusic(): void;
  resumeMusic(): void;
  stopMusic(): void;
  /** Each from 0 to 1. */
  setVolumes(music: number, effects: number): void;
  /** Copies up to 2048 recent DAC values, in which 128 is silence. */
  readWaveform(into: Uint8Array): void;
}

const AMPLIFIER_SECONDS = 0.01;

class WorkletAudio implements Audio {
  private readonly scope: AnalyserNode;
  private readonly amplifier: GainNode;
  private readonly effectsParam: AudioParam;
  private commandsSent = 0;
  private recentEffects = 0;
  private asleep = false;
  private musicVolume = 1;
  private effectsVolume = 1;

  constructor(
    private readonly context: AudioContext,
    private readonly dac: AudioWorkletNode,
  ) {
    this.scope = context.createAnalyser();
    this.amplifier = context.createGain();
    dac.connect(this.scope).connect(this.amplifier).connect(context.destination);
    this.effectsParam = dac.parameters.get(EFFECTS_PARAM) as AudioParam;
    dac.port.onmessage = ({ data }: MessageEvent<QuietReport>) => {
      if (data.commands === this.commandsSent && data.effects === this.recentEffects) this.sleep();
    };
  }

  play(song: Song): void {
    if (isMusic(song)) this.send(packCommand(Command.Play, song), this.musicVolume > 0);
    else if (song === Song.Silence) this.stopMusic();
    else if (song !== Song.Idle && this.effectsVolume > 0) this.playEffect(song);
  }

  pauseMusic(): void {
    this.send(packCommand(Command.Pause, 1), false);
  }

  resumeMusic(): void {
    this.send(packCommand(Command.Pause, 0), this.musicVolume > 0);
  }

  stopMusic(): void {
    this.send(packCommand(Command.Play, Song.Silence), false);
  }

  setVolumes(music: number, effects: number): void {
    if (!(music >= 0 && music <= 1)) refuse("music", "a volume from 0 to 1", music);
    if (!(effects >= 0 && effects <= 1)) refuse("effects", "a volume from 0 to 1", effects);
    this.musicVolume = music;
    this.effectsVolume = effects;
    // The louder of the two gets all 8 bits and the amplifier turns both down, so quiet is not coarse.
    const louder = Math.max(music, effects);
    const scale = louder > 0 ? FULL_VOLUME / louder : 0;
    this.amplifier.gain.setTargetAtTime(louder, this.context.currentTime, AMPLIFIER_SECONDS);
    this.send(
      packCommand(Command.Volumes, Math.round(music * scale), Math.round(effects * scale)),
      music > 0,
    );
  }

  readWaveform(into: Uint8Array): void {
    this.scope.getByteTimeDomainData(into as Uint8Array<ArrayBuffer>);
  }

  private playEffect(song: Song): void {
    this.recentEffects = withEffect(this.recentEffects, song);
    this.effectsParam.value = this.recentEffects;
    this.wake();
  }

  private send(command: number, audible: boolean): void {
    this.commandsSent++;
    this.dac.port.postMessage(command);
    if (audible) this.wake();
  }

  private wake(): void {
    if (!this.asleep) return;
    this.asleep = false;
    this.context.resume();
  }

  /** A suspended context stops its thread, and lets the device power down. */
  private sleep(): void {
    this.asleep = true;
    this.context.suspend();
  }
}

/** Suspends `context` during a long silence, and resumes it for the next sound. */
export async function startAudio(context: AudioContext, engine: CoreEngine): Promise<Audio> {
  if (!context.audioWorklet) {
    throw new Error(
      window.isSecureContext
        ? "sound needs AudioWorklet, which this browser lacks"
        : "sound needs AudioWorklet, which browsers offer only over HTTPS or on localhost",
    );
  }
  const { module } = engine.loaded;
  await context.audioWorklet.addModule(module ? wasmWorklet : twinWorklet);
  const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { module } };
  return new WorkletAudio(context, new AudioWorkletNode(context, PROCESSOR_NAME, options));
}
