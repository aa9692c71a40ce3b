/** The SED1330's command bytes. */
export enum Command {
  SystemSet = 0x40,
  MemoryWrite = 0x42,
  MemoryRead = 0x43,
  Scroll = 0x44,
  CursorWrite = 0x46,
  CursorRead = 0x47,
  CursorRight = 0x4c,
  CursorLeft = 0x4d,
  CursorUp = 0x4e,
  CursorDown = 0x4f,
  DisplayOff = 0x58,
  DisplayOn = 0x59,
  DotScroll = 0x5a,
  Overlay = 0x5b,
  CursorForm = 0x5d,
}

/** As the data sheet names them. */
export const COMMAND_NAMES: Record<Command, string> = {
  [Command.SystemSet]: "SYSTEM SET",
  [Command.MemoryWrite]: "MWRITE",
  [Command.MemoryRead]: "MREAD",
  [Command.Scroll]: "SCROLL",
  [Command.CursorWrite]: "CSRW",
  [Command.CursorRead]: "CSRR",
  [Command.CursorRight]: "CSRDIR right",
  [Command.CursorLeft]: "CSRDIR left",
  [Command.CursorUp]: "CSRDIR up",
  [Command.CursorDown]: "CSRDIR down",
  [Command.DisplayOff]: "DISP OFF",
  [Command.DisplayOn]: "DISP ON",
  [Command.DotScroll]: "HDOT SCR",
  [Command.Overlay]: "OVLAY",
  [Command.CursorForm]: "CSRFORM",
};
