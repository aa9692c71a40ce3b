import type { Cell } from "../engine/types.ts";

export type MachineButton = "start" | "pause" | "left" | "right" | "rotate" | "fastDown" | "drop";

export interface MachineOptions {
  /** Rows of 10 characters, top row first, with no two adjacent full rows. The first Start plays on it. */
  board?: readonly string[];
  hiscore?: number;
}

export interface MachineView {
  status: "ready" | "playing" | "paused" | "lost";
  /** Milliseconds since power-on. */
  time: number;
  /** Settled cells only, as `G`. */
  board: string[];
  /** 0 to 7. */
  piece: number;
  /** The piece in play, in the 10 playable columns with y = 0 on the floor. Empty when ready or lost. */
  cells: Cell[];
  /** The left column of the piece's 4×4 mask, on the 16×25 board. */
  index: number;
  /** The bottom row of that mask. */
  current: number;
  /** The 8-bit counter that Timer0 increments. Its low three bits choose each piece. */
  counter: number;
  /** Timer1's compare value: the piece falls a row every `ocr1a` × 0.256 ms. */
  ocr1a: number;
  level: number;
  score: number;
  pieces: number;
  lines: number;
  hiscore: number;
  /**
   * The last song number that the SoundBoard took from PORTD: 0 none yet, 1 Für Elise, 2 Canon in D,
   * 3 line clear, 4 start or pause, 5 game over, 6 stop the music.
   */
  song: number;
}

/** The BiLines console. Nothing happens but in `advance`. */
export interface Machine {
  /** Pulls a button's pin down. The button acts once two samples in a row, 30 ms apart, find it so. */
  press(button: MachineButton): void;
  release(button: MachineButton): void;
  /** Runs the console for whole milliseconds. */
  advance(ms: number): void;
  /** What the LCD shows: 320 × 200 values, 0 or 1, row by row from the top left. */
  pixels(): Uint8Array;
  /** A copy of the LCD controller's memory. */
  vram(): Uint8Array;
  view(): MachineView;
  snapshot(): Uint8Array;
  /** Takes a snapshot from any backend. */
  restore(bytes: Uint8Array): void;
  dispose(): void;
}
