// Checks on what callers pass. Every error names the argument, what it accepts and what it got.

import { Button, MAX_QUEUE } from "#spec/rules.ts";
import { BUTTONS, PIECES } from "./names.ts";

const LONGEST_QUOTE = 40;
const LETTERS = PIECES.join("");

function describe(value: unknown): string {
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
  }
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(name: string, accepted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${accepted}; got ${describe(value)}`);
}

function refuseNumber(name: string, value: unknown, least: number, most: number): never {
  refuse(name, `a whole number from ${least} to ${most}`, value);
}

export function wholeNumber(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuseNumber(name, value, least, most);
}

/** Returns the index of `value` among `names`. */
export function oneOf(name: string, value: unknown, names: readonly unknown[]): number {
  for (let index = 0; index < names.length; index++) if (names[index] === value) return index;
  return refuse(name, `one of ${names.map(describe).join(", ")}`, value);
}

export function flag(name: string, value: unknown): boolean {
  return oneOf(name, value, [false, true]) === 1;
}

/** An object with no keys but these, so that a misspelt option is not ignored. */
export function objectWith(name: string, value: unknown, keys: readonly string[]): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, "an object", value);
  for (const key of Object.keys(value)) oneOf(`each key of ${name}`, key, keys);
  return value as Record<string, unknown>;
}

/** Every key passes through here, and the JIT makes a `switch` a few comparisons of pointers. */
export function parseButton(button: unknown): number {
  switch (button) {
    case "left":
      return Button.Left;
    case "right":
      return Button.Right;
    case "hardDrop":
      return Button.HardDrop;
    case "cw":
      return Button.Cw;
    case "ccw":
      return Button.Ccw;
    case "softDrop":
      return Button.SoftDrop;
    case "hold":
      return Button.Hold;
    case "half":
      return Button.Half;
    default:
      return oneOf("button", button, BUTTONS);
  }
}

/** A piece letter in either case. */
export function parsePiece(name: string, letter: unknown): number {
  return oneOf(name, typeof letter === "string" ? letter.trim().toUpperCase() : letter, PIECES);
}

/** Piece letters in either case. Spaces and commas between them are ignored. */
export function parseQueue(name: string, queue: unknown): number[] {
  if (typeof queue !== "string") refuse(name, `a string of the letters ${LETTERS}`, queue);
  const letters = queue.replace(/[\s,]/g, "");
  if (letters.length > MAX_QUEUE) refuse(name, `${MAX_QUEUE} pieces at most`, letters.length);
  const pieces: number[] = [];
  for (let index = 0; index < letters.length; index++) {
    const piece = LETTERS.indexOf(letters[index]);
    pieces.push(piece >= 0 ? piece : parsePiece(`${name} letter ${index + 1}`, letters[index]));
  }
  return pieces;
}

export function formatQueue(pieces: readonly number[]): string {
  let letters = "";
  for (const piece of pieces) letters += LETTERS[piece];
  return letters;
}
