// Every cell that can be drawn, for a size and a look.

import { PIECE_COUNT } from "#spec/pieces.ts";
import type { Look } from "./look.ts";

/** Add a colour to `Tile`, and a piece to `Ghost`. Colour 0 is garbage, and the rest are a piece plus 1. */
export enum Sprite {
  Empty = 0,
  Mark = 1,
  Tile = 2,
  Ghost = 10,
}
export const SPRITE_COUNT = Sprite.Ghost + PIECE_COUNT;

/** By colour: the lit dots of a 3×3 grid, so that no two pieces differ by colour alone. */
const PATTERNS = [0o000, 0o222, 0o757, 0o722, 0o124, 0o505, 0o070, 0o020];

/** Our tile is a square with two opposite corners cut, like a chip. */
function traceChip(context: CanvasRenderingContext2D, size: number, inset: number): void {
  const far = size - inset;
  const cut = Math.round(size * 0.2);
  context.beginPath();
  context.moveTo(inset + cut, inset);
  context.lineTo(far, inset);
  context.lineTo(far, far - cut);
  context.lineTo(far - cut, far);
  context.lineTo(inset, far);
  context.lineTo(inset, inset + cut);
  context.closePath();
}

function paintTile(context: CanvasRenderingContext2D, size: number, colour: number, look: Look): void {
  traceChip(context, size, Math.ceil(size / 28));
  context.fillStyle = look.tiles[colour];
  context.fill();
  context.clip();
  context.fillStyle = "rgba(0,0,0,.16)";
  context.fillRect(0, Math.round(size * 0.8), size, size);
  const dot = Math.max(1, Math.round(size / 6));
  if (look.patterns) {
    const start = Math.round((size - 3 * dot) / 2);
    context.fillStyle = "rgba(0,0,0,.7)";
    for (let bit = 0; bit < 9; bit++) {
      if ((PATTERNS[colour] >> (8 - bit)) & 1)
        context.fillRect(start + (bit % 3) * dot, start + Math.floor(bit / 3) * dot, dot, dot);
    }
  } else if (colour > 0) {
    context.fillStyle = "rgba(255,255,255,.6)";
    context.fillRect(size - 2 * dot, dot, dot, dot);
  }
  if (look.contrast) outline(context, size, look.text, 1);
}

function outline(
  context: CanvasRenderingContext2D,
  size: number,
  colour: string,
  alpha: number,
  thinness = 14,
): void {
  const width = Math.max(1, Math.round(size / thinness));
  traceChip(context, size, Math.ceil(size / 28) + width / 2);
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.globalAlpha = alpha;
  context.stroke();
}

export function paintSprite(
  context: CanvasRenderingContext2D,
  size: number,
  sprite: number,
  look: Look,
): void {
  if (sprite === Sprite.Mark) {
    // No grey in it, so that it cannot be taken for garbage, and bolder than any ghost.
    outline(context, size, look.text, 1, 8);
    context.fillStyle = look.accent;
    context.fillRect(size * 0.35, size * 0.35, size * 0.3, size * 0.3);
  } else if (sprite >= Sprite.Ghost) {
    const colour = look.tiles[sprite - Sprite.Ghost + 1];
    outline(context, size, look.contrast ? look.text : colour, 0.85);
    context.fillStyle = colour;
    context.globalAlpha = 0.14;
    context.fill();
  } else if (sprite >= Sprite.Tile) {
    paintTile(context, size, sprite - Sprite.Tile, look);
  }
}
