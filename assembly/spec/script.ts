// A scripted game follows a game that was played elsewhere. Time and buttons move nothing in it: these steps do.

/** What `gameScript` does with its value. Replays store these, so they never change. */
export enum Script {
  /** Moves the piece in play, as `scriptMove` packs it. */
  Move,
  /** Holds the piece in play, if it can. The value is 0. */
  Hold,
  /** Drops the piece and locks it, as `scriptLock` packs it. The next piece comes in as low as it fits. */
  Lock,
  /** Raises a garbage row with its hole in this column. The piece in play rises with it. */
  Rise,
  /** The same, for an incoming line that rises at the coming lock. The piece drops first. */
  LockRise,
  /** Sets the number of incoming lines. */
  Incoming,
  /** Adds this piece to the end of the given queue. */
  Deal,
  /** Ends the game: 1 if it is won, and 0 if it is lost. */
  End,
}
export const SCRIPT_STEPS = 8;

/** Added to the columns that a step moves a piece. */
export const SCRIPT_X_BIAS = 16;
/** Added to the rows that a step moves a piece. */
export const SCRIPT_Y_BIAS = 64;

/** So many quarter turns clockwise, and how far the piece's leftmost column and lowest row move. */
export function scriptMove(turn: i32, dx: i32, dy: i32): i32 {
  return turn | ((dx + SCRIPT_X_BIAS) << 2) | ((dy + SCRIPT_Y_BIAS) << 7);
}

/** `hardDrop` is 0 or 1, and `attack` is the lines that the other game gave. */
export function scriptLock(spin: i32, hardDrop: i32, attack: i32): i32 {
  return spin | (hardDrop << 2) | (attack << 3);
}
