// Text from a file, a bot or the network must not steer the terminal, or reorder what it shows.

import { format } from "node:util";

const STEERING = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour's code starts with one
const LAYOUT = /(\n|\x1b\[(?:0|7|27|30;48;5;\d+)m)/;

/** Writes each such character as JSON would, so that JSON keeps its meaning. A name also stays on its line. */
export function printable(text: string): string {
  return text.replace(STEERING, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** As `printable`, but line ends stay, and so do the colours of a drawn board. */
export function printableLines(text: string): string {
  return text
    .split(LAYOUT)
    .map((part, index) => (index % 2 === 0 ? printable(part) : part))
    .join("");
}

/** From now on, this holds for all that any command prints. */
export function guardConsole(): void {
  for (const method of ["log", "error"] as const) {
    const print = console[method];
    console[method] = (...parts: unknown[]) => print(printableLines(format(...parts)));
  }
}
