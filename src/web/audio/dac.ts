// The DAC, on the audio thread: it turns the synthesiser's bytes into the signal.

import { DAC_MIDDLE } from "#spec/sound.ts";
import { type SoundCore, Synthesiser } from "../../engine/synthesiser.ts";
import type { DacCommand, QuietReport } from "./commands.ts";

// An AudioWorklet's globals, which TypeScript's DOM types leave out.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

/** Long enough that the gaps between a player's moves never put the device to sleep. */
const QUIET_SECONDS = 4;
/** The signal for each of the DAC's values. */
const LADDER = Float32Array.from({ length: 2 * DAC_MIDDLE }, (_, value) => value / DAC_MIDDLE - 1);

export function registerDac(name: string, openCore: (module: WebAssembly.Module) => SoundCore): void {
  class Dac extends AudioWorkletProcessor {
    private readonly synthesiser: Synthesiser;
    private commandsSeen = 0;
    private quietSamples = 0;

    constructor({ processorOptions }: AudioWorkletNodeOptions) {
      super();
      this.synthesiser = new Synthesiser(openCore(processorOptions.module), Math.round(sampleRate));
      this.port.onmessage = (event: MessageEvent<DacCommand>) => this.obey(event.data);
    }

    private obey(command: DacCommand): void {
      this.commandsSeen++;
      this.quietSamples = 0;
      if (command.type === "play") this.synthesiser.play(command.song);
      else if (command.type === "pause") this.synthesiser.pauseMusic(command.paused);
      else this.synthesiser.setVolumes(command.music, command.effects);
    }

    process(_inputs: unknown, outputs: Float32Array[][]): boolean {
      const signal = outputs[0][0];
      if (this.synthesiser.busy) this.convert(signal);
      else this.keepQuiet(signal);
      return true;
    }

    private convert(signal: Float32Array): void {
      this.synthesiser.render(signal.length);
      const { dac } = this.synthesiser;
      for (let at = 0; at < signal.length; at++) signal[at] = LADDER[dac[at]];
    }

    private keepQuiet(signal: Float32Array): void {
      signal.fill(0);
      this.quietSamples += signal.length;
      if (this.quietSamples < QUIET_SECONDS * sampleRate) return;
      this.quietSamples = 0;
      this.port.postMessage({ commands: this.commandsSeen } satisfies QuietReport);
    }
  }
  registerProcessor(name, Dac);
}
