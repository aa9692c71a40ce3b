// A player's way up the ladder: their matches against each rung, and the rung to try next.

import { LADDER, type Rung, type RungId } from "./levels.ts";

export interface RungTally {
  wins: number;
  losses: number;
}

/** Matches, by the id of each rung that has been played. */
export type LadderTallies = Partial<Record<RungId, RungTally>>;

export function tallyOf(tallies: LadderTallies, id: RungId): RungTally {
  return tallies[id] ?? { wins: 0, losses: 0 };
}

/** The top rung has none. */
export function rungAbove(id: RungId): Rung | undefined {
  return LADDER[LADDER.findIndex((rung) => rung.id === id) + 1];
}

/** The one above the highest that has been beaten, so that a strong player may skip the low ones. */
export function nextRung(tallies: LadderTallies): Rung | undefined {
  const highest = LADDER.filter(({ id }) => tallyOf(tallies, id).wins > 0).pop();
  return highest ? rungAbove(highest.id) : LADDER[0];
}
