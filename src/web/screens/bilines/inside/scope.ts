import { t } from "../../../../language/t.ts";
import type { Audio } from "../../../audio/audio.ts";
import { h } from "../../../widgets/dom.ts";

/** About 10 ms: two cycles of the lowest note. */
const SHOWN_SAMPLES = 480;
const LEVELS = 256;
const SILENCE = LEVELS / 2;
const TRACE = "#7dffb0";

/** An oscilloscope on the DAC. It triggers on a rising edge, so that a held note stands still. */
export class Oscilloscope {
  readonly element: HTMLCanvasElement = h("canvas", {
    className: "scope",
    width: SHOWN_SAMPLES,
    height: LEVELS,
    role: "img",
    "aria-label": t("The DAC's waveform"),
  });
  private readonly context = this.element.getContext("2d") as CanvasRenderingContext2D;
  private readonly samples = new Uint8Array(2 * SHOWN_SAMPLES).fill(SILENCE);

  show(audio: Audio | undefined): void {
    const { context, samples } = this;
    audio?.readWaveform(samples);
    let start = 1;
    while (start < SHOWN_SAMPLES && !(samples[start - 1] < SILENCE && samples[start] >= SILENCE)) start++;
    context.clearRect(0, 0, SHOWN_SAMPLES, LEVELS);
    context.beginPath();
    for (let x = 0; x < SHOWN_SAMPLES; x++) context.lineTo(x, LEVELS - samples[start + x]);
    context.strokeStyle = TRACE;
    context.lineWidth = 3;
    context.stroke();
  }
}
