// Jstris replays are passed around in lz-string's URI-safe form.

import lzString from "lz-string";
import { checkLimit, damaged, refuseImport } from "../refusal.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/** What the `{"` at the start of a JSON object is packed to. */
export const PACKED_START = "N4I";

/**
 * Follows the codes and adds up the lengths of their words, without making any. lz-string has no limit of its
 * own, and what it makes can grow with the square of its input. Returns how many digits the codes take.
 */
function checkCodes(packed: string): number {
  let at = 0;
  const read = (bits: number): number => {
    let value = 0;
    for (let bit = 0; bit < bits; bit++, at++) {
      const digit = DIGITS.indexOf(packed[Math.floor(at / 6)] ?? damaged("text"));
      if (digit < 0) damaged("text");
      value |= ((digit >> (5 - (at % 6))) & 1) << bit;
    }
    return value;
  };
  // Codes 0 and 1 bring a new letter of 8 or 16 bits, and 2 is the end.
  const lengths = [0, 0, 0];
  for (let total = 0, last = 0; ; ) {
    const code = read(32 - Math.clz32(lengths.length));
    // The last digit is filled up with zeros, even if it holds no bit.
    if (code === 2) return Math.floor(at / 6) + 1;
    if (code > lengths.length) damaged("text");
    if (code < 2) {
      read(8 << code);
      lengths.push(1);
    }
    if (last > 0) lengths.push(last + 1);
    last = code < 2 ? 1 : lengths[code];
    total += last;
    checkLimit("packedBytes", total);
  }
}

export function unpack(text: string): string {
  checkLimit("packedBytes", text.length);
  // Pasted text may be wrapped into lines, and a "+" in a link may have become a space.
  const lines = text.split(/[\r\n]/).map((line) => line.trim());
  const packed = lines.join("").replaceAll(" ", "+");
  if (packed.length > checkCodes(packed)) refuseImport({ code: "more-text" });
  return lzString.decompressFromEncodedURIComponent(packed) || damaged("text");
}
