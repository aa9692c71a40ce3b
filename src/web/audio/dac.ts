// The DAC, on the audio thread: it turns the synthesiser's bytes into the signal.

import { DAC_MIDDLE } from "../../../assembly/spec/sound.ts";
import { type SoundCore, Synthesiser } from "../../engine/synthesiser.ts";
import { Command, commandOf, firstOf, PROCESSOR_NAME, type QuietReport, secondOf } from "./commands.ts";
import { EFFECTS_PARAM, playNewEffects } from "./recent-effects.ts";

// An AudioWorklet's globals, which TypeScript's DOM types leave out.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

/** Long enough that the gaps between a player's moves never put the device to sleep. */
const QUIET_SECONDS = 4;
/** The signal for each of the DAC's values. */
const LADDER = Float32Array.from({ length: 2 * DAC_MIDDLE }, (_, value) => value / DAC_MIDDLE - 1);

export function registerDac(openCore: (module: WebAssembly.Module) => SoundCore): void {
  class Dac extends AudioWorkletProcessor {
    static readonly parameterDescriptors = [{ name: EFFECTS_PARAM, automationRate: "k-rate" }];
    private readonly synthesiser: Synthesiser;
    private commandsSeen = 0;
    private effectsHeard = 0;
    private quietSamples = 0;

    constructor({ processorOptions }: AudioWorkletNodeOptions) {
      super();
      this.synthesiser = new Synthesiser(openCore(processorOptions.module), Math.round(sampleRate));
      this.port.onmessage = (event: MessageEvent<number>) => this.obey(event.data);
    }

    private obey(packed: number): void {
      this.commandsSeen++;
      this.quietSamples = 0;
      const command = commandOf(packed);
      if (command === Command.Play) this.synthesiser.play(firstOf(packed));
      else if (command === Command.Pause) this.synthesiser.pauseMusic(firstOf(packed) === 1);
      else this.synthesiser.setVolumes(firstOf(packed), secondOf(packed));
    }

    process(_inputs: unknown, outputs: Float32Array[][], parameters: Record<string, Float32Array>): boolean {
      const effects = parameters[EFFECTS_PARAM][0] | 0;
      if (effects !== this.effectsHeard) {
        playNewEffects(this.effectsHeard, effects, this.synthesiser);
        this.effectsHeard = effects;
        this.quietSamples = 0;
      }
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
      this.port.postMessage({
        commands: this.commandsSeen,
        effects: this.effectsHeard,
      } satisfies QuietReport);
    }
  }
  registerProcessor(PROCESSOR_NAME, Dac);
}
