import { Field } from "#spec/game.ts";
import { Rule } from "#spec/rule-table.ts";
import { HEIGHT, VISIBLE_HEIGHT, WIDTH } from "#spec/rules.ts";
import { colourOf } from "../../engine/board.ts";
import { shapeBits } from "../../engine/cells.ts";
import type { GameState } from "../../engine/game-state.ts";
import type { Cell } from "../../engine/types.ts";
import type { Brush, Ink } from "./brush.ts";
import type { Glow } from "./effects/glow.ts";
import type { Layout } from "./layout.ts";
import type { Look } from "./look.ts";
import { paintSprite, SPRITE_COUNT, Sprite } from "./sprites.ts";

/** A cell's picture is its sprite, and its glow above that. */
const GLOW_SHIFT = 8;
const UNDRAWN = 0xffff;
/** A set of rows has a bit for each. Rows 32 apart share one, which at worst costs a needless look. */
const EVERY_ROW = -1;
/** A grounded piece brightens through this many levels as its lock nears. */
const LOCKING_LEVELS = 4;

const DANGER_ROW = VISIBLE_HEIGHT - 4;

/** Whether the stack is in the well's top four rows, or will be once the incoming garbage has risen. */
export function inDanger(state: GameState): boolean {
  const incoming = state.incoming();
  return incoming > DANGER_ROW || state.row(DANGER_ROW - incoming) !== 0;
}

/** A piece or its ghost, as last drawn. */
class Figure {
  picture = 0;
  private shape = 0;
  private x = 0;
  private y = 0;

  /** Returns the rows that must be drawn again, a bit each. */
  move(shape: number, x: number, y: number, picture: number): number {
    if (shape === this.shape && x === this.x && y === this.y && picture === this.picture) return 0;
    const before = this.rows();
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.picture = picture;
    return before | this.rows();
  }

  /** Its cells in one row, as a mask. */
  cellsIn(row: number): number {
    const above = row - this.y;
    return above >= 0 && above < 4 ? ((this.shape >> (4 * above)) & 15) << this.x : 0;
  }

  private rows(): number {
    return (15 << this.y) | (15 >>> (32 - this.y));
  }
}

/**
 * Draws the well. It looks only at rows that may have changed, and repaints only the cells that have. Its cells
 * have no ground, so that effects can play behind the pieces.
 */
export class Well {
  /** By sprite. */
  private readonly inks: Ink[];
  /** By level. They are pictures too, since each kind of canvas call costs most the first time in a frame. */
  private readonly glowInks: Ink[];
  private readonly drawn: Uint16Array = new Uint16Array(WIDTH * HEIGHT).fill(UNDRAWN);
  private readonly rows: Int32Array = new Int32Array(HEIGHT);
  private readonly colours: Int32Array = new Int32Array(HEIGHT);
  private readonly markedRows: Int32Array = new Int32Array(HEIGHT);
  private readonly piece: Figure = new Figure();
  private readonly ghost: Figure = new Figure();
  private marks: readonly Cell[] | undefined = undefined;
  private rimColour = "";

  constructor(
    private readonly brush: Brush,
    private readonly layout: Layout,
    private readonly look: Look,
  ) {
    const { cell } = layout;
    this.inks = Array.from({ length: SPRITE_COUNT }, (_, sprite) =>
      brush.picture(cell, cell, "transparent", (context) => paintSprite(context, cell, sprite, look)),
    );
    this.glowInks = look.glows.map((glow) => brush.picture(cell, cell, glow));
  }

  draw(state: GameState, marks: readonly Cell[], glow: Glow | undefined, now: number): void {
    const stale =
      this.followStack(state) |
      this.followPiece(state) |
      this.followMarks(marks) |
      (glow?.staleRows(now) ?? 0);
    const rimColour = inDanger(state) ? this.look.danger : this.look.line;
    if (stale === 0 && rimColour === this.rimColour) return;
    this.brush.origin(this.layout.wellX, 0);
    for (let y = 0; y < this.layout.rows; y++) if ((stale >> y) & 1) this.drawRow(y, glow, now);
    this.paintRim(rimColour);
  }

  // Each of these three takes note of what is to be shown, and returns the rows that differ.

  private followStack(state: GameState): number {
    let changed = 0;
    for (let y = 0; y < this.layout.rows; y++) {
      const row = state.row(y);
      const colours = state.colours(y);
      if (row !== this.rows[y] || colours !== this.colours[y]) changed |= 1 << y;
      this.rows[y] = row;
      this.colours[y] = colours;
    }
    return changed;
  }

  private followPiece(state: GameState): number {
    const piece = state.field(Field.Piece);
    const shape = state.playing ? shapeBits(piece, state.field(Field.Rotation)) : 0;
    const x = state.field(Field.X);
    const lockDelay = state.rule(Rule.LockDelay);
    const waited = lockDelay - state.field(Field.LockWait);
    const level = this.look.still ? 0 : ((waited * LOCKING_LEVELS) / lockDelay) | 0;
    return (
      this.ghost.move(shape, x, state.ghostY(), Sprite.Ghost + piece) |
      this.piece.move(shape, x, state.field(Field.Y), (Sprite.Tile + piece + 1) | (level << GLOW_SHIFT))
    );
  }

  private followMarks(marks: readonly Cell[]): number {
    if (marks === this.marks) return 0;
    this.marks = marks;
    this.markedRows.fill(0);
    for (const [x, y] of marks) this.markedRows[y] |= 1 << x;
    return EVERY_ROW;
  }

  private drawRow(y: number, glow: Glow | undefined, now: number): void {
    const piece = this.piece.cellsIn(y);
    const ghost = this.ghost.cellsIn(y);
    const inWell = y < this.layout.wellRows;
    for (let x = 0, index = y * WIDTH; x < WIDTH; x++, index++) {
      let picture: number = Sprite.Empty;
      if ((piece >> x) & 1) picture = this.piece.picture;
      else if ((this.markedRows[y] >> x) & 1) picture = Sprite.Mark;
      else if ((ghost >> x) & 1) picture = this.ghost.picture;
      else if ((this.rows[y] >> x) & 1) picture = Sprite.Tile + colourOf(this.colours[y], x);
      const level = glow && inWell ? glow.levelAt(index, now) : 0;
      if (level > 0) picture = (picture & 0xff) | (level << GLOW_SHIFT);
      if (picture !== this.drawn[index]) this.paint(index, picture);
    }
  }

  private paint(index: number, picture: number): void {
    const { brush } = this;
    const { cell, rows } = this.layout;
    const row = (index / WIDTH) | 0;
    const x = (index % WIDTH) * cell;
    const y = (rows - 1 - row) * cell;
    const inSky = row >= this.layout.wellRows;
    brush.clear(x, y, cell, cell);
    if (picture) brush.fill(this.inks[picture & 0xff], x, y, cell, cell);
    if (picture >> GLOW_SHIFT && !inSky) brush.fill(this.glowInks[picture >> GLOW_SHIFT], x, y, cell, cell);
    this.drawn[index] = picture;
  }

  private paintRim(colour: string): void {
    if (colour === this.rimColour) return;
    const { brush } = this;
    const { cell, rim, wellY, height } = this.layout;
    brush.fill(colour, -rim, wellY, rim, height);
    brush.fill(colour, WIDTH * cell, wellY, rim, height);
    brush.fill(colour, 0, height - rim, WIDTH * cell, rim);
    this.rimColour = colour;
  }
}
