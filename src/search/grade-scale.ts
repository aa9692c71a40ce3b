// What a loss and a value mean: their units, the grades, and the risk of topping out.

import type { Grade, GradeGoal, LossUnit } from "./types.ts";

export const GRADE_GOALS: readonly GradeGoal[] = ["attack", "dig", "clean"];
export const LOSS_UNITS: Record<GradeGoal, LossUnit> = { attack: "lines", dig: "pieces", clean: "pieces" };

/** The least loss that earns each grade, the worst first. */
export const GRADES: Record<GradeGoal, Record<Grade, number>> = {
  attack: { blunder: 5, mistake: 2.4, inaccuracy: 1.2, good: 0.1, best: 0 },
  dig: { blunder: 7, mistake: 3, inaccuracy: 1.5, good: 0.1, best: 0 },
  clean: { blunder: 11, mistake: 4, inaccuracy: 2, good: 0.1, best: 0 },
};

/** The value of a move that loses the game at once, which is below any other. */
export const LOST = -1000;
/** What a lost game costs, as the network counts it. No move loses more. */
export const MOST_LOSS = 60;
/** The log of the odds that a player tops out within ten pieces, as fitted to real battles. */
const RISK = { base: -7.22, perLine: -0.131, perRow: 0.298, mostIncoming: 8 };
/** A move that adds this much to the risk is blamed for that, and no plan excuses it. */
export const RECKLESS = 0.1;

export function gradeOf(loss: number, goal: GradeGoal): Grade {
  const grades = GRADES[goal];
  return (Object.keys(grades) as Grade[]).find((grade) => loss >= grades[grade]) as Grade;
}

/** Whether a loss makes an inaccuracy, or worse. */
export function isFault(loss: number, goal: GradeGoal): boolean {
  return loss >= GRADES[goal].inaccuracy;
}

/** The least loss that is a mistake. Losses of different goals compare as multiples of it. */
export function mistakeLoss(goal: GradeGoal): number {
  return GRADES[goal].mistake;
}

/** Never a negative zero, which JSON would lose. */
export function hundredths(figure: number): number {
  return Math.round(100 * figure) / 100 || 0;
}

/** For a move of this value, which leaves a stack of that height and those lines incoming. */
export function riskAt(value: number, height: number, incoming: number): number {
  const rows = height + Math.min(incoming, RISK.mostIncoming);
  const odds = Math.exp(RISK.base + RISK.perLine * value + RISK.perRow * rows);
  return hundredths(odds / (1 + odds));
}
