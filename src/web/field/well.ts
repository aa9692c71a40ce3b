import { Field } from "../../../assembly/spec/game.ts";
import { LOCK_DELAY, VISIBLE_HEIGHT, WIDTH } from "../../../assembly/spec/rules.ts";
import { colourOf } from "../../engine/board-text.ts";
import { shapeBits } from "../../engine/cells.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import type { Glow } from "./glow.ts";
import { type Layout, SHOWN_ROWS } from "./layout.ts";
import { type Look, Sprite, SpriteSheet } from "./sprites.ts";

const CELLS = WIDTH * SHOWN_ROWS;
/** A cell's picture is its sprite, and its glow above that. */
const GLOW_SHIFT = 8;
const UNDRAWN = 0xffff;
/** The rim turns to the danger colour once the stack reaches this row. */
const DANGER_ROW = VISIBLE_HEIGHT - 4;
/** A grounded piece brightens through this many levels as its lock nears. */
const LOCKING_LEVELS = 4;

/** Draws the well, repainting only the cells whose picture has changed. */
export class Well {
  private readonly sprites: SpriteSheet;
  private readonly wanted: Uint16Array = new Uint16Array(CELLS);
  private readonly drawn: Uint16Array = new Uint16Array(CELLS).fill(UNDRAWN);
  private rimColour = "";

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    this.sprites = new SpriteSheet(layout.cell, look);
  }

  draw(state: GameState, marks: readonly Cell[], glow: Glow, now: number): void {
    const { wanted, drawn } = this;
    this.composeStack(state);
    for (let index = 0; index < marks.length; index++)
      this.put(marks[index][0], marks[index][1], Sprite.Mark);
    if (state.playing) this.composePiece(state);
    const lit = glow.isLit(now);
    for (let index = 0; index < CELLS; index++) {
      const level = lit ? glow.levelAt(index, now) : 0;
      const picture = level > 0 ? (wanted[index] & 0xff) | (level << GLOW_SHIFT) : wanted[index];
      if (picture !== drawn[index]) this.paint(index, picture);
    }
    this.paintRim(state.row(DANGER_ROW) === 0 ? this.look.line : this.look.danger);
  }

  private composeStack(state: GameState): void {
    for (let y = 0; y < SHOWN_ROWS; y++) {
      const row = state.row(y);
      const colours = state.colours(y);
      const vacant = y < VISIBLE_HEIGHT ? Sprite.Empty : Sprite.Sky;
      for (let x = 0; x < WIDTH; x++)
        this.wanted[y * WIDTH + x] = (row >> x) & 1 ? Sprite.Tile + colourOf(colours, x) : vacant;
    }
  }

  private composePiece(state: GameState): void {
    const piece = state.field(Field.Piece);
    const shape = shapeBits(piece, state.field(Field.Rotation));
    const x = state.field(Field.X);
    const waited = LOCK_DELAY - state.field(Field.LockWait);
    const level = this.look.still ? 0 : ((waited * LOCKING_LEVELS) / LOCK_DELAY) | 0;
    this.putShape(shape, x, state.ghostY(), Sprite.Ghost + piece);
    this.putShape(shape, x, state.field(Field.Y), (Sprite.Tile + piece + 1) | (level << GLOW_SHIFT));
  }

  private putShape(shape: number, x: number, y: number, picture: number): void {
    for (let bit = 0; bit < 16; bit++)
      if ((shape >> bit) & 1) this.put(x + (bit & 3), y + (bit >> 2), picture);
  }

  private put(x: number, y: number, picture: number): void {
    if (y < SHOWN_ROWS) this.wanted[y * WIDTH + x] = picture;
  }

  private paint(index: number, picture: number): void {
    const { context, look } = this;
    const { cell, wellX } = this.layout;
    const row = (index / WIDTH) | 0;
    const x = wellX + (index % WIDTH) * cell;
    const y = (SHOWN_ROWS - 1 - row) * cell;
    context.fillStyle = look.well;
    if (row < VISIBLE_HEIGHT) context.fillRect(x, y, cell, cell);
    else context.clearRect(x, y, cell, cell);
    this.sprites.draw(context, picture & 0xff, x, y);
    if (picture >> GLOW_SHIFT && row < VISIBLE_HEIGHT) {
      context.fillStyle = look.glows[picture >> GLOW_SHIFT];
      context.fillRect(x, y, cell, cell);
    }
    this.drawn[index] = picture;
  }

  private paintRim(colour: string): void {
    if (colour === this.rimColour) return;
    const { context } = this;
    const { cell, rim, wellX, wellY, height } = this.layout;
    context.fillStyle = colour;
    context.fillRect(wellX - rim, wellY, rim, height);
    context.fillRect(wellX + WIDTH * cell, wellY, rim, height);
    context.fillRect(wellX, height - rim, WIDTH * cell, rim);
    this.rimColour = colour;
  }
}
