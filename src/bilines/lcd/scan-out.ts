// The SED1330 as the panel sees it: layer 1 as text and layer 2 as graphics, from its registers and memory
// alone. Left out: flashing (what would flash stays lit), a third layer, two-panel drive, and characters
// that are not eight dots wide.

import { glyphLine } from "./font.ts";
import { LcdReg, type Sed1330, VRAM_MASK } from "./sed1330.ts";

export const PANEL_WIDTH = 320;
export const PANEL_HEIGHT = 200;
export const LINE_BYTES = PANEL_WIDTH / 8;
/** A frame has a bit a dot, and the top bit of each byte is its leftmost. */
export const FRAME_BYTES = LINE_BYTES * PANEL_HEIGHT;

// The fields of DISP ON's parameter.
const SHOW_CURSOR = 0x03;
const SHOW_TEXT = 0x0c;
const SHOW_GRAPHICS = 0x30;
const BLOCK_CURSOR = 0x80;

export enum Overlay {
  Or,
  Xor,
  And,
  /** Differs from `Or` only while a layer flashes. */
  PriorityOr,
}

/** One byte more than the panel shows, for HDOT SCR to shift in. */
const line = new Uint8Array(LINE_BYTES + 1);

function cursorDots({ registers }: Sed1330, glyphY: number): number {
  if ((registers[LcdReg.Layers] & SHOW_CURSOR) === 0) return 0;
  const form = registers[LcdReg.CursorHeight];
  const lit = form & BLOCK_CURSOR ? glyphY <= (form & 0x0f) : glyphY === (form & 0x0f);
  return lit ? (0xff00 >> ((registers[LcdReg.CursorWidth] & 0x0f) + 1)) & 0xff : 0;
}

function composeLine(lcd: Sed1330, y: number): void {
  const { registers, vram } = lcd;
  const pitch = lcd.word(LcdReg.Pitch);
  const overlay = registers[LcdReg.Overlay] & 3;
  const shown = Math.min(registers[LcdReg.BytesShown] + 1, line.length);

  // Below its own lines, layer 1 goes on from the third start address.
  const upper = y <= registers[LcdReg.Lines1];
  const textY = upper ? y : y - registers[LcdReg.Lines1] - 1;
  const charHeight = (registers[LcdReg.CharHeight] & 0x0f) + 1;
  const glyphY = textY % charHeight;
  const text = lcd.word(upper ? LcdReg.Start1 : LcdReg.Start3) + Math.floor(textY / charHeight) * pitch;
  const hasText = (registers[LcdReg.Layers] & SHOW_TEXT) !== 0;

  const graphics = lcd.word(LcdReg.Start2) + y * pitch;
  const hasGraphics = (registers[LcdReg.Layers] & SHOW_GRAPHICS) !== 0 && y <= registers[LcdReg.Lines2];

  for (let x = 0; x < shown; x++) {
    const first = hasText ? glyphLine(vram[(text + x) & VRAM_MASK], glyphY) : 0;
    const second = hasGraphics ? vram[(graphics + x) & VRAM_MASK] : 0;
    if (overlay === Overlay.Xor) line[x] = first ^ second;
    else line[x] = overlay === Overlay.And ? first & second : first | second;
  }
  line.fill(0, shown);
  const cursorX = (lcd.word(LcdReg.Cursor) - text) & 0xffff;
  if (cursorX < shown) line[cursorX] |= cursorDots(lcd, glyphY);
}

/** Fills a frame of `FRAME_BYTES`. */
export function scanOut(lcd: Sed1330, frame: Uint8Array): void {
  const { registers } = lcd;
  const height = registers[LcdReg.DisplayOn] ? Math.min(registers[LcdReg.Scanlines] + 1, PANEL_HEIGHT) : 0;
  const shift = registers[LcdReg.DotScroll] & 7;
  for (let y = 0; y < height; y++) {
    composeLine(lcd, y);
    for (let x = 0; x < LINE_BYTES; x++) {
      frame[y * LINE_BYTES + x] = (line[x] << shift) | (line[x + 1] >> (8 - shift));
    }
  }
  frame.fill(0, height * LINE_BYTES);
}

/** A byte a dot. */
export function unpackFrame(frame: Uint8Array): Uint8Array {
  const dots = new Uint8Array(8 * frame.length);
  for (let dot = 0; dot < dots.length; dot++) dots[dot] = (frame[dot >> 3] >> (7 - (dot & 7))) & 1;
  return dots;
}
