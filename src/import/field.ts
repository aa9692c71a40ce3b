// A board, its queue, its hold and the piece in play, with a log of all that happens to them.
// The two games' simulators decide when things move; this knows only whether they can.

import { COLOUR_BITS } from "#spec/game.ts";
import { kickX, kickY, testCount } from "#spec/kicks.ts";
import { boxBottom, boxLeft, NO_PIECE, PIECE_COUNT, ROTATION_COUNT, spawnX } from "#spec/pieces.ts";
import { MAX_PREVIEWS } from "#spec/rule-table.ts";
import { FULL_ROW, HEIGHT, type Kicks, Spin, WIDTH } from "#spec/rules.ts";
import { packPlacement } from "#spec/search.ts";
import { Board, colourOf } from "../engine/board.ts";
import { shapeBits } from "../engine/cells.ts";
import { EVENT_WORDS, ImportEvent, type ImportedGame } from "./types.ts";

export const NO_KICK = -1;

const tableOf = (figure: (piece: number, rotation: number) => number): Uint8Array =>
  Uint8Array.from({ length: PIECE_COUNT * ROTATION_COUNT }, (_, shape) => figure(shape >> 2, shape & 3));
const LEFTS = tableOf(boxLeft);
const BOTTOMS = tableOf(boxBottom);

export type FieldResult = Pick<ImportedGame, "queue" | "events" | "pieces" | "lines" | "attack" | "board">;

export interface Clear {
  lines: number;
  /** How many of those rows held garbage. */
  garbage: number;
  perfect: boolean;
}

export class Field {
  /** The time of the next event, in whole milliseconds. */
  ms = 0;
  piece: number = NO_PIECE;
  rotation = 0;
  /** The leftmost column and the lowest row of the piece in play. */
  x = 0;
  y = 0;
  /** How far the last turn's kick moved the piece. */
  kickedX = 0;
  kickedY = 0;
  pieces = 0;
  lines = 0;

  private attack = 0;
  private held: number = NO_PIECE;
  private dealt = 0;
  private readonly queue: number[] = [];
  private readonly rows = new Uint16Array(HEIGHT);
  private readonly colours = new Int32Array(HEIGHT);
  private events = new Int32Array(1024 * EVENT_WORDS);
  private logged = 0;

  /** Cells block a piece only in the lowest `solidRows`. */
  constructor(
    private readonly nextBag: () => number[],
    private readonly solidRows: number = HEIGHT,
  ) {}

  log(event: ImportEvent, value = 0, extra = 0): void {
    if (this.logged === this.events.length) {
      const more = new Int32Array(this.logged * 2);
      more.set(this.events);
      this.events = more;
    }
    const { events, logged } = this;
    events[logged] = this.ms;
    events[logged + 1] = event;
    events[logged + 2] = value;
    events[logged + 3] = extra;
    this.logged += EVENT_WORDS;
  }

  private place(spin: Spin = Spin.None): number {
    return packPlacement(this.rotation, this.x, this.y, spin);
  }

  /** Moves that follow each other at one time are logged as one. */
  logMove(): void {
    const last = this.logged - EVENT_WORDS;
    if (this.events[last + 1] === ImportEvent.Move && this.events[last] === this.ms) this.logged = last;
    this.log(ImportEvent.Move, this.place());
  }

  /** Whether the piece in play would fit, so far from where it is. */
  fits(dx: number, dy: number, rotation = this.rotation, solidRows = this.solidRows): boolean {
    const x = this.x + dx;
    let y = this.y + dy;
    if (x < 0 || y < 0) return false;
    for (let rest = shapeBits(this.piece, rotation); rest !== 0; rest >>= 4, y++) {
      const cells = (rest & 15) << x;
      if (cells > FULL_ROW || y >= HEIGHT || (y < solidRows && (this.rows[y] & cells) !== 0)) return false;
    }
    return true;
  }

  /** Takes the next piece from the queue. */
  deal(): number {
    while (this.queue.length <= this.dealt + MAX_PREVIEWS) this.queue.push(...this.nextBag());
    return this.queue[this.dealt++];
  }

  /** Holds the piece in play, and returns the one that takes its place. */
  hold(): number {
    const { held } = this;
    this.held = this.piece;
    this.log(ImportEvent.Hold);
    return held === NO_PIECE ? this.deal() : held;
  }

  /** Brings a piece into play in the lowest of these rows where it fits. False if there is none. */
  spawn(piece: number, lowest: number, highest: number): boolean {
    this.piece = piece;
    this.rotation = 0;
    this.x = spawnX(piece);
    for (this.y = lowest; this.y <= highest; this.y++) {
      if (!this.fits(0, 0)) continue;
      this.log(ImportEvent.Spawn, this.place(), piece);
      return true;
    }
    return false;
  }

