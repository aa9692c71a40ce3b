// `#/race/<replay>` is a solo game against the run in a "beat my run" link, which plays beside it on the same clock.
// `<replay>` is as in the viewer's route.

import { t } from "../../../language/t.ts";
import { ReplayError } from "../../../replay/codec/error.ts";
import { replayToText } from "../../../replay/codec/link.ts";
import { describeMismatch, describeReplayError } from "../../../replay/problems.ts";
import { RACE_PREFIX, type SoloReplay } from "../../../replay/replay.ts";
import { type NoRace, rivalMode, rivalOptions, runResult, whyNoRace } from "../../../replay/rival.ts";
import type { PlayedReplay } from "../../../replay/verify.ts";
import { BadAddress } from "../../shell/failure.ts";
import { loadReplay } from "../../shell/replay-loading.ts";
import { replayAt } from "../../shell/replay-opening.ts";
import type { Shell, Unmount } from "../../shell/shell.ts";
import { checkRaceLength, RACE_ROUTE, saveKeyOf } from "../../solo/race-link.ts";
import { playSolo } from "../../solo/solo.ts";
import { linkRoute } from "../../widgets/routes.ts";
import { RivalView } from "./rival-view.ts";
import { invitation, verdictOf } from "./words.ts";

/** The replay must have been found true. */
function playRace(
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
    title: t("Race | noun"),
    replayMode: RACE_PREFIX + mode.id,
    route,
    saveKey: saveKeyOf(route),
    options: rivalOptions(replay.game),
    unranked: t("A race does not count for your records."),
    ...(target.measure !== "lines" && {
      best: { name: t("To beat | caption of the result of a rival"), ranking: target.amount, splits },
    }),
    beside: new RivalView(rounds[0][0], splits),
    intro: (start) => invitation(mode, replay.game.options, target, linkRoute(bytes), start),
    onEnd: (own) => verdictOf(runResult(mode, own.recording.result, own.tally), target),
  });
}

const NO_RACE: Record<NoRace, string> = {
  imported: t("This run cannot be raced, because it was played in another game."),
  battle: t("This run cannot be raced, because it is a battle."),
  bilines: t("This run cannot be raced, because it is a game of BiLines."),
  noEnd: t("This run cannot be raced, because it is a game with no end."),
  garbage: t("This run cannot be raced, because it received garbage."),
};

/** A run counts for what it plays to, so one that claims anything else is refused. */
function refusalOf({ replay, mismatches: [mismatch] }: PlayedReplay): string | undefined {
  if (mismatch) return describeMismatch(mismatch, replay);
  const reason = whyNoRace(replay);
  return reason && NO_RACE[reason];
}

export async function mount(shell: Shell, path: string[]): Promise<Unmount | undefined> {
  async function read(): Promise<Uint8Array> {
    const bytes = await replayAt(path);
    checkRaceLength(replayToText(bytes));
    return bytes;
  }
  const loaded = await loadReplay(shell, read, "#/").catch((error) => {
    throw error instanceof ReplayError
      ? new BadAddress(`${t("This race link cannot be used.")} ${describeReplayError(error)}`)
      : error;
  });
  if (!loaded) return undefined;
  const { bytes, played } = loaded;
  const refusal = refusalOf(played);
  if (refusal) {
    played.dispose();
    throw new BadAddress(refusal);
  }
  const leave = await playRace(shell, played.replay as SoloReplay, bytes, played);
  return () => {
    leave();
    played.dispose();
  };
}
