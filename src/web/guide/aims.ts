import { t } from "../../language/t.ts";
import type { Mode } from "../../play/modes.ts";
import { formatClock } from "../widgets/format.ts";

/** What a solo mode asks of the player, in a line with no full stop. */
export function aimOf({ id, goal, race, relaxed }: Mode): string {
  if (!goal)
    return relaxed ? t("Play slowly, with no way to lose") : t("Score all you can as the pace rises");
  if ("ms" in goal) {
    const time = formatClock(goal.ms);
    // A daily game that is lost does not count.
    return id === "daily"
      ? t("Survive for {time}, and score all you can | time is as in 2:00", { time })
      : t("Score all you can in {time} | time is as in 2:00", { time });
  }
  if ("dig" in goal)
    return t("Clear {count, plural, one {# garbage line} other {# garbage lines}} as fast as you can", {
      count: goal.dig,
    });
  const count = goal.lines;
  return race
    ? t("Clear {count, plural, one {# line} other {# lines}} as fast as you can", { count })
    : t("Clear {count, plural, one {# line} other {# lines}} as the pace rises", { count });
}
