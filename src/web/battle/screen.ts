// `#/battle` chooses an opponent, and a longer address plays the match.

import type { Shell, Unmount } from "../shell/shell.ts";
import { playMatch } from "./local-match.ts";
import { parsePlan } from "./plan.ts";
import { showSetup } from "./setup.ts";

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  if (path[0]) return playMatch(shell, parsePlan(path));
  showSetup(shell);
  return undefined;
}
