// The firmware's only way to the LCD: command and data bytes, in the right order.

import { Command } from "../lcd/commands.ts";
import { GLYPH_SIDE } from "../lcd/font.ts";
import { FRAME_BYTES, LINE_BYTES, Overlay, PANEL_HEIGHT } from "../lcd/scan-out.ts";

export const TEXT_START = 0x0000;
export const GRAPHICS_START = 0x04b0;
/** The step from one line of text, or one scanline of graphics, to the next. */
export const PITCH = LINE_BYTES;

const SPACE = 0x20;
const ZERO = 0x30;
/** The built-in characters, on a single panel. */
const SYSTEM_FLAGS = 0x30;
const TWO_FRAME_DRIVE = 0x80;
/** A line's length in time, which must leave the controller a few bytes for blanking. */
const BYTES_PER_LINE = LINE_BYTES + 8;
const BOTH_LAYERS_NO_CURSOR = 0x14;

/** The controller's end of the bus. */
interface Bus {
  command(byte: number): void;
  write(byte: number): void;
}

export class LcdDriver {
  constructor(private readonly bus: Bus) {}

  /** Sets the controller up, and blanks both layers before it shows them. */
  initialise(): void {
    const lastLine = PANEL_HEIGHT - 1;
    const lastDot = GLYPH_SIDE - 1;
    const cell = [TWO_FRAME_DRIVE | lastDot, lastDot];
    this.send(Command.SystemSet, [
      SYSTEM_FLAGS,
      ...cell,
      LINE_BYTES - 1,
      BYTES_PER_LINE - 1,
      lastLine,
      PITCH,
      0,
    ]);
    const layers = [TEXT_START, GRAPHICS_START].flatMap((start) => [start & 0xff, start >> 8, lastLine]);
    this.send(Command.Scroll, [...layers, 0, 0, 0, 0]);
    this.send(Command.DotScroll, [0]);
    this.send(Command.Overlay, [Overlay.Or]);
    this.send(Command.CursorForm, [lastDot, lastDot]);
    this.send(Command.DisplayOff, [BOTH_LAYERS_NO_CURSOR]);
    this.fill(TEXT_START, Command.CursorRight, SPACE, (PITCH * PANEL_HEIGHT) / GLYPH_SIDE);
    this.fill(GRAPHICS_START, Command.CursorRight, 0, FRAME_BYTES);
    this.send(Command.DisplayOn, [BOTH_LAYERS_NO_CURSOR]);
  }

  fill(address: number, direction: Command, byte: number, count: number): void {
    this.startWriting(address, direction);
    for (let index = 0; index < count; index++) this.bus.write(byte);
  }

  /** Draws a strip eight dots wide downwards, leaving out its first `skipped` scanlines. */
  strip(address: number, bytes: readonly number[], skipped: number = 0): void {
    this.startWriting(address + skipped * PITCH, Command.CursorDown);
    for (let index = skipped; index < bytes.length; index++) this.bus.write(bytes[index]);
  }

  /** Writes ASCII, with spaces after it up to `width`. */
  text(address: number, text: string, width: number = text.length): void {
    this.startWriting(address, Command.CursorRight);
    for (let index = 0; index < width; index++) {
      this.bus.write(index < text.length ? text.charCodeAt(index) : SPACE);
    }
  }

  /** Writes a whole number against the right of a field of `width` characters. */
  integer(address: number, value: number, width: number): void {
    this.startWriting(address, Command.CursorRight);
    for (let place = 10 ** (width - 1); place >= 1; place /= 10) {
      this.bus.write(value >= place || place === 1 ? ZERO + (Math.floor(value / place) % 10) : SPACE);
    }
  }

  private startWriting(address: number, direction: Command): void {
    const { bus } = this;
    bus.command(direction);
    bus.command(Command.CursorWrite);
    bus.write(address & 0xff);
    bus.write(address >> 8);
    bus.command(Command.MemoryWrite);
  }

  private send(command: Command, parameters: readonly number[]): void {
    this.bus.command(command);
    for (const byte of parameters) this.bus.write(byte);
  }
}
