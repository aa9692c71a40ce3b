import { Field } from "../../../assembly/spec/game.ts";
import { NO_PIECE } from "../../../assembly/spec/pieces.ts";
import { PREVIEWS, VISIBLE_HEIGHT } from "../../../assembly/spec/rules.ts";
import { shapeBits } from "../../engine/cells.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Layout } from "./layout.ts";
import { type Look, Sprite, SpriteSheet } from "./sprites.ts";

/** In cells. style/field.css places the labels by the same figures. */
const TRAY_HEIGHT = 2.2;
const BAR_TOP = 2.45;
const BAR_HEIGHT = 0.4;
const BAR_SEGMENTS = 10;

/** Draws what stands beside the well: hold, previews, the lines-sent bar and the incoming meter. */
export class Trays {
  private readonly sprites: SpriteSheet;
  private readonly trayHeight: number;
  /** What each part showed when it was last drawn. */
  private hold = -1;
  private previews = -1;
  private sending = -1;
  private incoming = -1;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    this.sprites = new SpriteSheet(layout.previewCell, look);
    this.trayHeight = Math.round(layout.cell * TRAY_HEIGHT);
  }

  draw(state: GameState, sending: number): void {
    this.drawIncoming(
      Math.min(state.incoming(), VISIBLE_HEIGHT),
      Math.min(state.incomingReady(), VISIBLE_HEIGHT),
    );
    if (this.layout.side === 0) return;
    this.drawHold(state.field(Field.Hold), state.field(Field.HoldUsed));
    this.drawPreviews(state);
    this.drawSending(sending);
  }

  private drawHold(piece: number, used: number): void {
    const shown = 2 * (piece - NO_PIECE) + used;
    if (shown === this.hold) return;
    this.hold = shown;
    this.drawTray(0, this.layout.wellY, piece, used ? 0 : piece + 1);
  }

  private drawPreviews(state: GameState): void {
    let shown = 0;
    for (let index = 0; index < PREVIEWS; index++) shown = shown * 8 + state.preview(index);
    if (shown === this.previews) return;
    this.previews = shown;
    const { width, side, wellY } = this.layout;
    for (let index = 0; index < PREVIEWS; index++) {
      const piece = state.preview(index);
      this.drawTray(width - side, wellY + index * this.trayHeight, piece, piece + 1);
    }
  }

  private drawTray(left: number, top: number, piece: number, colour: number): void {
    const { context, trayHeight } = this;
    const { side, previewCell } = this.layout;
    context.fillStyle = this.look.well;
    context.fillRect(left, top, side, trayHeight);
    if (piece === NO_PIECE) return;
    const shape = shapeBits(piece, 0);
    const columns = 32 - Math.clz32((shape | (shape >> 4)) & 15);
    const rows = shape >> 4 ? 2 : 1;
    const x = left + ((side - columns * previewCell) >> 1);
    const y = top + ((trayHeight + (rows - 2) * previewCell) >> 1);
    for (let bit = 0; bit < 8; bit++) {
      if ((shape >> bit) & 1)
        this.sprites.draw(
          context,
          Sprite.Tile + colour,
          x + (bit & 3) * previewCell,
          y - (bit >> 2) * previewCell,
        );
    }
  }

  private drawSending(lines: number): void {
    if (lines === this.sending) return;
    this.sending = lines;
    const { context, look } = this;
    const { cell, side, rim, wellY } = this.layout;
    const gap = Math.max(1, rim >> 1);
    for (let segment = 0; segment < BAR_SEGMENTS; segment++) {
      const left = Math.round((segment * (side + gap)) / BAR_SEGMENTS);
      const right = Math.round(((segment + 1) * (side + gap)) / BAR_SEGMENTS) - gap;
      context.fillStyle =
        lines > segment + BAR_SEGMENTS ? look.danger : lines > segment ? look.accent : look.line;
      context.fillRect(left, wellY + Math.round(cell * BAR_TOP), right - left, Math.round(cell * BAR_HEIGHT));
    }
  }

  /** Waiting lines are also narrower than ready ones, so that colour is not the only sign. */
  private drawIncoming(lines: number, ready: number): void {
    const shown = lines * (VISIBLE_HEIGHT + 1) + ready;
    if (shown === this.incoming) return;
    this.incoming = shown;
    const { context, look } = this;
    const { cell, side, gap, rim, height } = this.layout;
    const width = Math.max(1, gap - rim - 1);
    context.clearRect(side, 0, width, height);
    for (let line = 0; line < lines; line++) {
      const inset = line < ready ? 0 : width >> 2;
      context.fillStyle = line < ready ? look.danger : look.accent;
      context.fillRect(side + inset, height - rim - (line + 1) * cell + 1, width - inset, cell - 1);
    }
  }
}
