import "./meter-overlay.css";
import { h } from "./dom.ts";

const REPORT_MS = 500;

/** Shows the backend, the longest frame of each half second, and the latest input's wait for its frame. */
export class MeterOverlay {
  private readonly element: HTMLElement;
  private startedAt = 0;
  private reportedAt = 0;
  private longestFrame = 0;
  private inputAt = 0;
  private latency = 0;

  constructor(private readonly backend: string) {
    this.element = document.body.appendChild(
      h("div", { className: "meter", "aria-hidden": "true", translate: false }, backend),
    );
  }

  input(stamp: number): void {
    this.inputAt ||= stamp;
  }

  frameStarts(): void {
    this.startedAt = performance.now();
  }

  frameEnds(): void {
    const now = performance.now();
    this.longestFrame = Math.max(this.longestFrame, now - this.startedAt);
    if (this.inputAt > 0) this.latency = now - this.inputAt;
    this.inputAt = 0;
    if (now - this.reportedAt < REPORT_MS) return;
    // Not translated: a readout for developers.
    this.element.textContent = `${this.backend} · frame ${this.longestFrame.toFixed(1)} ms · input ${this.latency.toFixed(1)} ms`;
    this.reportedAt = now;
    this.longestFrame = 0;
  }

  remove(): void {
    this.element.remove();
  }
}
