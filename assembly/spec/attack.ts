// What a clear sends. The game and the bot both ask here.

import { QUAD, Spin } from "./rules";
import { BACK_TO_BACK_ATTACK, CLEAR_ATTACK, COMBO_ATTACK, LONGEST_COMBO, PERFECT_ATTACK } from "./tables";

/** Where a clear stands in `CLEAR_POINTS` and `CLEAR_ATTACK`. */
export function clearIndex(lines: i32, spin: i32): i32 {
  return spin * (QUAD + 1) + lines;
}

/** Whether a lock starts or continues a back-to-back chain. */
export function isDifficult(lines: i32, spin: i32): boolean {
  return lines === QUAD || (lines > 0 && spin !== Spin.None);
}

/** `combo` counts this lock, and `backToBack` says that it earns the bonus. */
export function attackOf(lines: i32, spin: i32, combo: i32, backToBack: boolean, perfect: boolean): i32 {
  return (
    CLEAR_ATTACK[clearIndex(lines, spin)] +
    COMBO_ATTACK[combo < LONGEST_COMBO ? combo : LONGEST_COMBO] +
    (backToBack ? BACK_TO_BACK_ATTACK : 0) +
    (perfect ? PERFECT_ATTACK : 0)
  );
}
