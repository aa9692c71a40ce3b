// The public shapes of a modern game.

export type Piece = "I" | "O" | "T" | "S" | "Z" | "J" | "L";
export type Button = "left" | "right" | "softDrop" | "hardDrop" | "cw" | "ccw" | "half" | "hold";
export type Spin = "none" | "mini" | "full";
export type Kicks = "srs" | "srs+";
export type SpinRule = "corner" | "immobile" | "both" | "all";
export type Preset = "standard" | "league";
export type Goal = { lines: number } | { ms: number } | { dig: number };

/** Column and row, from the bottom left. */
export type Cell = [x: number, y: number];

export interface Placement {
  cells: Cell[];
  spin: Spin;
}

/** A placement, and which piece it is for. */
export interface Move extends Placement {
  piece: Piece;
  /** Whether to hold first, to bring that piece into play. */
  hold: boolean;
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
  /** Falls before it auto-shifts, so that a piece drops into a gap that it slides over. Off if left out. */
  fallFirst?: boolean;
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
  /** Whether a hold would work now. */
  canHold: boolean;
  next: string;
  score: number;
  level: number;
  lines: number;
  pieces: number;
  /** Clearing locks in a row; 0 after one that clears nothing. */
  combo: number;
  /** Whether a difficult clear now would earn the bonus. */
  backToBack: boolean;
  /** Difficult clears in a row. */
  chain: number;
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
  /** Takes an incoming attack. Its hole's column and its milliseconds until ready follow the rules if left out. */
  receive(lines: number, options?: { hole?: number; delay?: number }): void;
  /** Moves the piece down one row if it can, for no points. */
  stepDown(): void;
  /** Locks the piece in play there at once. Checks that it fits and rests, but not the route. */
  place(placement: { cells: readonly Readonly<Cell>[]; spin?: Spin }): void;
  /** Holds first if `move.hold`, and places it. Returns null if the game had ended, or the hold ended it. */
  play(move: Parameters<Game["place"]>[0] & { piece?: Piece; hold?: boolean }): Lock | null;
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
