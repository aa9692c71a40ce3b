// The SED1330 LCD controller, as the main board sees it: a bus that takes a command byte, then writes or
// reads data bytes. Left out: sleep, user-defined characters, and the bus's timing.

import { Command } from "./commands.ts";

/** Byte offsets of the registers. A command's parameters land in a run of them, low bytes first. */
export enum LcdReg {
  SystemFlags,
  CharWidth,
  CharHeight,
  BytesShown,
  BytesPerLine,
  Scanlines,
  Pitch,
  Start1 = Pitch + 2,
  Lines1 = Start1 + 2,
  Start2,
  Lines2 = Start2 + 2,
  Start3,
  Start4 = Start3 + 2,
  Cursor = Start4 + 2,
  Layers = Cursor + 2,
  DotScroll,
  Overlay,
  CursorWidth,
  CursorHeight,
  Direction,
  DisplayOn,
  Command,
  /** How many parameters of that command have passed. */
  Parameter,
}

const REGISTER_BYTES = 32;
/** The top two address lines are not wired, so the memory repeats through the 64 KiB of addresses. */
const VRAM_BYTES = 0x4000;
export const VRAM_MASK = VRAM_BYTES - 1;
export const LCD_BYTES = REGISTER_BYTES + VRAM_BYTES;

const PARAMETERS: Partial<Record<number, { first: LcdReg; count: number }>> = {
  [Command.SystemSet]: { first: LcdReg.SystemFlags, count: 8 },
  [Command.Scroll]: { first: LcdReg.Start1, count: 10 },
  [Command.CursorWrite]: { first: LcdReg.Cursor, count: 2 },
  [Command.DisplayOff]: { first: LcdReg.Layers, count: 1 },
  [Command.DisplayOn]: { first: LcdReg.Layers, count: 1 },
  [Command.DotScroll]: { first: LcdReg.DotScroll, count: 1 },
  [Command.Overlay]: { first: LcdReg.Overlay, count: 1 },
  [Command.CursorForm]: { first: LcdReg.CursorWidth, count: 2 },
};

/** A logic analyser clipped to the bus. */
export interface BusProbe {
  command(byte: number): void;
  data(byte: number): void;
}

export class Sed1330 {
  readonly registers: Uint8Array;
  readonly vram: Uint8Array;
  /** Rises whenever the picture may have changed, so that a viewer knows when to look. It is not state. */
  changes = 0;
  probe: BusProbe | undefined = undefined;

  constructor(block: Uint8Array) {
    this.registers = block.subarray(0, REGISTER_BYTES);
    this.vram = block.subarray(REGISTER_BYTES, LCD_BYTES);
  }

  word(register: LcdReg): number {
    return this.registers[register] | (this.registers[register + 1] << 8);
  }

  /** Starts a command. It may cut the last one's parameters short; those already sent stay. */
  command(byte: number): void {
    const { registers } = this;
    this.probe?.command(byte);
    this.changes++;
    registers[LcdReg.Command] = byte;
    registers[LcdReg.Parameter] = 0;
    if (byte >= Command.CursorRight && byte <= Command.CursorDown) {
      registers[LcdReg.Direction] = byte - Command.CursorRight;
    } else if (byte === Command.DisplayOff || byte === Command.DisplayOn) {
      registers[LcdReg.DisplayOn] = byte - Command.DisplayOff;
    }
  }

  /** A byte that the command has no use for is ignored. */
  write(byte: number): void {
    const { registers } = this;
    this.probe?.data(byte);
    this.changes++;
    const command = registers[LcdReg.Command];
    if (command === Command.MemoryWrite) {
      this.vram[this.stepCursor()] = byte;
      return;
    }
    const parameters = PARAMETERS[command];
    if (parameters && registers[LcdReg.Parameter] < parameters.count) {
      registers[parameters.first + registers[LcdReg.Parameter]++] = byte;
    }
  }

  /** Gives 0 unless the command is MREAD or CSRR. */
  read(): number {
    const { registers } = this;
    const command = registers[LcdReg.Command];
    if (command === Command.MemoryRead) return this.vram[this.stepCursor()];
    if (command !== Command.CursorRead || registers[LcdReg.Parameter] >= 2) return 0;
    return registers[LcdReg.Cursor + registers[LcdReg.Parameter]++];
  }

  /** Returns where in memory the cursor was. */
  private stepCursor(): number {
    const direction = Command.CursorRight + (this.registers[LcdReg.Direction] & 3);
    const distance = direction >= Command.CursorUp ? this.word(LcdReg.Pitch) : 1;
    const backwards = direction === Command.CursorLeft || direction === Command.CursorUp;
    const cursor = this.word(LcdReg.Cursor);
    const next = backwards ? cursor - distance : cursor + distance;
    this.registers[LcdReg.Cursor] = next;
    this.registers[LcdReg.Cursor + 1] = next >> 8;
    return cursor & VRAM_MASK;
  }
}
