import { words } from "../memory/views.ts";

/** Compares the two rows in a word. The answers are in bits 0 and 16. */
function gappedOfTwo(word: number, full: number): number {
  return ((((words[word] ^ full) + 0x7fff7fff) | 0) >>> 15) & 0x10001;
}

function gappedOfSixteen(word: number, full: number): number {
  const gapped =
    gappedOfTwo(word, full) |
    (gappedOfTwo(word + 1, full) << 2) |
    (gappedOfTwo(word + 2, full) << 4) |
    (gappedOfTwo(word + 3, full) << 6) |
    (gappedOfTwo(word + 4, full) << 8) |
    (gappedOfTwo(word + 5, full) << 10) |
    (gappedOfTwo(word + 6, full) << 12) |
    (gappedOfTwo(word + 7, full) << 14);
  return (gapped | (gapped >>> 15)) & 0xffff;
}

/** Bit y of the result is set if row y of the lowest 32 equals `fullRow`. Rows have 15 bits at most. */
export function scanFullRows(rows: number, fullRow: number): number {
  const full = fullRow | (fullRow << 16);
  return ~(gappedOfSixteen(rows >> 2, full) | (gappedOfSixteen((rows >> 2) + 8, full) << 16));
}
