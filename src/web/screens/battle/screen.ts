// `#/battle` and `#/battle/here` choose an opponent, and any other address plays the match.

import { t } from "../../../language/t.ts";
import { BadAddress } from "../../shell/failure.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { type BattlePlan, parsePlan } from "../../versus/battle-plan.ts";
import { showBots, showFriends } from "./chooser.ts";
import { playMatch } from "./local-match.ts";

function planAt(path: string[]): BattlePlan {
  try {
    return parsePlan(path);
  } catch {
    throw new BadAddress(t("There is no such battle. Check the link, or choose a battle from the menu."));
  }
}

export async function mount(shell: Shell, path: string[]): Promise<Unmount> {
  if (!path[0]) return showBots(shell);
  return path[0].toLowerCase() === "here" ? showFriends(shell) : playMatch(shell, planAt(path));
}
