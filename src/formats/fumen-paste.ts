// Cuts a fumen out of whatever it was pasted in: a link, a chat message, a row of a table. Nothing
// marks a fumen's end, but each page says how long it is, so the pages are measured until they stop.

import { t } from "../language/t.ts";
import { InputError } from "./input-error.ts";

export const MAX_PASTE_CHARACTERS = 262_144;
/** Room for about 10,000 pages. Decoding slows with the square of the length. */
export const MAX_FUMEN_CHARACTERS = 32_768;

const PREFIX = /[vmd](\d{3})@/i;
const READABLE_PREFIX = /[vmd](115|110)@/i;
const LINK = /^\s*<?(?:https?:\/\/\S|(?:[a-z\d-]+\.)+[a-z]{2,}\/)/i;
/** An ASCII character as JSON escapes it, or a link, perhaps again in a redirect. */
const ESCAPE = /(?:%(?:25){0,2}|\\u00)([0-7][\da-f])/gi;
const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/** A run of cells is stored with its change of colour, plus this. */
const UNCHANGED = 8;
/** A run of changed cells seldom covers more than two rows. In prose it seldom covers so few. */
const LONGEST_CHANGE = 20;
/** A digit, or the `?` with which a fumen breaks its line and then more than a plain word. */
const GOES_ON = /^(?:[A-Za-z\d]|\?[\w+/]+[A-Z])/;
/** solution-finder's choice of pages, such as `#2:5`. Either end may be left out, and −1 is the last page. */
const PAGE_RANGE = /^\??#(\d*)(?::(-?\d*))?(?![\w:])/;

function unescaped(text: string): string {
  return text
    .replace(ESCAPE, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]/g, "\n");
}

export function holdsFumen(text: string): boolean {
  return PREFIX.test(unescaped(text));
}

export function isLink(text: string): boolean {
  return LINK.test(text);
}

export function checkPasteLength(text: string): void {
  if (text.length > MAX_PASTE_CHARACTERS)
    throw new InputError(
      t("The text is too long: it may have {most, number} characters.", { most: MAX_PASTE_CHARACTERS }),
    );
}

export function fumenTooLong(): string {
  return t("The fumen is too long: it may have {most, number} characters.", { most: MAX_FUMEN_CHARACTERS });
}

function numberIn(digits: readonly string[]): number {
  return digits.reduceRight((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);
}

/** Whether a word reads as a page's field, as far as it goes. Unlike prose, a page has capitals inside it. */
function opensPage(word: string, cells: number): boolean {
  if (word.length < 6 || !/.[A-Z]/.test(word)) return false;
  let covered = 0;
  let isLikely = true;
  let last: number | undefined;
  for (const [pair] of word.matchAll(/../g)) {
    const run = numberIn([...pair]);
    const change = Math.floor(run / cells);
    if (change === last || (last === undefined && change !== UNCHANGED)) return false;
    last = change;
    covered += (run % cells) + 1;
    if (covered >= cells) return covered === cells;
    isLikely &&= change === UNCHANGED || run % cells < LONGEST_CHANGE;
  }
  return isLikely;
}

interface Payload {
  digits: string;
  /** False if another page starts anywhere later, cut off or parted from these by other text. */
  isWhole: boolean;
  /** The text that follows the digits. */
  rest: string;
}

/** The most pages that end with a word. Whatever is no digit, such as a line break or a `>`, is passed over. */
function measure(text: string, cells: number): Payload {
  const found = [...text.matchAll(/[A-Za-z\d+/]/g)];
  const digits = found.map(([digit]) => digit);
  let at = 0;
  let end = 0;
  /** Pages announced that have no field of their own. */
  let repeats = 0;

  /** Gives NaN past the end of the text. */
  function read(count: number): number {
    at += count;
    return at > digits.length ? NaN : numberIn(digits.slice(at - count, at));
  }

  /** Prose seldom covers the field exactly, and next to never with a cell left as it was. */
  function readField(): boolean {
    let covered = 0;
    let isLikely = at === 0;
    while (covered < cells) {
      const run = read(2);
      covered += (run % cells) + 1;
      isLikely ||= Math.floor(run / cells) === UNCHANGED;
      if (run === (UNCHANGED + 1) * cells - 1) repeats = read(1);
    }
    return isLikely && covered === cells;
  }

  const after = (count: number): string => text.slice(count && (found[count - 1].index as number) + 1);
  while (at < digits.length) {
    if (repeats > 0) repeats--;
    else if (!readField()) break;
    // Below the flag for a comment lie 8 pieces, 4 rotations, the cell and 3 other flags.
    const hasComment = (read(3) / (8 * 4 * cells * 2 ** 3)) & 1;
    if (hasComment) read(5 * Math.ceil(read(2) / 4));
    if (at <= digits.length && repeats === 0 && !GOES_ON.test(after(at))) end = at;
  }
  const laterWords = after(end)
    .replace(/[?\\]/g, "")
    .split(/[^A-Za-z\d+/]+/);
  return {
    digits: digits.slice(0, end).join(""),
    isWhole: end > 0 && !laterWords.some((word) => opensPage(word, cells)),
    rest: after(end),
  };
}

function whyNoFumen(text: string): string {
  const version = text.match(PREFIX)?.[1];
  if (version)
    return t(
      "Fumen version {version} is not supported, only 115 and 110. Open it in a fumen editor, and export it again.",
      { version },
    );
  return isLink(text)
    ? t("This link holds no fumen. If it is a short link, open it in a browser and copy the full address.")
    : t("This is not a fumen. A fumen starts with “v115@”.");
}

export interface FoundFumen {
  /** Bare, and with all of its pages. */
  fumen: string;
  /** The pages that the paste chooses, counted from 1. */
  first: number;
  last?: number;
  /** Why it cannot be read, if that is so. */
  fault?: string;
}

function cutOut(version: string, text: string): FoundFumen {
  const cells = version === "115" ? 240 : 220;
  const plain = measure(text, cells);
  // A link may have turned each `+` into a space.
  const mended = measure(text.replace(/ /g, "+"), cells);
  const { digits, isWhole, rest } = mended.digits.length > plain.digits.length ? mended : plain;
  const [, first, last] = rest.match(PAGE_RANGE) ?? [];
  const found: FoundFumen = { fumen: `v${version}@${digits}`, first: Number(first || 1) };
  if (last && last !== "-1") found.last = Number(last);
  if (!isWhole)
    found.fault = t(
      "The fumen is cut off, or has other text inside it. Copy all of it again, and nothing else.",
    );
  if (digits.length > MAX_FUMEN_CHARACTERS) found.fault = fumenTooLong();
  return found;
}

/** The fumens in a paste: one or more. One that stands twice, as in a Markdown link, counts once. */
export function findFumens(paste: string): FoundFumen[] {
  checkPasteLength(paste);
  const text = unescaped(paste);
  const parts = text.split(READABLE_PREFIX);
  if (parts.length === 1) throw new InputError(whyNoFumen(text));
  const distinct = new Map<string, FoundFumen>();
  for (let at = 1; at < parts.length; at += 2) {
    const found = cutOut(parts[at], parts[at + 1]);
    distinct.set(JSON.stringify(found), found);
  }
  return [...distinct.values()];
}
