// A board: the locked cells and their colours. Text, top row first, is only for files, screens and the public API.

import { COLOUR_BITS } from "#spec/game.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { refuse } from "./arguments.ts";
import type { GameState } from "./game-state.ts";
import { PIECES } from "./names.ts";
import type { Cell } from "./types.ts";

/** A cell holds a piece's number, or one of these. */
export const GARBAGE = -1;
export const EMPTY = -2;

/** From `EMPTY` up. */
const LETTERS = `.G${PIECES.join("")}`;
const OTHER_LETTERS: Record<string, number> = { _: EMPTY, X: GARBAGE, "#": GARBAGE };
const COLOUR_MASK = (1 << COLOUR_BITS) - 1;
const UNKNOWN = EMPTY - 1;

/** What each ASCII character stands for. */
const MEANINGS = Int8Array.from({ length: 128 }, (_, code) => {
  const letter = String.fromCharCode(code).toUpperCase();
  return OTHER_LETTERS[letter] ?? LETTERS.indexOf(letter) + EMPTY;
});
const CODES = Uint8Array.from(LETTERS, (letter) => letter.charCodeAt(0));

/** 0 for garbage, else the piece plus 1. */
export function colourOf(colours: number, x: number): number {
  return (colours >> (COLOUR_BITS * x)) & COLOUR_MASK;
}

export function letterOf(cell: number): string {
  return LETTERS[cell - EMPTY];
}

/** One call with every letter is several times quicker than adding them one by one. */
function rowText(row: number, colours: number): string {
  const at = (x: number): number => CODES[(row >> x) & 1 ? colourOf(colours, x) + 1 : 0];
  return String.fromCharCode(at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8), at(9));
}

function rowName(line: number): string {
  return `board row ${line + 1}`;
}

function refuseRow(name: string, text: unknown): never {
  const letters = typeof text === "string" ? [...text.trim()] : [];
  if (letters.length !== WIDTH) refuse(name, `a string of ${WIDTH} characters`, text);
  const x = letters.findIndex((letter) => !(MEANINGS[letter.charCodeAt(0)] > UNKNOWN));
  refuse(`${name}, column ${x + 1},`, `one of ._${LETTERS.slice(1)}X#`, letters[x]);
}

/** It never changes. Unlike a game's, it may have full rows, as a drawing does. */
export class Board {
  static readonly EMPTY: Board = new Board([]);

  /** A mask for each row from the floor up to the highest cell, with bit x for column x. */
  readonly rows: readonly number[];
  /** For `colourOf`, as the core keeps them. */
  readonly colours: readonly number[];

  /** It keeps the arrays. With no colours, every cell is garbage. */
  constructor(rows: number[], colours: number[] = rows.map(() => 0)) {
    while (rows[rows.length - 1] === 0) {
      rows.pop();
      colours.pop();
    }
    this.rows = rows;
    this.colours = colours;
  }

  static of(state: GameState): Board {
    const rows: number[] = [];
    const colours: number[] = [];
    let height = HEIGHT;
    while (height > 0 && state.row(height - 1) === 0) height--;
    for (let y = 0; y < height; y++) {
      rows.push(state.row(y));
      colours.push(state.colours(y));
    }
    return new Board(rows, colours);
  }

  /** Reads any board, full rows included. `nameOf` names a line of the text in a message. */
  static parse(text: unknown, height: number = HEIGHT, nameOf = rowName): Board {
    if (!Array.isArray(text) || text.length > height)
      refuse("board", `an array of ${height} rows at most`, text);
    const rows: number[] = [];
    const colours: number[] = [];
    for (let line = 0; line < text.length; line++) {
      const letters: string = typeof text[line] === "string" ? text[line].trim() : "";
      if (letters.length !== WIDTH) refuseRow(nameOf(line), text[line]);
      let row = 0;
      let colour = 0;
      for (let x = 0; x < WIDTH; x++) {
        const cell = MEANINGS[letters.charCodeAt(x)];
        if (cell === EMPTY) continue;
        if (!(cell > UNKNOWN)) refuseRow(nameOf(line), text[line]);
        row |= 1 << x;
        colour |= (cell + 1) << (COLOUR_BITS * x);
      }
      rows.push(row);
      colours.push(colour);
    }
    return new Board(rows.reverse(), colours.reverse());
  }

  /** Reads a board on which a modern game can start. */
  static parsePlayable(text: unknown): Board {
    const board = text instanceof Board ? text : Board.parse(text);
    const full = board.rows.lastIndexOf(FULL_ROW);
    if (full < 0) return board;
    throw new RangeError(
      `board row ${(Array.isArray(text) ? text : board.rows).length - full} is full; every row needs an empty cell`,
    );
  }

  get height(): number {
    return this.rows.length;
  }

  isFilled(x: number, y: number): boolean {
    return ((this.rows[y] >> x) & 1) !== 0;
  }

  /** A piece, `GARBAGE` or `EMPTY`. */
  at(x: number, y: number): number {
    return this.isFilled(x, y) ? colourOf(this.colours[y], x) - 1 : EMPTY;
  }

  /** How many of the lowest rows hold garbage: those up to the highest that does. */
  get garbageRows(): number {
    for (let y = this.height - 1; y >= 0; y--)
      for (let x = 0; x < WIDTH; x++) if (this.at(x, y) === GARBAGE) return y + 1;
    return 0;
  }

  /** Draws a piece, `GARBAGE` or `EMPTY` on these cells. No row clears: a lock is the core's business. */
  painted(cells: readonly Readonly<Cell>[], cell: number = GARBAGE): Board {
    const [rows, colours] = [[...this.rows], [...this.colours]];
    for (const [x, y] of cells) {
      while (rows.length <= y) colours[rows.push(0) - 1] = 0;
      rows[y] = cell === EMPTY ? rows[y] & ~(1 << x) : rows[y] | (1 << x);
      colours[y] &= ~(COLOUR_MASK << (COLOUR_BITS * x));
      colours[y] |= Math.max(cell + 1, 0) << (COLOUR_BITS * x);
    }
    return new Board(rows, colours);
  }

  inGrey(): Board {
    return new Board([...this.rows]);
  }

  /** The lowest first. */
  fullRows(): number[] {
    return this.rows.flatMap((row, y) => (row === FULL_ROW ? [y] : []));
  }

  /** What a game would make of a drawing. */
  withoutFullRows(): Board {
    const isKept = (_: number, y: number): boolean => this.rows[y] !== FULL_ROW;
    return new Board(this.rows.filter(isKept), this.colours.filter(isKept));
  }

  toText(): string[] {
    const text: string[] = [];
    for (let y = this.height - 1; y >= 0; y--) text.push(rowText(this.rows[y], this.colours[y]));
    return text;
  }
}
