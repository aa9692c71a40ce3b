// The "beat my run" link: `#/race/<replay>`, where the replay is written as in a replay's own link.

import { t } from "../../language/t.ts";
import { crc32 } from "../../play/recording.ts";
import { within } from "../../replay/codec/limits.ts";
import { replayFromText } from "../../replay/codec/link.ts";
import type { Replay } from "../../replay/replay.ts";
import { summaryOf } from "../../replay/summary.ts";
import { summaryInWords } from "../../replay/words.ts";
import type { LinkOffer } from "../widgets/link-panel.ts";

export const RACE_ROUTE = "#/race";
/** An unfinished race is listed by its address, in storage that is small. This is hours of play. */
const MAX_RACE_LETTERS = 100_000;

/** `text` is the replay's part of a link. Throws a `ReplayError` if there is too much of it. */
export function checkRaceLength(text: string): void {
  within(text.length, MAX_RACE_LETTERS, "raceLetters");
}

/** The key of the unfinished game at a route. A race's route is too long to be one. */
export function saveKeyOf(route: string): string {
  return /^#\/race\/\D/.test(route) ? `${RACE_ROUTE}/${crc32(replayFromText(route))}` : route;
}

export function raceOffer(replay: Replay): LinkOffer {
  const { title, headline } = summaryInWords(summaryOf(replay));
  return {
    replay,
    route: RACE_ROUTE,
    heading: t("Beat my run"),
    title: t("Beat my run in Bitfall. {mode}: {result}", { mode: title, result: headline }),
    about: t("Whoever opens this link races your run, on the same pieces. Nothing is uploaded."),
    advice: {
      long: t("Send it by mail if that happens."),
      failed: t("Save it as a file from its replay instead."),
    },
    check: checkRaceLength,
  };
}
