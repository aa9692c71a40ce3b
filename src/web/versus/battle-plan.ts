// The battle that an address asks for, and the one that the Battle screen starts on.
// The address is `#/battle/<kind>/<wins>[/<level>][/<preset>]`. Friends have no level, and the standard preset is
// left out.

import { botLevel, LADDER, type RungId } from "../../bot/levels.ts";
import { oneOf, wholeNumber } from "../../engine/arguments.ts";
import { PRESETS } from "../../engine/names.ts";
import type { Preset } from "../../engine/types.ts";
import { MAX_WINS } from "../../play/match.ts";
import { Stored } from "../store/stored.ts";

const KINDS = ["bot", "friend", "watch"] as const;

export interface BattlePlan {
  kind: (typeof KINDS)[number];
  wins: number;
  /** The bot's. */
  level: RungId;
  preset: Preset;
}

export function parsePlan([typedKind, wins = "2", ...rest]: readonly string[]): BattlePlan {
  const kind = KINDS[oneOf("the kind of battle", typedKind.toLowerCase(), KINDS)];
  const hasLevel = kind !== "friend" || !Number.isNaN(Number(rest[0]));
  const [level = "2", preset] = hasLevel ? rest : [undefined, ...rest];
  return {
    kind,
    wins: wholeNumber("the number of wins", Number(wins), 1, MAX_WINS),
    level: botLevel(level).id,
    preset: PRESETS[oneOf("the rules", preset?.toLowerCase() || "standard", PRESETS)],
  };
}

export function routeOf({ kind, wins, level, preset }: BattlePlan): string {
  const parts = [kind, wins, kind !== "friend" && level, preset !== "standard" && preset];
  return `#/battle/${parts.filter(Boolean).join("/")}`;
}

/** The preset is not remembered: it starts as the one in Settings. */
type Choice = Omit<BattlePlan, "preset">;

function choiceAt(path: string[]): Choice {
  const { kind, wins, level } = parsePlan(path);
  return { kind, wins, level };
}

export const lastChoice: Stored<Choice> = new Stored<Choice>({
  name: "battle",
  // In version 1, the level was always a number.
  upgrades: [(data) => data],
  empty: { ...choiceAt(["bot"]), level: LADDER[0].id },
  parse(data: unknown): Choice {
    const { kind, wins, level } = data as Choice;
    return choiceAt([kind, wins, level].map(String));
  },
});

export function choose(changes: Partial<Choice>): Choice {
  return lastChoice.update((choice) => ({ ...choice, ...changes }));
}
