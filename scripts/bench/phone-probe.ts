// Runs inside the page, where it times frames and follows each input to the frame that draws it.

export interface Probe {
  /** For each frame: milliseconds of the page's script, input handlers included. */
  script: number[];
  /** Milliseconds between frames while a game runs. */
  gaps: number[];
  frames: number;
  draws: number;
  drops: number;
  dropsDrawnNextFrame: number;
}

declare global {
  interface Window {
    probe: Probe;
  }
}

export function installProbe(): void {
  const probe: Probe = {
    script: [],
    gaps: [],
    frames: 0,
    draws: 0,
    drops: 0,
    dropsDrawnNextFrame: 0,
  };
  window.probe = probe;
  Math.random = () => 0.5;
  let inputMs = 0;
  let inputAt = 0;
  let dropped = false;
  let lastStamp = 0;

  for (const type of ["keydown", "keyup", "pointerdown", "pointerup"]) {
    addEventListener(
      type,
      (event) => {
        const isDrop =
          (event as KeyboardEvent).code === "Space" ||
          (event.target as HTMLElement).dataset.button === "hardDrop";
        if (isDrop && type.endsWith("down") && !document.querySelector("[role=dialog], .count span"))
          dropped = true;
        inputAt = performance.now();
      },
      true,
    );
    addEventListener(type, () => {
      inputMs += performance.now() - inputAt;
    });
  }

  const context = CanvasRenderingContext2D.prototype;
  const { drawImage } = context;
  context.drawImage = function (this: CanvasRenderingContext2D, ...given: unknown[]) {
    probe.draws++;
    Reflect.apply(drawImage, this, given);
  };

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      const { draws } = probe;
      const start = performance.now() - inputMs;
      callback(stamp);
      const end = performance.now();
      inputMs = 0;
      probe.frames++;
      if (dropped) probe.drops++;
      if (dropped && probe.draws > draws) probe.dropsDrawnNextFrame++;
      dropped = false;
      const running = !document.querySelector("[role=dialog], .count span");
      if (running && lastStamp > 0 && stamp > lastStamp) {
        probe.gaps.push(stamp - lastStamp);
        probe.script.push(end - start);
      }
      lastStamp = running ? stamp : 0;
    });
}
