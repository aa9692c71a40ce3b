import type { Mode } from "../../play/modes.ts";
import { counted, formatTime } from "../widgets/format.ts";

/** What a solo mode asks of the player, in a line. */
export function aimOf({ id, goal, race, relaxed }: Mode): string {
  if (!goal) return relaxed ? "Play slowly, with no way to lose" : "Score all you can as the pace rises";
  if ("ms" in goal) {
    // A daily game that is lost does not count.
    return id === "daily"
      ? `Survive for ${lengthOf(goal.ms)}, and score all you can`
      : `Score all you can in ${lengthOf(goal.ms)}`;
  }
  const task = "dig" in goal ? `Clear ${goal.dig} grey rows` : `Clear ${goal.lines} lines`;
  return `${task} ${race ? "as fast as you can" : "as the pace rises"}`;
}

function lengthOf(ms: number): string {
  const minutes = ms / 60_000;
  return Number.isInteger(minutes) ? counted(minutes, "minute") : formatTime(ms);
}