  shift(dx: number): boolean {
    if (!this.fits(dx, 0)) return false;
    this.x += dx;
    this.logMove();
    return true;
  }

  /** Lowers the piece by up to so many rows, and returns how many. It logs nothing. */
  lower(most: number): number {
    let rows = 0;
    while (rows < most && this.fits(0, -rows - 1)) rows++;
    this.y -= rows;
    return rows;
  }

  /** Returns the test that let the piece turn, or `NO_KICK`. */
  turn(kicks: Kicks, turn: number, mostTests: number = Number.POSITIVE_INFINITY): number {
    const { piece, rotation: from } = this;
    const to = (from + turn) & 3;
    const shapes = piece * ROTATION_COUNT;
    const tests = Math.min(testCount(piece, turn), mostTests);
    for (let test = 0; test < tests; test++) {
      this.kickedX = kickX(kicks, piece, from, turn, test);
      this.kickedY = kickY(kicks, piece, from, turn, test);
      const dx = this.kickedX + LEFTS[shapes + to] - LEFTS[shapes + from];
      const dy = this.kickedY + BOTTOMS[shapes + to] - BOTTOMS[shapes + from];
      if (!this.fits(dx, dy, to)) continue;
      this.x += dx;
      this.y += dy;
      this.rotation = to;
      this.logMove();
      return test;
    }
    return NO_KICK;
  }

  isImmobile(): boolean {
    return !this.fits(0, -1) && !this.fits(-1, 0) && !this.fits(1, 0) && !this.fits(0, 1);
  }

  /** The spin of a T by the corners of its box alone, whatever its kick was. */
  cornerSpin(): Spin {
    const shape = this.piece * ROTATION_COUNT + this.rotation;
    let front = 0;
    let filled = 0;
    // Clockwise from the top left, so that rotation r points between corners r and r + 1.
    for (let corner = 0; corner < 4; corner++) {
      const x = this.x - LEFTS[shape] + (corner === 1 || corner === 2 ? 2 : 0);
      const y = this.y - BOTTOMS[shape] + (corner < 2 ? 2 : 0);
      if (x >= 0 && x < WIDTH && y >= 0 && ((this.rows[y] >> x) & 1) === 0) continue;
      filled++;
      if (((corner - this.rotation) & 3) < 2) front++;
    }
    return filled < 3 ? Spin.None : front === 2 ? Spin.Full : Spin.Mini;
  }

  /** Adds the piece to the stack and clears full rows. `logLock` follows, once the attack is known. */
  lock(): Clear {
    const { rows, colours } = this;
    let lines = 0;
    let garbage = 0;
    for (let rest = shapeBits(this.piece, this.rotation), y = this.y; rest !== 0; rest >>= 4, y++) {
      rows[y] |= (rest & 15) << this.x;
      for (let dx = 0; dx < 4; dx++)
        if ((rest >> dx) & 1) colours[y] |= (this.piece + 1) << (COLOUR_BITS * (this.x + dx));
      if (rows[y] !== FULL_ROW) continue;
      lines++;
      // A garbage row has one hole, so one of any two of its cells is grey.
      if (colourOf(colours[y], 0) === 0 || colourOf(colours[y], 1) === 0) garbage++;
      rows.copyWithin(y, y + 1)[HEIGHT - 1] = 0;
      colours.copyWithin(y, y + 1)[HEIGHT - 1] = 0;
      y--;
    }
    this.pieces++;
    this.lines += lines;
    return { lines, garbage, perfect: lines > 0 && rows.every((row) => row === 0) };
  }

  logLock(spin: Spin, attack: number): void {
    this.attack += attack;
    this.log(ImportEvent.Lock, this.place(spin), attack);
  }

  /** Whether a row that rose would push cells past the top. */
  isFullToTop(): boolean {
    return this.rows[HEIGHT - 1] !== 0;
  }

  rise(hole: number): void {
    this.rows.copyWithin(1, 0)[0] = FULL_ROW ^ (1 << hole);
    this.colours.copyWithin(1, 0)[0] = 0;
    this.log(ImportEvent.Rise, hole);
  }

  result(): FieldResult {
    return {
      queue: Uint8Array.from(this.queue.slice(0, this.dealt + MAX_PREVIEWS)),
      events: this.events.slice(0, this.logged),
      pieces: this.pieces,
      lines: this.lines,
      attack: this.attack,
      board: new Board([...this.rows], [...this.colours]).toText(),
    };
  }
}
