// The words for a replay's summary and its mismatches, which the page and the command line share.

import { formatTime } from "../formats/figures.ts";
import { t } from "../language/t.ts";
import { isYou, shownNames } from "../play/names.ts";
import type { Attack } from "../play/round.ts";
import { modeTitle } from "../play/words.ts";
import type { Mismatch } from "./mismatches.ts";
import { type Origin, type Replay, roundNumber } from "./replay.ts";
import type { BattleSummary, Summary } from "./summary.ts";

export interface SummaryWords {
  title: string;
  /** The figure that the game was played for. */
  headline: string;
  detail: string;
}

const SOURCES: Record<Origin["source"], string> = { tetrio: "TETR.IO", jstris: "Jstris" };

export function importedTitle({ source, mode }: Pick<Origin, "source" | "mode">): string {
  return t(
    "{mode, select, sprint {{game} sprint} blitz {{game} Blitz} ultra {{game} Ultra} cheese {{game} cheese race} perfectClears {{game} perfect clears} versus {{game} match} other {{game} custom game}} | a mode of TETR.IO or Jstris",
    { game: SOURCES[source], mode: mode === "perfect-clears" ? "perfectClears" : mode },
  );
}

function battleHeadline({ names, leader, score: wins, forfeit }: BattleSummary, isWhole: boolean): string {
  const score = wins.join("–");
  const side = leader === "draw" ? forfeit : leader;
  if (side === undefined) return t("Level at {score} | a tied match", { score });
  const name = shownNames(names)[side];
  const you = isYou(names, side);
  if (leader === "draw") return you ? t("You forfeited") : t("{name} forfeited", { name });
  if (forfeit !== undefined) return you ? t("You won by forfeit") : t("{name} won by forfeit", { name });
  if (you) return t("You won {score}", { score });
  return isWhole ? t("{name} won {score}", { name, score }) : t("{name} leads {score}", { name, score });
}

function battleWords(summary: BattleSummary, leftOut: number): Omit<SummaryWords, "title"> {
  const { rounds } = summary;
  const names = shownNames(summary.names);
  const details = [
    names.length === 2
      ? t("{name} against {rival}", { name: names[0], rival: names[1] })
      : t("{count, plural, one {# player} other {# players}}", { count: names.length }),
    leftOut > 0
      ? t("{count, plural, one {# round} other {# rounds}} of {all, number}", {
          count: rounds,
          all: rounds + leftOut,
        })
      : t("{count, plural, one {# round} other {# rounds}}", { count: rounds }),
    formatTime(summary.time),
  ];
  return { headline: battleHeadline(summary, leftOut === 0), detail: details.join(", ") };
}

export function summaryInWords(summary: Summary): SummaryWords {
  const { imported } = summary;
  const origin = imported && importedTitle(imported);
  if (summary.kind === "battle")
    return { title: origin ?? t("Battle"), ...battleWords(summary, imported?.leftOut.length ?? 0) };
  const { mode, raced, knownBy } = summary;
  const title = origin ?? modeTitle(mode);
  const time = formatTime(summary.time);
  const score = t("{count, plural, one {# point} other {# points}}", { count: summary.score });
  const lines = t("{count, plural, one {# line} other {# lines}}", { count: summary.lines });
  const details = [
    imported?.name,
    knownBy !== "lines" && lines,
    t("{count, plural, one {# piece} other {# pieces}}", { count: summary.pieces }),
    knownBy !== "time" ? time : !imported && score,
  ];
  return {
    title: raced ? t("Race: {title}", { title }) : title,
    headline: { time, score, lines, unfinished: t("Not finished") }[knownBy],
    detail: details.filter(Boolean).join(", "),
  };
}

function anAttack({ time, lines }: Attack): string {
  return `an attack of ${lines} at ${formatTime(time)}`;
}

function whatIsWrong(wrong: Mismatch, name: string | undefined): string {
  const who = name ?? "the player";
  const whose = name === undefined ? "" : `for ${name}, `;
  switch (wrong.code) {
    case "falseResult":
      if (wrong.key === "board") return `${whose}the final board differs`;
      return `${whose}it claims ${wrong.key} ${wrong.claimed}, but plays to ${wrong.played}`;
    case "lateInput":
      return `${whose}it has input after the game's end`;
    case "unmarkedScript":
      return `${whose}it has the steps of an imported game, but is not marked as one`;
    case "playsAbsent":
      return `${who} plays while absent`;
    case "unequalOption":
      return `the sides have different ${wrong.option === "seed" ? "seeds" : wrong.option}`;
    case "extraOption":
      return `it sets ${wrong.option}, which a battle does not`;
    case "wrongOption":
      return `${wrong.option} is ${wrong.given ?? "not set"}, but a battle's is ${wrong.wanted}`;
    case "unsentAttack":
      return `${who} received ${anAttack(wrong.attack)} that was never sent`;
    case "shapedAttack":
      return `${who} chose the hole or the delay of ${anAttack(wrong.attack)}`;
    case "dodgedAttack":
      return `${who} was sent ${anAttack(wrong.attack)} but did not receive it in time`;
  }
}

/** Exact and always in English, for the library and the command. A screen has `describeMismatch`. */
export function mismatchInWords(mismatch: Mismatch, replay: Replay): string {
  if (replay.kind !== "battle") return whatIsWrong(mismatch, undefined);
  const { round = 0, player = -1 } = mismatch;
  return `in round ${roundNumber(replay, round)}, ${whatIsWrong(mismatch, shownNames(replay.names)[player])}`;
}
