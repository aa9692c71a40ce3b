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
  -30, // Height
  -14, // Danger
  -50, // SpawnDanger
  -110, // Cavity
  -40, // Overhang
  -70, // HoleRow
  -12, // Cover
  -12, // TopCover
  -12, // Transition
  -20, // Step
  -6, // StepSquared
  55, // WellDepth
  30, // WellReserve
  10, // Well0
  -10, // Well1
  30, // Well2
  50, // Well3
  40, // Well4
  50, // Slot0
  160, // Slot1
  260, // Slot2
  400, // Slot3
  80, // BackToBack
  60, // HeldT
  25, // HeldI
  110, // Attack
  -130, // Clear1
  -190, // Clear2
  -240, // Clear3
  -30, // Clear4
  -110, // Spin1
  0, // Spin2
  -40, // Spin3
  -140, // Mini
  -150, // WastedT
  -50, // ChainBroken
  -10, // Lingering
];
