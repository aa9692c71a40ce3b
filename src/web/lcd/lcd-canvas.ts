// The glass of the LCD: dots with gaps between them, which cast a shadow on the backlight and take a
// moment to turn. It shows what the controller scans out, and knows nothing of the game.

import { FRAME_BYTES, LINE_BYTES, PANEL_HEIGHT, PANEL_WIDTH, scanOut } from "../../bilines/lcd/scan-out.ts";
import type { Sed1330 } from "../../bilines/lcd/sed1330.ts";
import { t } from "../../language/t.ts";
import "./lcd.css";

const INK = [0x14, 0x24, 0x1c];
// Opacities of the ink, out of 255. A dot that is off still shows faintly.
const OFF = 12;
const ON = 240;
const TURN_ON_MS = 25;
const TURN_OFF_MS = 90;
const FRAME_MS = 16;
const SHADOW_OPACITY = 0.16;
const GAP_OPACITY = 0.4;
/** In canvas pixels a dot. Gaps need three. */
const LARGEST_SCALE = 4;
const SMALLEST_GAPPED_SCALE = 3;
/** In CSS pixels. Gaps between smaller dots cannot be seen, so a phone is spared a large canvas. */
const SMALLEST_GAPPED_DOT = 1.5;

function contextOf(canvas: HTMLCanvasElement, width: number, height: number): CanvasRenderingContext2D {
  canvas.width = width;
  canvas.height = height;
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

function gapPattern(scale: number): CanvasPattern | null {
  if (scale < SMALLEST_GAPPED_SCALE) return null;
  const tile = contextOf(document.createElement("canvas"), scale, scale);
  tile.fillRect(scale - 1, 0, 1, scale);
  tile.fillRect(0, scale - 1, scale, 1);
  return tile.createPattern(tile.canvas, "repeat");
}

export class LcdCanvas {
  /** Give it a width, and its height follows. */
  readonly element: HTMLCanvasElement = document.createElement("canvas");
  private readonly context = contextOf(this.element, PANEL_WIDTH, PANEL_HEIGHT);
  private readonly dots = contextOf(document.createElement("canvas"), PANEL_WIDTH, PANEL_HEIGHT);
  private readonly image = this.dots.createImageData(PANEL_WIDTH, PANEL_HEIGHT);
  private readonly frame = new Uint8Array(FRAME_BYTES);
  /** For each byte of the frame, what its eight dots have finished turning to, or −1 while they turn. */
  private readonly settled = new Int16Array(FRAME_BYTES).fill(-1);
  private readonly resizes = new ResizeObserver(() => this.fit());
  private scale = 1;
  private gaps: CanvasPattern | null = null;
  private source: Sed1330 | undefined = undefined;
  private changes = 0;
  private turning = false;
  private drawnAt = 0;

  constructor() {
    this.element.className = "lcd";
    this.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", t("The BiLines LCD"));
    for (let at = 0; at < this.image.data.length; at += 4) this.image.data.set(INK, at);
    this.resizes.observe(this.element);
    // A phone that is short of memory may empty a canvas.
    for (const { canvas } of [this.dots, this.context])
      canvas.addEventListener("contextrestored", () => this.restore());
  }

  /**
   * Draws what has changed. With the frame's time, dots take a moment to turn: call again next frame while
   * it returns true. Without, they turn at once.
   */
  draw(lcd: Sed1330, now?: number): boolean {
    const changed = lcd !== this.source || lcd.changes !== this.changes;
    if (!changed && !this.turning) return false;
    if (changed) scanOut(lcd, this.frame);
    let ms = TURN_OFF_MS;
    if (now !== undefined && this.source) ms = this.turning ? Math.max(1, now - this.drawnAt) : FRAME_MS;
    this.source = lcd;
    this.changes = lcd.changes;
    this.drawnAt = now ?? 0;
    this.turnDots(ms);
    return this.turning;
  }

  dispose(): void {
    this.resizes.disconnect();
  }

  private turnDots(ms: number): void {
    const darken = Math.ceil(((ON - OFF) * ms) / TURN_ON_MS);
    const lighten = Math.ceil(((ON - OFF) * ms) / TURN_OFF_MS);
    const { frame, settled } = this;
    const { data } = this.image;
    let left = LINE_BYTES;
    let right = 0;
    let top = PANEL_HEIGHT;
    let bottom = 0;
    this.turning = false;
    for (let byte = 0; byte < FRAME_BYTES; byte++) {
      if (settled[byte] === frame[byte]) continue;
      settled[byte] = frame[byte];
      for (let dot = 0; dot < 8; dot++) {
        const alpha = 4 * (8 * byte + dot) + 3;
        const lit = (frame[byte] << dot) & 0x80;
        data[alpha] = lit ? Math.min(ON, data[alpha] + darken) : Math.max(OFF, data[alpha] - lighten);
        if (data[alpha] !== (lit ? ON : OFF)) settled[byte] = -1;
      }
      if (settled[byte] < 0) this.turning = true;
      left = Math.min(left, byte % LINE_BYTES);
      right = Math.max(right, (byte % LINE_BYTES) + 1);
      bottom = Math.floor(byte / LINE_BYTES) + 1;
      top = Math.min(top, bottom - 1);
    }
    if (bottom === 0) return;
    this.dots.putImageData(this.image, 0, 0, 8 * left, top, 8 * (right - left), bottom - top);
    // One dot more, for the shadow.
    this.paint(8 * left, top, 8 * (right - left) + 1, bottom - top + 1);
  }

  /** Takes a rectangle of dots. */
  private paint(x: number, y: number, width: number, height: number): void {
    const { context, scale, gaps } = this;
    const { width: fullWidth, height: fullHeight } = this.element;
    context.save();
    context.beginPath();
    context.rect(x * scale, y * scale, width * scale, height * scale);
    context.clip();
    context.clearRect(0, 0, fullWidth, fullHeight);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.dots.canvas, 0, 0, fullWidth, fullHeight);
    if (gaps) {
      context.globalCompositeOperation = "destination-out";
      context.globalAlpha = GAP_OPACITY;
      context.fillStyle = gaps;
      context.fillRect(0, 0, fullWidth, fullHeight);
    }
    context.globalCompositeOperation = "destination-over";
    context.globalAlpha = SHADOW_OPACITY;
    const offset = Math.ceil(scale * 0.6);
    context.drawImage(this.dots.canvas, offset, offset, fullWidth, fullHeight);
    context.restore();
  }

  private restore(): void {
    this.dots.putImageData(this.image, 0, 0);
    this.paint(0, 0, PANEL_WIDTH, PANEL_HEIGHT);
  }

  /** Every dot gets the same whole number of canvas pixels, and the browser scales the result down. */
  private fit(): void {
    const dot = this.element.clientWidth / PANEL_WIDTH;
    const largest = dot < SMALLEST_GAPPED_DOT ? SMALLEST_GAPPED_SCALE - 1 : LARGEST_SCALE;
    const scale = Math.max(1, Math.min(Math.ceil(dot * devicePixelRatio), largest));
    if (scale === this.scale) return;
    this.scale = scale;
    this.gaps = gapPattern(scale);
    this.element.width = PANEL_WIDTH * scale;
    this.element.height = PANEL_HEIGHT * scale;
    this.paint(0, 0, PANEL_WIDTH, PANEL_HEIGHT);
  }
}
