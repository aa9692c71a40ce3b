// Everything that the console remembers outside the rules, as one block of bytes. Each part keeps its
// state here and nowhere else, so a copy of the block is a copy of the console.

import { MAX_COUNT } from "#spec/rules.ts";
import { PIN_COUNT } from "./buttons.ts";
import { LCD_BYTES } from "./lcd/sed1330.ts";

/** The bytes "BFM", then the version of this layout. */
export const MACHINE_KIND = 0x4d4642;
const MACHINE_VERSION = 1;
const MACHINE_FORMAT = MACHINE_KIND | (MACHINE_VERSION << 24);

/** The 32-bit words that open the block. The LCD controller's bytes follow them. */
export enum Reg {
  Format,
  /** Milliseconds since power-on. It also gives the phase of every clock divider. */
  Time,
  /** Bit n is set while button n's pin is down. */
  Pins,
  /** Two bits a button: its debouncer's state. */
  Debouncers,
  Counter,
  Tcnt1,
  Ocr1a,
  Paused,
  /** 1 from Drop until the piece settles. */
  Dropping,
  Hiscore,
  /** Song numbers waiting for the link, three bits each, the oldest lowest. */
  SongQueue,
  PortD,
  SoundState,
  /** The number that the SoundBoard has seen once, and is to confirm. */
  SongSeen,
  Song,
}
const REG_COUNT = Reg.Song + 1;

export const SONG_BITS = 3;
export const SONG_MASK = (1 << SONG_BITS) - 1;
/** The song number lies on pins 4, 3 and 2. */
export const LOWEST_SONG_PIN = 2;
export const QUEUED_SONGS = 8;

/** The bits that each register may have set. */
const WIDTHS: Record<Reg, number> = {
  [Reg.Format]: MACHINE_FORMAT,
  [Reg.Time]: MAX_COUNT,
  [Reg.Pins]: (1 << PIN_COUNT) - 1,
  [Reg.Debouncers]: (1 << (2 * PIN_COUNT)) - 1,
  [Reg.Counter]: 0xff,
  [Reg.Tcnt1]: 0xffff,
  [Reg.Ocr1a]: 0xffff,
  [Reg.Paused]: 1,
  [Reg.Dropping]: 1,
  [Reg.Hiscore]: MAX_COUNT,
  [Reg.SongQueue]: (1 << (SONG_BITS * QUEUED_SONGS)) - 1,
  [Reg.PortD]: SONG_MASK << LOWEST_SONG_PIN,
  [Reg.SoundState]: 3,
  [Reg.SongSeen]: SONG_MASK,
  [Reg.Song]: SONG_MASK,
};

export const STATE_BYTES = 4 * REG_COUNT + LCD_BYTES;

export class State {
  readonly bytes: Uint8Array = new Uint8Array(STATE_BYTES);
  readonly regs: Int32Array = new Int32Array(this.bytes.buffer, 0, REG_COUNT);
  readonly lcd: Uint8Array = this.bytes.subarray(4 * REG_COUNT);

  constructor() {
    this.regs[Reg.Format] = MACHINE_FORMAT;
  }
}

/** The name of the first register that is too wide, if any. The LCD controller can run on any bytes. */
export function damagedRegister(bytes: Uint8Array): string | undefined {
  const words = new DataView(bytes.buffer, bytes.byteOffset);
  for (let reg: Reg = 0; reg < REG_COUNT; reg++) {
    if (words.getInt32(4 * reg, true) & ~WIDTHS[reg]) return Reg[reg];
  }
  return undefined;
}
