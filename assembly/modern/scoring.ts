import { attackOf, clearIndex, isDifficult } from "../spec/attack";
import { Field } from "../spec/game";
import { QUAD } from "../spec/rules";
import { CLEAR_POINTS, COMBO_POINTS, PERFECT_BACK_TO_BACK_QUAD_POINTS, PERFECT_POINTS } from "../spec/tables";
import { count, read, saturate, write } from "./fields";
import { updateLevel } from "./gravity";

/** Updates the score, the chains and the level for a lock, and returns its attack. */
export function scoreLock(game: i32, lines: i32, spin: i32, perfect: bool): i32 {
  const difficult = isDifficult(lines, spin);
  const backToBack = difficult && read(game, Field.BackToBack) !== 0;
  let points = i64(CLEAR_POINTS[clearIndex(lines, spin)]);
  if (backToBack) points += points >> 1;
  if (perfect)
    points += backToBack && lines === QUAD ? PERFECT_BACK_TO_BACK_QUAD_POINTS : PERFECT_POINTS[lines];
  if (lines > 0) points += i64(COMBO_POINTS) * read(game, Field.Combo);
  count(game, Field.Score, saturate(i64(saturate(points)) * read(game, Field.Level)));

  write(game, Field.LockLines, lines);
  write(game, Field.LockSpin, spin);
  write(game, Field.LockPerfect, i32(perfect));
  write(game, Field.LockBackToBack, i32(backToBack));
  if (lines === 0) {
    write(game, Field.Combo, 0);
    return 0;
  }
  count(game, Field.Combo, 1);
  count(game, Field.Lines, lines);
  write(game, Field.BackToBack, i32(difficult));
  updateLevel(game);
  return attackOf(lines, spin, read(game, Field.Combo), backToBack, perfect);
}
