import { isMotionReduced } from "../shell/look.ts";
import type { Settings } from "../store/settings.ts";

/** Throws confetti, unless the player has asked for less motion. A celebration is not worth an error. */
export function celebrate(settings: Settings): void {
  if (isMotionReduced(settings)) return;
  import("canvas-confetti")
    .then(({ default: confetti }) =>
      confetti({ particleCount: 90, spread: 80, ticks: 120, shapes: ["square"], origin: { y: 0.65 } }),
    )
    .catch(() => {});
}
