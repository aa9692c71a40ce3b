import confetti from "canvas-confetti";
import { h } from "../widgets/dom.ts";

const OVER_THE_PAGE = "position:fixed;top:0;left:0;z-index:9;width:100%;height:100%;pointer-events:none";

/** It falls inside `root`, and so leaves with that screen. */
export async function throwConfetti(root: HTMLElement): Promise<void> {
  const canvas = root.appendChild(h("canvas", { className: "confetti", "aria-hidden": "true" }));
  canvas.style.cssText = OVER_THE_PAGE;
  const burst = confetti.create(canvas, { resize: true, useWorker: true });
  await burst({ particleCount: 90, spread: 80, ticks: 120, shapes: ["square"], origin: { y: 0.65 } });
  canvas.remove();
}
