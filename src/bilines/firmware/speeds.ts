// The values that the firmware gives `OCR1A`, in Timer1 ticks of 0.256 ms.

/** From 700 ms a row at level 1 to 80 ms at level 15, and no faster after that. */
const BY_LEVEL = [2734, 2342, 2006, 1718, 1471, 1260, 1079, 924, 792, 678, 581, 497, 426, 365, 312];

/** 50 ms: less than the shortest press lasts once debounced, so that a tap always gains a row. */
export const FAST_DOWN_OCR1A = 195;
export const DROP_OCR1A = 20;

export function levelOcr1a(level: number): number {
  return BY_LEVEL[Math.min(level, BY_LEVEL.length) - 1];
}
