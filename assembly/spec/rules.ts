// The figures of the modern rules. Times are in milliseconds.

export const WIDTH = 10;
export const HEIGHT = 40;
export const VISIBLE_HEIGHT = 20;
/** A row is a mask: bit x is column x. */
export const FULL_ROW = (1 << WIDTH) - 1;
export const SPAWN_Y = VISIBLE_HEIGHT;
export const PREVIEWS = 5;

export enum Button {
  Left,
  Right,
  SoftDrop,
  HardDrop,
  Cw,
  Ccw,
  Half,
  Hold,
}
export const BUTTON_COUNT = 8;

export enum Status {
  Playing,
  Won,
  Lost,
}

export enum Spin {
  None,
  Mini,
  Full,
}

export enum Kicks {
  Srs,
  SrsPlus,
}

export enum SpinRule {
  Corner,
  Immobile,
  Both,
  All,
}

export enum Goal {
  Endless,
  Lines,
  Time,
  Dig,
}

export const LOCK_DELAY = 500;
export const LOCK_RESETS = 15;
export const LINES_PER_LEVEL = 10;

export const DEFAULT_DAS = 167;
export const DEFAULT_ARR = 33;
export const DEFAULT_SOFT_DROP = 20;

/** Falling is counted in billionths of a row, so a speed is billionths of a row a millisecond. */
export const ROW_UNITS = 1000000000;
export const ONE_ROW_A_SECOND = ROW_UNITS / 1000;
/** As a gravity or a soft-drop factor: the piece reaches the floor at once. */
export const AT_ONCE = 0x7fffffff;
export const GRAVITY_BY_LEVEL = -1;
export const AT_ONCE_LEVEL = 19;

// Levels 1 to 18: a row takes (0.8 − 0.007 × (level − 1))^(level − 1) seconds. Speeds are rounded up.
// biome-ignore format: a table
export const LEVEL_SPEEDS: StaticArray<i32> = [
  1000000, 1261035, 1618658, 2115377, 2815340, 3816743,
  5272114, 7421992, 10651641, 15588080, 23268662, 35438778,
  55086317, 87417613, 141670828, 234545947, 396812175, 686276453,
];

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;
export const COMBO_POINTS = 50;
export const QUAD = 4;

// These two are indexed by spin × (QUAD + 1) + lines. Only a T spins fully, so it clears three at most.
// biome-ignore format: one kind of spin a line
export const CLEAR_POINTS: StaticArray<i32> = [
    0, 100,  300,  500,  800,
  100, 200,  400,  800, 1600,
  400, 800, 1200, 1600,
];
// biome-ignore format: one kind of spin a line
export const CLEAR_ATTACK: StaticArray<i32> = [
  0, 0, 1, 2, 4,
  0, 0, 1, 2, 4,
  0, 2, 4, 6,
];

export const PERFECT_POINTS: StaticArray<i32> = [0, 800, 1200, 1800, 2000];
export const PERFECT_BACK_TO_BACK_QUAD_POINTS = 3200;
export const PERFECT_ATTACK = 10;
export const BACK_TO_BACK_ATTACK = 1;

/** Indexed by the number of clearing locks in a row; longer combos send what the last does. */
export const COMBO_ATTACK: StaticArray<i32> = [0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
export const LONGEST_COMBO = 12;

export const GARBAGE_DELAY = 500;
export const GARBAGE_PER_LOCK = 8;
export const DIG_ROWS = 10;

/** Time, score and every counter stop here. */
export const MAX_COUNT = 0x7fffffff;
export const MAX_QUEUE = 256;
export const MAX_WAITING_ATTACKS = 16;
export const MAX_ATTACK_LINES = 0xffff;
export const MAX_HANDLING_DELAY = 60000;
