import type { Command } from "commander";
import { oneOf, refuse } from "../../../engine/arguments.ts";
import type { LoadOptions } from "../../../engine/backend.ts";
import { runJob } from "../../../engine/job.ts";
import { shownNames } from "../../../play/names.ts";
import { type BattleReplay, namesIn, type Replay, roundNumber } from "../../../replay/replay.ts";
import { summaryOf } from "../../../replay/summary.ts";
import { summaryInWords } from "../../../replay/words.ts";
import { GRADE_GOALS } from "../../../search/grade-scale.ts";
import { Coach } from "../../../study/review/coach.ts";
import { reviewJob } from "../../../study/review/review.ts";
import { folded, playerNamed, roundNumbered } from "../../../study/review/turns.ts";
import type { ReviewOptions } from "../../../study/review/types.ts";
import { describeReason } from "../../../study/review/words.ts";
import { backendFlag, parseNumberFlag } from "../../flags.ts";
import { readReplay, replayArgument, warnOfRefused, withProgress } from "../../replay-argument.ts";
import { printable } from "../../terminal.ts";
import { drawReview } from "./text.ts";

interface ReviewFlags extends LoadOptions {
  player?: string;
  round?: string;
  goal?: string;
  all?: boolean;
  json?: boolean;
}

/** A number is a place in the list, even if it is also somebody's name. */
function parsePlayer(text: string, battle: BattleReplay): number {
  const names = shownNames(battle.names);
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= names.length) return Number(text) - 1;
  const players = names.map((name, index) => `${index + 1} (${printable(name)})`).join(", ");
  return playerNamed(battle, text) ?? refuse("--player", `the number or name of one of ${players}`, text);
}

/** An import's rounds keep the numbers of its original. */
function parseRound(text: string, battle: BattleReplay): number {
  const rounds = battle.rounds.length + (battle.imported?.leftOut.length ?? 0);
  const number = parseNumberFlag("--round", text, 1, rounds);
  return roundNumbered(battle, number) ?? refuse("--round", "a round that was not left out", number);
}

function optionsOf(replay: Replay, { player, round, goal }: ReviewFlags): ReviewOptions {
  const chosen = goal === undefined ? {} : { goal: GRADE_GOALS[oneOf("--goal", folded(goal), GRADE_GOALS)] };
  if (replay.kind === "battle") {
    return {
      ...chosen,
      player: parsePlayer(player ?? "1", replay),
      round: round === undefined ? 0 : parseRound(round, replay),
    };
  }
  const isItsPlayer = ["1", ...namesIn(replay).map(folded)].includes(folded(player ?? "1"));
  if (!isItsPlayer || (round ?? "1") !== "1")
    throw new Error("--player and --round choose a game of a battle, but this replay has only one game");
  return chosen;
}

function titleOf(replay: Replay, { player = 0, round = 0 }: ReviewOptions): string {
  const { title, headline, detail } = summaryInWords(summaryOf(replay));
  const game = `${title}: ${headline} (${detail})`;
  if (replay.kind !== "battle") return printable(game);
  return `${printable(game)}\nThis is ${printable(shownNames(replay.names)[player])} in round ${roundNumber(replay, round)}. Choose another game with --player and --round.`;
}

async function review(source: string, flags: ReviewFlags): Promise<void> {
  const coach = await Coach.load({ backend: flags.backend });
  const opened = await readReplay(coach.engine, source);
  const { replay } = opened;
  warnOfRefused(opened);
  const options = optionsOf(replay, flags);
  const result = await withProgress("reviewing", (job) => runJob(reviewJob(coach, replay, options), job));
  if (!flags.json)
    return console.log(`${titleOf(replay, options)}\n${drawReview(result, flags.all ?? false)}`);
  const marks = result.marks.map((mark) => ({ ...mark, text: describeReason(mark.reason) }));
  console.log(JSON.stringify({ ...result, marks }));
}

export function define(command: Command): void {
  command
    .addArgument(replayArgument())
    .option("--player <name>", "in a battle: a player's name, or number from 1 (the default)")
    .option("--round <number>", "in a battle: the round, from 1 (the default)")
    .option("--goal <name>", "attack, dig or clean, in place of the mode's own")
    .option("--all", "draw every mark, not only the three costliest")
    .addOption(backendFlag())
    .option("--json", "print the whole review as JSON")
    .action(review);
}
