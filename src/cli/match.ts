import { Command } from "commander";
import { rulesFlag } from "./flags.ts";
import { countFlag, playerFlag, thinkFlag, timeoutFlag } from "./player-flags.ts";

export function matchCommand(): Command {
  return new Command("match")
    .description("play two bots against each other")
    .addOption(playerFlag("--a"))
    .requiredOption("--b <player>", "its opponent, written in the same way")
    .addOption(countFlag("--games <number>", "how many games to play", "games"))
    .option("--seed <number>", "the first game's seed (default: a random one)")
    .addOption(rulesFlag())
    .option("--pps <rate>", "pieces a second, such as 3, or 3,2.5 for each player (default: they take turns)")
    .addOption(
      countFlag("--max-pieces <number>", "the pieces a player places before a game is a draw", "maxPieces"),
    )
    .addOption(thinkFlag())
    .addOption(timeoutFlag())
    .option("--threads <number>", "how many games to play at once (default: as the cores allow)")
    .option("--replays <folder>", "save each game's replay there")
    .option("--json", "print { games, wins, draws, seed, results }")
    .action(async (flags) => (await import("./match-run.ts")).match(flags));
}
