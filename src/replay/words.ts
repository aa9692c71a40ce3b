// The English for a replay's summary and its mismatches, which the page and the command line share.

import { counted, formatTime } from "../formats/figures.ts";
import { shownNames } from "../play/names.ts";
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

/** For showing only: whatever is saved or shared keeps the codes. */
export function withShownNames(replay: Replay): Replay {
  return replay.kind === "battle" ? { ...replay, names: shownNames(replay.names) } : replay;
}

const SOURCES: Record<Origin["source"], string> = { tetrio: "TETR.IO", jstris: "Jstris" };
const IMPORTED_MODES: Record<Origin["mode"], string> = {
  sprint: "sprint",
  blitz: "Blitz",
  ultra: "Ultra",
  cheese: "cheese race",
  "perfect-clears": "perfect clears",
  custom: "custom game",
  versus: "match",
};

export function importedTitle({ source, mode }: Pick<Origin, "source" | "mode">): string {
  return `${SOURCES[source]} ${IMPORTED_MODES[mode]}`;
}

function battleHeadline({ names, leader, score, forfeit }: BattleSummary, isWhole: boolean): string {
  if (forfeit !== undefined)
    return leader === "draw" ? `${names[forfeit]} forfeited` : `${names[leader]} won by forfeit`;
  return `${leader === "draw" ? "Level at" : `${names[leader]} ${isWhole ? "won" : "leads"}`} ${score.join("–")}`;
}

export function summaryInWords(summary: Summary): SummaryWords {
  const { imported } = summary;
  const origin = imported && importedTitle(imported);
  const time = formatTime(summary.time);
  if (summary.kind === "battle") {
    const { rounds } = summary;
    const names = shownNames(summary.names);
    const leftOut = imported?.leftOut.length ?? 0;
    const players = names.length === 2 ? names.join(" against ") : counted(names.length, "player");
    const detail = `${players}, ${counted(rounds, "round")}${leftOut ? ` of ${rounds + leftOut}` : ""}, ${time}`;
    return {
      title: origin ?? "Battle",
      headline: battleHeadline({ ...summary, names }, leftOut === 0),
      detail,
    };
  }
  const { mode, raced, knownBy } = summary;
  const title = origin ?? modeTitle(mode);
  const score = counted(summary.score, "point");
  const lines = counted(summary.lines, "line");
  const details = [
    imported?.name,
    knownBy !== "lines" && lines,
    counted(summary.pieces, "piece"),
    knownBy !== "time" ? time : !imported && score,
  ];
  return {
    title: raced ? `Race: ${title}` : title,
    headline: { time, score, lines, unfinished: "Not finished" }[knownBy],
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

export function mismatchInWords(mismatch: Mismatch, replay: Replay): string {
  if (replay.kind !== "battle") return whatIsWrong(mismatch, undefined);
  const { round = 0, player = -1 } = mismatch;
  return `in round ${roundNumber(replay, round)}, ${whatIsWrong(mismatch, shownNames(replay.names)[player])}`;
}
