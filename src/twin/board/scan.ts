import { words } from "../memory/views.ts";

/** Bit y of the result is set if row y of the lowest 32 equals `fullRow`. Rows have 15 bits at most. */
export function scanFullRows(rows: number, fullRow: number): number {
  const full = fullRow | (fullRow << 16);
  let gapped = 0;
  for (let y = 0, at = rows >> 2; y < 32; y += 8, at += 4) {
    // Two rows a word. The sum carries into a row's top bit if it differs at all.
    const eight =
      ((((words[at] ^ full) + 0x7fff7fff) & 0x80008000) >>> 15) |
      ((((words[at + 1] ^ full) + 0x7fff7fff) & 0x80008000) >>> 13) |
      ((((words[at + 2] ^ full) + 0x7fff7fff) & 0x80008000) >>> 11) |
      ((((words[at + 3] ^ full) + 0x7fff7fff) & 0x80008000) >>> 9);
    gapped |= ((eight | (eight >>> 15)) & 0xff) << y;
  }
  return ~gapped;
}
