// Boards as rows of text, top row first, and as the core keeps them.

import { COLOUR_BITS } from "#spec/game.ts";
import { FULL_ROW, HEIGHT, WIDTH } from "#spec/rules.ts";
import { refuse } from "./arguments.ts";
import { PIECES } from "./names.ts";

/** Row masks and their colours, from the floor up. */
export interface Stack {
  rows: ArrayLike<number>;
  colours: ArrayLike<number>;
}

/** In the order of the core's colours. */
const COLOUR_LETTERS = `G${PIECES.join("")}`;
const EMPTY_LETTERS = "._";
const OTHER_GARBAGE_LETTERS = "X#";

/** 0 for garbage, else the piece plus 1. */
export function colourOf(colours: number, x: number): number {
  return (colours >> (COLOUR_BITS * x)) & ((1 << COLOUR_BITS) - 1);
}

export function parseRow(name: string, text: unknown): [row: number, colours: number] {
  const letters = typeof text === "string" ? [...text.trim()] : [];
  if (letters.length !== WIDTH) refuse(name, `a string of ${WIDTH} characters`, text);
  let row = 0;
  let colours = 0;
  for (let x = 0; x < WIDTH; x++) {
    const letter = letters[x].toUpperCase();
    if (EMPTY_LETTERS.includes(letter)) continue;
    const colour = OTHER_GARBAGE_LETTERS.includes(letter) ? 0 : COLOUR_LETTERS.indexOf(letter);
    if (colour < 0) {
      const accepted = `one of ${EMPTY_LETTERS}${COLOUR_LETTERS}${OTHER_GARBAGE_LETTERS}`;
      refuse(`${name}, column ${x + 1},`, accepted, letters[x]);
    }
    row |= 1 << x;
    colours |= colour << (COLOUR_BITS * x);
  }
  return [row, colours];
}

/** Reads any board, full rows included. Messages count rows from the top, from 1. */
export function parseBoard(board: unknown, height: number = HEIGHT): { rows: number[]; colours: number[] } {
  if (!Array.isArray(board) || board.length > height) {
    refuse("board", `an array of ${height} rows at most`, board);
  }
  const parsed = Array.from(board, (text, index) => parseRow(`board row ${index + 1}`, text)).reverse();
  return { rows: parsed.map(([row]) => row), colours: parsed.map(([, colours]) => colours) };
}

/** Reads a board on which a modern game can start. */
export function parseModernBoard(board: unknown): { rows: number[]; colours: number[] } {
  const stack = parseBoard(board);
  const full = stack.rows.lastIndexOf(FULL_ROW);
  if (full >= 0)
    throw new RangeError(`board row ${stack.rows.length - full} is full; every row needs an empty cell`);
  return stack;
}

/** Leaves out the empty rows on top. */
export function formatBoard({ rows, colours }: Stack): string[] {
  const board: string[] = [];
  for (let y = rows.length - 1; y >= 0; y--) {
    if (rows[y] === 0 && board.length === 0) continue;
    let text = "";
    for (let x = 0; x < WIDTH; x++)
      text += (rows[y] >> x) & 1 ? COLOUR_LETTERS[colourOf(colours[y], x)] : ".";
    board.push(text);
  }
  return board;
}
