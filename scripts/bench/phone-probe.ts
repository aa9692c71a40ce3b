// These run inside the page. Timing and watching are apart, since hooks on drawing would inflate the times.

interface FrameTimes {
  /** For each frame while a game runs: milliseconds of the page's script, input handlers included. */
  script: number[];
  /** Milliseconds between those frames. */
  gaps: number[];
}

interface Drawing {
  /** Frames asked for, and rectangles filled. */
  activity: number;
  drops: number;
  dropsDrawnNextFrame: number;
}

declare global {
  interface Window {
    frameTimes: FrameTimes;
    drawing: Drawing;
  }
}

export function timeFrames(): void {
  const times: FrameTimes = { script: [], gaps: [] };
  window.frameTimes = times;
  let inputMs = 0;
  let inputAt = 0;
  let lastStamp = 0;
  let waiting = false;

  for (const type of ["keydown", "keyup", "pointerdown", "pointerup", "touchstart"]) {
    addEventListener(type, () => (inputAt = performance.now()), true);
    addEventListener(type, () => (inputMs += performance.now() - inputAt));
  }
  new MutationObserver(() => {
    waiting = document.querySelector("[role=dialog], .count span") !== null;
  }).observe(document, { childList: true, subtree: true });

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      const start = performance.now() - inputMs;
      callback(stamp);
      const end = performance.now();
      inputMs = 0;
      if (!waiting && lastStamp > 0 && stamp > lastStamp) {
        times.gaps.push(stamp - lastStamp);
        times.script.push(end - start);
      }
      lastStamp = waiting ? 0 : stamp;
    });
}

export function watchDrawing(): void {
  const drawing: Drawing = { activity: 0, drops: 0, dropsDrawnNextFrame: 0 };
  window.drawing = drawing;
  let dropped = false;

  addEventListener("keydown", ({ code }) => (dropped ||= code === "Space"));
  addEventListener("pointerdown", ({ target }) => {
    dropped ||= (target as HTMLElement).dataset.button === "hardDrop";
  });

  const context = CanvasRenderingContext2D.prototype;
  const { fillRect } = context;
  let previewsDrawn = false;
  context.fillRect = function (this: CanvasRenderingContext2D, x, y, width, height) {
    drawing.activity++;
    // Only the trays are pictures wider than they are tall, and in a Sprint with no hold only a lock redraws them.
    previewsDrawn ||= width > height && this.fillStyle instanceof CanvasPattern;
    fillRect.call(this, x, y, width, height);
  };

  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((stamp) => {
      previewsDrawn = false;
      callback(stamp);
      drawing.activity++;
      if (dropped) drawing.drops++;
      if (dropped && previewsDrawn) drawing.dropsDrawnNextFrame++;
      dropped = false;
    });
}
