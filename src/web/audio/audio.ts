// The page's side of sound: DAC → oscilloscope → amplifier → speakers.

import { Song } from "#spec/songs.ts";
import { FULL_VOLUME, isMusic } from "#spec/sound.ts";
import { refuse } from "../../engine/arguments.ts";
import { listen } from "../widgets/dom.ts";
import { type DacCommand, type QuietReport, TWIN_PROCESSOR, WASM_PROCESSOR } from "./commands.ts";
import twinWorklet from "./twin.worklet.ts?worker&url";
import wasmWorklet from "./wasm.worklet.ts?worker&url";

const AMPLIFIER_SECONDS = 0.01;

export class Audio {
  private readonly scope: AnalyserNode;
  private readonly amplifier: GainNode;
  private commandsSent = 0;
  private asleep = false;
  private musicVolume = 1;
  private effectsVolume = 1;

  constructor(
    private readonly context: AudioContext,
    private readonly dac: AudioWorkletNode,
    onCrash: () => void,
  ) {
    this.scope = context.createAnalyser();
    this.amplifier = context.createGain();
    dac.connect(this.scope).connect(this.amplifier).connect(context.destination);
    dac.port.onmessage = ({ data }: MessageEvent<QuietReport>) => {
      if (data.commands === this.commandsSent) this.sleep();
    };
    const stopThawing = thawOnReturn(context);
    dac.onprocessorerror = () => {
      stopThawing();
      this.amplifier.disconnect();
      onCrash();
    };
  }

  /** Music loops in place of other music, from its start. An effect plays once over it. */
  play(song: Song): void {
    if (isMusic(song)) this.send({ type: "play", song }, this.musicVolume > 0);
    else if (song === Song.Silence) this.stopMusic();
    else if (song !== Song.Idle && this.effectsVolume > 0) this.send({ type: "play", song }, true);
  }

  pauseMusic(): void {
    this.send({ type: "pause", paused: true }, false);
  }

  resumeMusic(): void {
    this.send({ type: "pause", paused: false }, this.musicVolume > 0);
  }

  stopMusic(): void {
    this.send({ type: "play", song: Song.Silence }, false);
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
      { type: "volumes", music: Math.round(music * scale), effects: Math.round(effects * scale) },
      music > 0,
    );
  }

  /** Copies up to 2048 recent DAC values, in which 128 is silence. */
  readWaveform(into: Uint8Array): void {
    this.scope.getByteTimeDomainData(into as Uint8Array<ArrayBuffer>);
  }

  private send(command: DacCommand, audible: boolean): void {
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

/**
 * Plays the core's `module`, or the twin if given none. Suspends `context` during a long silence, and resumes
 * it for the next sound. After `onCrash`, it is silent for good.
 */
export async function startAudio(
  context: AudioContext,
  module: WebAssembly.Module | undefined,
  onCrash: () => void,
): Promise<Audio> {
  await context.audioWorklet.addModule(module ? wasmWorklet : twinWorklet);
  const options = { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { module } };
  const dac = new AudioWorkletNode(context, module ? WASM_PROCESSOR : TWIN_PROCESSOR, options);
  return new Audio(context, dac, onCrash);
}

/** Many blocks of sound long, so that a healthy clock has always moved. */
const WATCH_MS = 300;

/**
 * Back from another app, iOS may leave a context interrupted, or "running" with its clock at a standstill
 * (WebKit bug 263627). Suspending and resuming it mends both. Returns the function that stops watching.
 */
function thawOnReturn(context: AudioContext): () => void {
  return listen(document, "visibilitychange", () => {
    const before = context.currentTime;
    setTimeout(() => {
      if (document.hidden || context.state === "suspended" || context.currentTime > before) return;
      // If either is refused, the next key or tap resumes it.
      context
        .suspend()
        .then(() => context.resume())
        .catch(() => {});
    }, WATCH_MS);
  });
}
