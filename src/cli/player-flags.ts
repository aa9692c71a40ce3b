// The flags that `match` and `join` share: who plays, and how long a program may take.

import { Option } from "commander";
import { COUNTS } from "../bot/match/settings.ts";
import type { TimeLimits } from "../bot/players/protocol-player.ts";
import { parseNumberFlag } from "./flags.ts";

type CountName = keyof typeof COUNTS;

export function playerFlag(flag: string): Option {
  return new Option(
    `${flag} <player>`,
    "level:1 to level:5, level:NAME, or a command that speaks TBP, the bot protocol",
  ).makeOptionMandatory();
}

/** A flag for one of a match's whole numbers, with its default. */
export function countFlag(flags: string, description: string, name: CountName): Option {
  const [, , usual] = COUNTS[name];
  return new Option(flags, description).default(String(usual));
}

export function thinkFlag(): Option {
  return countFlag("--think <ms>", "how long a program may think before it is asked for a move", "thinkMs");
}

export function timeoutFlag(): Option {
  return countFlag("--timeout <ms>", "how long a program has to answer", "timeoutMs");
}

export function parseCountFlag(flag: string, text: string, name: CountName): number {
  const [least, most] = COUNTS[name];
  return parseNumberFlag(flag, text, least, most);
}

export function timeLimitsOf({ think, timeout }: Record<"think" | "timeout", string>): TimeLimits {
  return {
    thinkMs: parseCountFlag("--think", think, "thinkMs"),
    timeoutMs: parseCountFlag("--timeout", timeout, "timeoutMs"),
  };
}
