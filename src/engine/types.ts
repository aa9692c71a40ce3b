// The public shapes of a modern game.

export type Piece = "I" | "O" | "T" | "S" | "Z" | "J" | "L";
export type Button = "left" | "right" | "softDrop" | "hardDrop" | "cw" | "ccw" | "half" | "hold";
export type Spin = "none" | "mini" | "full";
export type Kicks = "srs" | "srs+";
export type SpinRule = "corner" | "immobile" | "both" | "all";
export type Goal = { lines: number } | { ms: number } | { dig: number };

/** Column and row, from the bottom left. */
export type Cell = [x: number, y: number];

export interface Placement {
  cells: Cell[];
  spin: Spin;
}

export interface Handling {
  /** Milliseconds from a press to the first repeat. 167 if left out. */
  das?: number;
  /** Milliseconds between repeats; 0 goes to the wall. 33 if left out. */
  arr?: number;
  /** Milliseconds for which a turn or a new piece pauses repeats. 0 if left out. */
  dcd?: number;
  /** How many times faster than gravity; `Infinity` reaches the floor at once. 20 if left out. */
  softDrop?: number;
}

export interface GameOptions {
  /** 0 to 2³² − 1. Random if left out. */
  seed?: number;
  /** Rows of 10 characters, top row first, resting on the floor. */
  board?: readonly string[];
  /** Pieces dealt before the bag, starting with the one in play. */
  queue?: string;
  hold?: Piece | null;
  level?: number;
  /** The level rises every so many milliseconds. If left out, it rises by lines. */
  levelEvery?: number;
  /** Rows a second. If left out, it follows the level. */
  gravity?: number;
  kicks?: Kicks;
  spins?: SpinRule;
  /** If left out, the game is endless. */
  goal?: Goal;
  handling?: Handling;
}

export interface Lock {
  time: number;
  piece: Piece;
  cells: Cell[];
  lines: number;
  /** The rows that cleared, lowest first, numbered as before the clear. */
  rows: number[];
  spin: Spin;
  perfect: boolean;
  /** Clearing locks in a row, this one included. */
  combo: number;
  /** Whether this lock earned the back-to-back bonus. */
  backToBack: boolean;
  /** Lines of attack, before cancelling. */
  attack: number;
  /** Lines of attack, after cancelling. */
  sent: number;
}

export interface View {
  status: "playing" | "won" | "lost";
  time: number;
  /** Locked cells only. */
  board: string[];
  piece: { type: Piece; cells: Cell[] } | null;
  ghost: Cell[];
  hold: Piece | null;
  next: string;
  score: number;
  level: number;
  lines: number;
  pieces: number;
  /** Clearing locks in a row; 0 after one that clears nothing. */
  combo: number;
  /** Whether a difficult clear now would earn the bonus. */
  backToBack: boolean;
  lastLock: Pick<Lock, "lines" | "spin" | "perfect" | "attack"> | null;
  /** Lines waiting to rise. */
  incoming: number;
  /** Lines sent in all, after cancelling. */
  sent: number;
}

export interface Game {
  /** Puts a button down. It acts at once, unless it is already down. */
  press(button: Button): void;
  release(button: Button): void;
  /** Lets whole milliseconds pass. */
  advance(ms: number): void;
  /** Takes an incoming attack. */
  receive(lines: number): void;
  /** Moves the piece down one row if it can, for no points. */
  stepDown(): void;
  /** Locks the piece in play there at once. Checks that it fits and rests, but not the route. */
  place(placement: { cells: readonly Readonly<Cell>[]; spin?: Spin }): void;
  /** Calls `listener` after every lock. Returns a function that stops it. */
  onLock(listener: (lock: Lock) => void): () => void;
  /** A plain copy of the game as it stands. */
  view(): View;
  snapshot(): Uint8Array;
  /** Takes a snapshot from any backend. */
  restore(bytes: Uint8Array): void;
  /** Frees the game's memory for another. */
  dispose(): void;
}
