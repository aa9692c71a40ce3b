// The parts of the graphics layer that never change: the walls, the floor, the name and the frames.

import { Command } from "../lcd/commands.ts";
import { GLYPH_SIDE, glyphLine } from "../lcd/font.ts";
import { PANEL_HEIGHT } from "../lcd/scan-out.ts";
import {
  FIELD_BYTES,
  FIELD_LEFT,
  FIELD_SCANLINES,
  FIGURE_LABELS,
  figureLine,
  graphicsAt,
  MESSAGE_LINE,
  SIDE_LEFT,
  SIDE_WIDTH,
} from "./layout.ts";
import type { LcdDriver } from "./lcd-driver.ts";

const NAME = "BiLines";
const NAME_SCALE = 3;
const NAME_LEFT = 1;
const NAME_TOP = 10;
const LETTER_STEP = 26;

// Brickwork that repeats every eight scanlines, with a solid edge towards the field.
const LEFT_WALL = [0xfe, 0x86, 0x86, 0x86, 0xfe, 0x96, 0x96, 0x96];
const RIGHT_WALL = [0xfe, 0xc2, 0xc2, 0xc2, 0xfe, 0xd2, 0xd2, 0xd2];

function drawWell(lcd: LcdDriver): void {
  const upright = (pattern: number[]): number[] =>
    Array.from({ length: FIELD_SCANLINES }, (_, y) => pattern[y % pattern.length]);
  lcd.strip(graphicsAt(FIELD_LEFT - 1, 0), upright(LEFT_WALL));
  lcd.strip(graphicsAt(FIELD_LEFT + FIELD_BYTES, 0), upright(RIGHT_WALL));
  for (let y = FIELD_SCANLINES; y < PANEL_HEIGHT; y++) {
    lcd.fill(graphicsAt(FIELD_LEFT - 1, y), Command.CursorRight, 0xff, FIELD_BYTES + 2);
  }
}

/** One byte's width of a character drawn `NAME_SCALE` times its size. */
function enlargedStrip(code: number, strip: number): number[] {
  return Array.from({ length: NAME_SCALE * GLYPH_SIDE }, (_, y) => {
    const dots = glyphLine(code, Math.floor(y / NAME_SCALE));
    let byte = 0;
    for (let x = 8 * strip; x < 8 * strip + 8; x++) {
      byte = (byte << 1) | ((dots >> (7 - Math.floor(x / NAME_SCALE))) & 1);
    }
    return byte;
  });
}

function drawName(lcd: LcdDriver): void {
  for (let letter = 0; letter < NAME.length; letter++) {
    for (let strip = 0; strip < NAME_SCALE; strip++) {
      const address = graphicsAt(NAME_LEFT + strip, NAME_TOP + letter * LETTER_STEP);
      lcd.strip(address, enlargedStrip(NAME.charCodeAt(letter), strip));
    }
  }
}

function drawFrames(lcd: LcdDriver): void {
  const rule = (y: number, pattern: number): void =>
    lcd.fill(graphicsAt(SIDE_LEFT, y), Command.CursorRight, pattern, SIDE_WIDTH);
  for (let figure = 1; figure < FIGURE_LABELS.length; figure++)
    rule(GLYPH_SIDE * figureLine(figure) - 5, 0xaa);
  for (const y of [-10, -8, 30, 32]) rule(GLYPH_SIDE * MESSAGE_LINE + y, 0xff);
}

export function drawBackdrop(lcd: LcdDriver): void {
  drawWell(lcd);
  drawName(lcd);
  drawFrames(lcd);
}
