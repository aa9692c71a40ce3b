// A solo game against a recorded run, which plays beside it on the same clock.

import { tallyOf } from "../../../play/tally.ts";
import { replayToText } from "../../../replay/codec/link.ts";
import { markOf, rivalMode, rivalOptions } from "../../../replay/rival.ts";
import type { GameRunner } from "../../../replay/runner.ts";
import type { Track } from "../../../replay/track.ts";
import { RACE_PREFIX, type SoloReplay } from "../../../replay/types.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { RACE_ROUTE, saveKeyOf } from "../../solo/race-link.ts";
import { playSolo } from "../../solo/solo.ts";
import { linkRoute } from "../../widgets/routes.ts";
import { RivalView } from "./rival-view.ts";
import { invitation, verdictOf } from "./words.ts";

/** `track` has played the replay, and found it true. */
export function playRace(
  shell: Shell,
  replay: SoloReplay,
  bytes: Uint8Array,
  track: Track<GameRunner>,
): Promise<Unmount> {
  const { engine } = shell;
  const mode = rivalMode(replay);
  const target = markOf(engine, mode, replay.game);
  const splits = mode.race ? tallyOf(engine, replay.game).lineTimes : undefined;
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
    beside: new RivalView(track, splits),
    intro: (start) => invitation(mode, replay.game.options, target, linkRoute(bytes), start),
    onEnd: ({ recording }) => verdictOf(markOf(engine, mode, recording), target),
  });
}
