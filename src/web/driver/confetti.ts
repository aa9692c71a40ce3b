import confetti from "canvas-confetti";
import { PIECES } from "../../engine/names.ts";
import { h } from "../widgets/dom.ts";

/** It falls in `cover` behind the panel, and leaves with that panel. */
export async function throwConfetti(cover: HTMLElement): Promise<void> {
  const canvas = cover.appendChild(h("canvas", { className: "confetti", "aria-hidden": "true" }));
  const style = getComputedStyle(cover);
  const colors = PIECES.map((piece) => style.getPropertyValue(`--${piece}`).trim());
  const burst = confetti.create(canvas, { resize: true, useWorker: true });
  const fromCorner = (x: number): unknown =>
    burst({
      particleCount: 70,
      angle: 70 + 40 * x,
      spread: 50,
      startVelocity: 65,
      ticks: 160,
      colors,
      shapes: ["square"],
      origin: { x, y: 0.9 },
    });
  await Promise.all([0, 1].map(fromCorner));
  canvas.remove();
}
