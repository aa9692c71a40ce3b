// A solo game against a recorded run, which plays beside it on the same clock.

import { replayToText } from "../../../replay/codec/link.ts";
import { RACE_PREFIX, type SoloReplay } from "../../../replay/replay.ts";
import { rivalMode, rivalOptions, runResult } from "../../../replay/rival.ts";
import type { PlayedReplay } from "../../../replay/verify.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { RACE_ROUTE, saveKeyOf } from "../../solo/race-link.ts";
import { playSolo } from "../../solo/solo.ts";
import { linkRoute } from "../../widgets/routes.ts";
import { RivalView } from "./rival-view.ts";
import { invitation, verdictOf } from "./words.ts";

/** The replay must have been found true. */
export function playRace(
  shell: Shell,
  replay: SoloReplay,
  bytes: Uint8Array,
  { rounds, tally }: PlayedReplay,
): Promise<Unmount> {
  const mode = rivalMode(replay);
  const target = runResult(mode, replay.game.result, tally);
  const splits = mode.race ? tally.lineTimes : undefined;
  const route = `${RACE_ROUTE}/${replayToText(bytes)}`;
  return playSolo(shell, {
    mode,
    title: "Race",
    replayMode: RACE_PREFIX + mode.id,
    route,
    saveKey: saveKeyOf(route),
    options: rivalOptions(replay.game),
    unranked: "A race does not count for your records.",
    ...(target.measure !== "lines" && {
      best: { name: "To beat", ranking: target.amount, splits },
    }),
    beside: new RivalView(rounds[0][0], splits),
    intro: (start) => invitation(mode, replay.game.options, target, linkRoute(bytes), start),
    onEnd: (own) => verdictOf(runResult(mode, own.recording.result, own.tally), target),
  });
}
