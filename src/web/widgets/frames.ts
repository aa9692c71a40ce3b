import type { MeterOverlay } from "./meter-overlay.ts";

/** Calls `draw` once a frame, for as long as it returns true. Requests within a frame merge into one. */
export class FrameLoop {
  private request = 0;

  /** `draw` gets the frame's time in whole milliseconds, on the clock of `event.timeStamp`. */
  constructor(private readonly draw: (now: number) => boolean) {}

  wake(): void {
    this.request ||= requestAnimationFrame(this.onFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.request = 0;
  }

  private readonly onFrame = (stamp: number): void => {
    this.request = 0;
    meter.shown?.frameStarts();
    if (this.draw(Math.round(stamp))) this.wake();
    meter.shown?.frameEnds();
  };
}

/** The overlay that times the frames. Its code loads only when it is wanted. */
export const meter: { shown?: MeterOverlay } = {};
