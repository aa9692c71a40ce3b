// The flags of `percent`, `paths` and `cover`. Their work is loaded only when one of them runs.

import { Command, Option } from "commander";
import { boardFlag, halfTurnsFlag, hardDropFlag, onlyOnce, pageFlag } from "./flags.ts";

function solverCommand(name: string, description: string, board: Option): Command {
  return new Command(name)
    .description(description)
    .addOption(board)
    .addOption(pageFlag())
    .option(
      "--pattern <pattern>",
      'the queues, such as "I,*p4" (default: as the fumen\'s comment says)',
      onlyOnce,
    )
    .addOption(
      new Option("--pattern-file <file>", "a file of patterns, one on each line")
        .conflicts("pattern")
        .argParser(onlyOnce),
    )
    .option("--hold", "play with hold, whatever the comment says")
    .option("--no-hold", "play without hold")
    .addOption(hardDropFlag())
    .option("--no-hard-drop", "allow soft drops, whatever the comment says")
    .option("--kicks <table>", "srs (the default) or srs+")
    .addOption(halfTurnsFlag())
    .option("--no-half-turns", "allow no half turns, whatever the comment says")
    .option("--ignore-comment", "take nothing from the fumen's comment")
    .option("--backend <name>", "auto (the default), simd or scalar");
}

function clearCommand(name: string, description: string): Command {
  return solverCommand(name, description, boardFlag()).option(
    "--lines <number>",
    "the rows to clear, from 1 to 6 (default: as the field file or the comment says, or 4)",
  );
}

export function percentCommand(): Command {
  return clearCommand("percent", "count the queues that can make a perfect clear")
    .option("--saves", "add the chance of saving each piece")
    .option("--json", "print { solved, total, failed, ms, notes }")
    .action(async (flags) => (await import("./solver-run.ts")).percent(flags));
}

export function pathsCommand(): Command {
  return clearCommand("paths", "draw every perfect clear, and find the fewest to learn")
    .option("--json", "print { solutions, minimal, isSmallest, solved, total, failed, ms, notes }")
    .action(async (flags) => (await import("./solver-run.ts")).paths(flags));
}

export function coverCommand(): Command {
  const boards = boardFlag()
    .argParser((board, earlier: string[] = []) => [...earlier, board])
    .makeOptionMandatory();
  boards.description += "; repeat it for several setups";
  return solverCommand("cover", "count the queues that can build a setup", boards)
    .option("--json", "print { covered, setups, total, failed, ms, notes }")
    .action(async (flags) => (await import("./solver-run.ts")).cover(flags));
}
