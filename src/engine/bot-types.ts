// The public shapes of the bot's suggestion.

import type { Kicks, Piece, Placement, SpinRule } from "./types.ts";

export interface SuggestOptions {
  /** Rows of 10 characters, top row first, resting on the floor. Empty if left out. */
  board?: readonly string[];
  /** The piece in play, then the previews. The bot reads 16 pieces at most. */
  queue: string;
  hold?: Piece | null;
  /** `false` once the piece in play has come from a hold. */
  canHold?: boolean;
  /** Clearing locks in a row so far. */
  combo?: number;
  /** Whether a difficult clear now would earn the bonus. */
  backToBack?: boolean;
  /** Lines waiting to rise. */
  incoming?: number;
  kicks?: Kicks;
  spins?: SpinRule;
  /** How many positions to look at, up to 1,000,000. 30,000 if left out. */
  nodes?: number;
}

export interface Suggestion extends Placement {
  /** The piece to place. */
  piece: Piece;
  /** Whether to press hold first, to bring that piece into play. */
  hold: boolean;
}
