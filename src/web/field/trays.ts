import { Field } from "#spec/game.ts";
import { NO_PIECE, PIECE_COUNT } from "#spec/pieces.ts";
import { cellsAt, shapeBits } from "../../engine/cells.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Brush, Ink } from "./brush.ts";
import type { FieldShape, Layout } from "./layout.ts";
import type { Look } from "./look.ts";
import { paintSprite, Sprite } from "./sprites.ts";

/** In cells. style/field.css places the labels by the same figures. */
const TRAY_HEIGHT = 2.2;
/** Many previews share this height, which leaves room for the figures under them. */
const PREVIEWS_HEIGHT = 12.8;

/** Draws what stands beside the well: the hold and the previews. */
export class Trays {
  /** By piece: a whole tray. The hold's is grey once it has been used. */
  private readonly holdInks: Ink[];
  private readonly usedInks: Ink[];
  private readonly previewInks: Ink[];
  private readonly holdHeight: number;
  private readonly previewHeight: number;
  /** What each part showed when it was last drawn. */
  private hold = -1;
  private previews = -1;

  constructor(
    private readonly brush: Brush,
    private readonly layout: Layout,
    private readonly look: Look,
    private readonly shape: FieldShape,
  ) {
    this.holdHeight = Math.round(layout.cell * TRAY_HEIGHT);
    const room = Math.min(PREVIEWS_HEIGHT, layout.wellRows);
    this.previewHeight = Math.round(layout.cell * Math.min(TRAY_HEIGHT, room / shape.previews));
    const trays = (height: number, grey: boolean): Ink[] =>
      Array.from({ length: layout.side && PIECE_COUNT }, (_, piece) =>
        this.trayOf(piece, grey ? 0 : piece + 1, height),
      );
    this.holdInks = trays(this.holdHeight, false);
    this.usedInks = trays(this.holdHeight, true);
    this.previewInks = trays(this.previewHeight, false);
  }

  draw(state: GameState): void {
    if (this.layout.side === 0) return;
    if (this.shape.hasHold) this.drawHold(state.field(Field.Hold), state.field(Field.HoldUsed));
    this.drawPreviews(state);
  }

  private drawHold(piece: number, used: number): void {
    const shown = 2 * (piece - NO_PIECE) + used;
    if (shown === this.hold) return;
    this.hold = shown;
    const { side, wellY } = this.layout;
    const ink = piece === NO_PIECE ? this.look.well : (used ? this.usedInks : this.holdInks)[piece];
    this.brush.origin(0, wellY);
    this.brush.fill(ink, 0, 0, side, this.holdHeight);
  }

  private drawPreviews(state: GameState): void {
    const count = this.shape.previews;
    let shown = 0;
    for (let index = 0; index < count; index++) shown = shown * 8 + state.preview(index);
    if (shown === this.previews) return;
    this.previews = shown;
    const { width, side, wellY } = this.layout;
    const { brush, previewHeight } = this;
    brush.origin(width - side, wellY);
    for (let index = 0; index < count; index++)
      brush.fill(this.previewInks[state.preview(index)], 0, index * previewHeight, side, previewHeight);
  }

  private trayOf(piece: number, colour: number, trayHeight: number): Ink {
    const { look } = this;
    const { side, previewCell } = this.layout;
    const shape = shapeBits(piece, 0);
    const columns = 32 - Math.clz32((shape | (shape >> 4)) & 15);
    const rows = shape >> 4 ? 2 : 1;
    const left = (side - columns * previewCell) >> 1;
    const top = (trayHeight + (rows - 2) * previewCell) >> 1;
    return this.brush.picture(side, trayHeight, look.well, (context) => {
      for (const [x, y] of cellsAt(piece, 0, 0, 0)) {
        context.save();
        context.translate(left + x * previewCell, top - y * previewCell);
        paintSprite(context, previewCell, Sprite.Tile + colour, look);
        context.restore();
      }
    });
  }
}
