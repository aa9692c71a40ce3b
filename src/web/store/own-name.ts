// Which player of an imported replay is the one at this device.

import { objectWith, refuse } from "../../engine/arguments.ts";
import { namesIn, type Replay } from "../../replay/replay.ts";
import type { Entry } from "./replay-library.ts";
import { Stored } from "./stored.ts";

interface OwnName {
  /** Null until the player has answered, and "" if they are none of the players. */
  name: string | null;
}

export const ownName: Stored<OwnName> = new Stored<OwnName>({
  name: "player names",
  upgrades: [],
  empty: { name: null },
  parse(data) {
    const { name } = objectWith("the player", data, ["name"]);
    return { name: name === null || typeof name === "string" ? name : refuse("name", "text", name) };
  },
});

/** The player's own seat, if they have one. `kept` is the replay's entry in the library. */
export function ownSeat(replay: Replay, kept: Pick<Entry, "seat"> | undefined): number | undefined {
  const names = namesIn(replay);
  if (!replay.imported && replay.kind !== "battle") return kept && 0;
  if (!replay.imported) return kept?.seat !== undefined && kept.seat in names ? kept.seat : undefined;
  // TETR.IO takes a name in either case.
  const own = ownName.read().name?.toLowerCase();
  const seat = own ? names.findIndex((name) => name.toLowerCase() === own) : -1;
  return seat < 0 ? undefined : seat;
}
