import { attackOf, clearIndex, isDifficult } from "../../../assembly/spec/attack.ts";
import { Field } from "../../../assembly/spec/game.ts";
import { QUAD } from "../../../assembly/spec/rules.ts";
import {
  CLEAR_POINTS,
  COMBO_POINTS,
  PERFECT_BACK_TO_BACK_QUAD_POINTS,
  PERFECT_POINTS,
} from "../../../assembly/spec/tables.ts";
import { words } from "../memory/views.ts";
import { count } from "./fields.ts";
import { updateLevel } from "./gravity.ts";

/** Updates the score, the chains and the level for a lock, and returns its attack. */
export function scoreLock(game: number, lines: number, spin: number, perfect: boolean): number {
  const difficult = isDifficult(lines, spin);
  const backToBack = difficult && words[game + Field.BackToBack] !== 0;
  let points = CLEAR_POINTS[clearIndex(lines, spin)];
  if (backToBack) points += points >> 1;
  if (perfect)
    points += backToBack && lines === QUAD ? PERFECT_BACK_TO_BACK_QUAD_POINTS : PERFECT_POINTS[lines];
  if (lines > 0) points += COMBO_POINTS * words[game + Field.Combo];
  count(game, Field.Score, points * words[game + Field.Level]);

  words[game + Field.LockLines] = lines;
  words[game + Field.LockSpin] = spin;
  words[game + Field.LockPerfect] = perfect ? 1 : 0;
  words[game + Field.LockBackToBack] = backToBack ? 1 : 0;
  if (lines === 0) {
    words[game + Field.Combo] = 0;
    return 0;
  }
  count(game, Field.Combo, 1);
  count(game, Field.Lines, lines);
  words[game + Field.BackToBack] = difficult ? 1 : 0;
  updateLevel(game);
  return attackOf(lines, spin, words[game + Field.Combo], backToBack, perfect);
}
