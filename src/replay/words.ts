// The English for a replay's summary and its mismatches, which the page and the command line share.

import { counted, formatTime } from "../formats/figures.ts";
import { findMode } from "../play/modes.ts";
import type { Attack } from "../play/round.ts";
import type { Mismatch } from "./mismatches.ts";
import type { Replay } from "./replay.ts";
import type { BattleSummary, Summary } from "./summary.ts";

export interface SummaryWords {
  title: string;
  /** The figure that the game was played for. */
  headline: string;
  detail: string;
}

const OTHER_TITLES: Record<string, string> = { daily: "Daily game", bilines: "BiLines" };

function battleHeadline({ names, leader, score, forfeit }: BattleSummary): string {
  if (forfeit !== undefined)
    return leader === "draw" ? `${names[forfeit]} forfeited` : `${names[leader]} won by forfeit`;
  return `${leader === "draw" ? "Level at" : `${names[leader]} won`} ${score.join("–")}`;
}

export function summaryInWords(summary: Summary): SummaryWords {
  const time = formatTime(summary.time);
  if (summary.kind === "battle") {
    const { names, rounds } = summary;
    const players = names.length === 2 ? names.join(" against ") : counted(names.length, "player");
    const detail = `${players}, ${counted(rounds, "round")}, ${time}`;
    return { title: "Battle", headline: battleHeadline(summary), detail };
  }
  const { mode, raced, knownBy, lines, pieces } = summary;
  const title = findMode(mode)?.title ?? OTHER_TITLES[mode] ?? "Custom game";
  const score = counted(summary.score, "point");
  return {
    title: raced ? `Race: ${title}` : title,
    headline: { time, score, unfinished: "Not finished" }[knownBy],
    detail: `${counted(lines, "line")}, ${counted(pieces, "piece")}, ${knownBy === "time" ? score : time}`,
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
  return `in round ${round + 1}, ${whatIsWrong(mismatch, replay.names[player])}`;
}
