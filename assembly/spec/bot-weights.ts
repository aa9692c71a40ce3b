// What the bot cares about, and how much.

export enum Weight {
  // The board at the end of a line of play.
  /** Each row of the tallest column. */
  Height,
  /** The square of the rows above half way, counting garbage on its way. */
  Danger,
  /** The same for the rows just under where pieces spawn. */
  SpawnDanger,
  /** Each covered empty cell that no piece can slide into. */
  Cavity,
  /** Each covered empty cell that is open from the side. */
  Overhang,
  /** Each row with either. */
  HoleRow,
  /** Each filled cell above either. */
  Cover,
  /** Each row above the highest of them, in its column: the next to dig through. */
  TopCover,
  /** Each change between filled and empty along a row. */
  Transition,
  /** Each row of difference between neighbouring columns, the well left out. */
  Step,
  StepSquared,
  /** Each row, up to four, that an I in the lowest column would clear. */
  WellDepth,
  /** Each such row after those. */
  WellReserve,
  /** A well at the wall, and then each column further in. */
  Well0,
  Well1,
  Well2,
  Well3,
  Well4,
  /** A slot in which a T would spin, by the lines it would clear. */
  Slot0,
  Slot1,
  Slot2,
  Slot3,
  BackToBack,
  HeldT,
  HeldI,

  // Each lock on the way there.
  /** Each line of attack. */
  Attack,
  /** A clear with no spin, by its lines. */
  Clear1,
  Clear2,
  Clear3,
  Clear4,
  /** A clear with a full spin, by its lines. */
  Spin1,
  Spin2,
  Spin3,
  Mini,
  /** A T that makes no full spin clear. */
  WastedT,
  /** A clear that ends a back-to-back chain. */
  ChainBroken,
  /** Each row above half way, so that the bot digs now and not at the end of the queue. */
  Lingering,
}
export const WEIGHT_COUNT = Weight.Lingering + 1;

// scripts/tune-bot.ts rewrites these.
export const TUNED_WEIGHTS = [
  -18, // Height
  -12, // Danger
  -15, // SpawnDanger
  -208, // Cavity
  -20, // Overhang
  -52, // HoleRow
  -21, // Cover
  -12, // TopCover
  -62, // Transition
  -15, // Step
  -4, // StepSquared
  42, // WellDepth
  16, // WellReserve
  13, // Well0
  9, // Well1
  34, // Well2
  116, // Well3
  87, // Well4
  18, // Slot0
  249, // Slot1
  479, // Slot2
  496, // Slot3
  230, // BackToBack
  46, // HeldT
  78, // HeldI
  229, // Attack
  -80, // Clear1
  -169, // Clear2
  -209, // Clear3
  50, // Clear4
  -104, // Spin1
  -30, // Spin2
  -59, // Spin3
  -131, // Mini
  -154, // WastedT
  -250, // ChainBroken
  -2, // Lingering
];
