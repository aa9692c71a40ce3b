// What another game's replay comes to, once it has been played through and checked.

import type { Rules } from "../engine/rules.ts";
import type { Goal, Handling } from "../engine/types.ts";

type ImportSource = "tetrio" | "jstris";

/** Why a file or a round cannot be shown. Every string in it may come from the file: keep it as text. */
export type Refusal =
  /** It passes one of `IMPORT_LIMITS`. */
  | { code: "too-large"; limit: keyof typeof IMPORT_LIMITS; most: number }
  /** A part is missing, cut short or of the wrong kind. `at` is its name in the file. */
  | { code: "damaged"; at: string }
  /** Text goes on after a packed Jstris replay. */
  | { code: "more-text" }
  /** It uses a mode or a rule that we cannot follow. `option` is its name in the file. */
  | { code: "unsupported"; option: string; value: string }
  /** Played through, a game does not end with a figure that its file stores. */
  | { code: "differs"; player: string; figure: "pieces" | "lines" | "attack"; stored: number; played: number }
  | { code: "other-board"; player: string }
  /** A Jstris race ends before its goal. */
  | { code: "short-race"; goal: number; cleared: number }
  /** A Jstris game is over after so many pieces, but drops more. */
  | { code: "late-piece"; pieces: number };

export interface Refused {
  refused: Refusal;
}

export const IMPORT_LIMITS = {
  /** Characters of a compressed Jstris replay, and of what it unpacks to. */
  packedBytes: 2 ** 20,
  /** Arrays and objects within each other. */
  nesting: 32,
  /** Arrays and objects in a file, and the values in them. */
  objects: 4_000_000,
  /** The keys and messages of a file's games together. */
  events: 600_000,
  rounds: 200,
  /** In a round. */
  players: 32,
  /** The length of one game. */
  minutes: 180,
  /** The frames of a file's games together, past their first hour, for each byte of it that is not spacing. */
  stepsPerByte: 4,
  /** Attacks that wait for one player. */
  attacks: 256,
} as const;

/** What `value` and `extra` mean is given for each. Where nothing is said, they are 0. */
export enum ImportEvent {
  /** `value` is a `Button`. Jstris stores moves and no keys, so there a tap is released at once. */
  Press,
  Release,
  /** A piece comes into play, first or after a lock or a hold. `value` is its place, and `extra` the `Piece`. */
  Spawn,
  /** The piece in play moves or turns. `value` is its new place. A fall or a slide at one time is one move. */
  Move,
  /** The piece in play goes into the hold. A `Spawn` follows, unless that loses the game. */
  Hold,
  /**
   * `value` is the place, with the spin, and `extra` the attack before cancelling. Full rows clear at once.
   * A hard drop has no `Move` of its own. Any `Rise` and `Incoming` come next, and then the `Spawn`.
   */
  Lock,
  /** The lines that wait to rise have changed. `value` is how many there now are. */
  Incoming,
  /**
   * One garbage row rises, with its hole in column `value`. Cells that pass the top row are lost. In Jstris a
   * piece may be in play; if it is lifted, a `Move` follows the last row.
   */
  Rise,
}

/** An event is four numbers: its time in whole milliseconds, its `ImportEvent`, `value` and `extra`. */
export const EVENT_WORDS = 4;

export interface ImportedGame {
  name: string;
  /** The same for one player in every round and file. It is "" if the file has none, as may the name be. */
  id: string;
  /** Won the round or, alone, reached the goal. */
  won: boolean;
  /** The nearest that Bitfall has. The attacks in `events` are the original's, and may differ from these. */
  rules: Rules;
  /** The nearest that Bitfall has, as far as the file tells. */
  handling: Handling;
  /** Rows a second at the start. */
  gravity: number;
  /** Each `Piece` in the order of dealing, up to `MAX_PREVIEWS` past the last that came into play. */
  queue: Uint8Array;
  /**
   * In order of time, from an empty board and hold. A place is packed as the search packs a placement, so
   * `unpackPlacement` reads it. Its rotation is the true one, not the first with the same cells.
   */
  events: Int32Array;
  /** When the game ends. No event is later. */
  ms: number;
  pieces: number;
  lines: number;
  /** Lines of attack, before cancelling. Solo games have it too, though TETR.IO stores 0 for them. */
  attack: number;
  /** The last locked cells as text, top row first, with no empty rows on top. */
  board: string[];
}

/** The games are in the file's order, which changes between rounds: match players by `id`. */
export type ImportedRound = { games: ImportedGame[] } | Refused;

export interface ImportedFile {
  source: ImportSource;
  /** A solo file has one round of one game. */
  kind: "solo" | "match";
  /** For a solo game. A match is "versus". */
  mode: "sprint" | "blitz" | "ultra" | "cheese" | "perfect-clears" | "custom" | "versus";
  /** Of a solo game, if Bitfall has one like it. */
  goal?: Goal;
  /** When it was played, in seconds since 1970; 0 if the file does not say. */
  date: number;
  /** At least one. Each may be refused. */
  rounds: ImportedRound[];
}

/** Null means that the input is no replay of these games, so it may still be one of Bitfall's own. */
export type ImportResult = ImportedFile | Refused | null;
