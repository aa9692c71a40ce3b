// The matches won and lost against each bot of the ladder.

import { MAX_COUNT } from "#spec/rules.ts";
import { LADDER, type LadderTallies, type RungId, type RungTally, tallyOf } from "../../bot/levels.ts";
import { objectWith, wholeNumber } from "../../engine/arguments.ts";
import { recordOf, Stored } from "./stored.ts";

const IDS = LADDER.map(({ id }) => String(id));

function parseTally(tally: Partial<RungTally> | null): RungTally {
  const count = (name: keyof RungTally): number => wholeNumber(name, tally?.[name], 0, MAX_COUNT);
  return { wins: count("wins"), losses: count("losses") };
}

export const ladderTallies: Stored<LadderTallies> = new Stored({
  name: "ladder results",
  upgrades: [],
  empty: {},
  parse: (data) => recordOf("the ladder", objectWith("the ladder", data, IDS), parseTally),
});

/** The larger of each count. A sum would count a match again whenever its backup is restored. */
export function mergedTallies(stored: LadderTallies, added: LadderTallies): LadderTallies {
  return Object.fromEntries(
    Object.keys({ ...stored, ...added }).map((id) => {
      const [here, there] = [tallyOf(stored, id), tallyOf(added, id)];
      return [id, { wins: Math.max(here.wins, there.wins), losses: Math.max(here.losses, there.losses) }];
    }),
  );
}

export function countMatch(id: RungId, count: keyof RungTally): void {
  ladderTallies.update((stored) => {
    const tally = tallyOf(stored, id);
    return { ...stored, [id]: { ...tally, [count]: Math.min(tally[count] + 1, MAX_COUNT) } };
  });
}
