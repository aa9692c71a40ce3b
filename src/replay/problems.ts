// What a player is told of a replay that cannot be opened or trusted: what is wrong, and what to do.

import { t } from "../language/t.ts";
import { shownNames } from "../play/names.ts";
import type { ReplayError } from "./codec/error.ts";
import type { Mismatch } from "./mismatches.ts";
import { type Replay, roundNumber } from "./replay.ts";

function tooLarge({ code, values: { noun, limit } }: ReplayError): string {
  if (noun === "linkBytes" || noun === "raceLetters") return t("This replay is too long for a link.");
  if (code !== "largeFile" && noun !== "bytes") return t("This replay is too long or too large for Bitfall.");
  return t("This file is too large. The limit is {size, number} MiB.", { size: Number(limit) / 2 ** 20 });
}

/** It fits one round of a match too. */
export function describeReplayError(error: ReplayError): string {
  const { code, fault, values } = error;
  if (code === "unknownFormat")
    return t(
      "This is not a replay of TETR.IO, Jstris or Bitfall. If the file is compressed (.zip, .gz), unpack it first. If you saved a replay as text, save it as UTF-8.",
    );
  if (code === "importMoreText") return t("More text follows this replay. Open one replay at a time.");
  if (code === "importDamaged") return t("A part of this replay is missing or damaged. Download it again.");
  if (code === "importUnsupported")
    return t(
      "Bitfall cannot follow {option, select, zenith {Quick Play} survivalmode {a survival mode} boardwidth {this width of board} boardheight {this height of board} map {a starting board} other {a mode or rule of this game}} ({setting}). | setting is a code from the file",
      { option: String(values.option), setting: `${values.option}: ${values.value}` },
    );
  switch (fault) {
    case "not a replay":
      return t("This is not a Bitfall replay.");
    case "cut off":
      return t("This replay is cut off. Get the whole file or link again.");
    case "damaged":
      return t("This replay is damaged. Get the file or link again.");
    case "oversized":
      return tooLarge(error);
    case "from a newer Bitfall":
      return t("This replay is from a newer Bitfall. Update, and open it again.");
    case "beyond Bitfall":
      return t("Bitfall played this game again, and it did not end as its file says.");
  }
}

function whatIsWrong({ code }: Mismatch): string {
  switch (code) {
    case "falseResult":
    case "lateInput":
    case "playsAbsent":
    case "unmarkedScript":
      return t("This replay does not verify: its moves do not match what it claims.");
    case "unequalOption":
    case "extraOption":
    case "wrongOption":
      return t("This replay does not verify: its rules are not those of a fair battle.");
    case "unsentAttack":
    case "shapedAttack":
    case "dodgedAttack":
      return t("This replay does not verify: garbage did not arrive as it was sent.");
  }
}

export function describeMismatch(mismatch: Mismatch, replay: Replay): string {
  const { round = 0, player } = mismatch;
  if (replay.kind !== "battle" || player === undefined) return whatIsWrong(mismatch);
  const place = { round: roundNumber(replay, round), name: shownNames(replay.names)[player] };
  return `${whatIsWrong(mismatch)} ${t("See round {round, number}: {name}.", place)}`;
}
