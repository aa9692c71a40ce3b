// What follows a game but need not be in the first download: its replay and its finesse.

import type { CoreEngine } from "../../engine/engine.ts";
import { countFinesse } from "../../match/finesse.ts";
import { RecordedGame, type Recording } from "../../match/recorded-game.ts";
import { soloReplay } from "../../match/replay/record.ts";
import { keepReplay } from "../replays/library.ts";
import { formatCount } from "../shell/format.ts";
import { linkButton } from "../shell/widgets.ts";

export interface Review {
  recording: Recording;
  modeId: string;
  best: boolean;
  /** Where the count of faults and the link to the replay go. */
  finesse: HTMLElement;
  buttons: HTMLElement;
}

export async function review(
  engine: CoreEngine,
  { recording, modeId, best, finesse, buttons }: Review,
): Promise<void> {
  const recorded = RecordedGame.from(engine, recording);
  const route = await keepReplay(soloReplay(recorded, modeId), { best });
  // A player who has already started again must not lose a frame to this.
  if (finesse.isConnected) finesse.textContent = formatCount(countFinesse(engine, recorded).faults);
  recorded.game.dispose();
  buttons.append(linkButton("Replay", route));
}
