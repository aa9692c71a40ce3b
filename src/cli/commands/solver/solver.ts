// `percent`, `paths` and `cover`, which share their flags.

import { type Command, Option } from "commander";
import { SOLVER_MAX_LINES } from "#spec/solver.ts";
import type { Job } from "../../../engine/job.ts";
import type { Kicks } from "../../../engine/types.ts";
import type { BoardPaste } from "../../../formats/board-paste.ts";
import { SolverModule } from "../../../search/solver.ts";
import type { SolverSettings } from "../../../study/solver/comment.ts";
import { coverJob } from "../../../study/solver/cover.ts";
import { describeNotes } from "../../../study/solver/notes.ts";
import { pathsJob } from "../../../study/solver/paths.ts";
import { MAX_PATTERN_CHARACTERS } from "../../../study/solver/patterns.ts";
import {
  clearQuestion,
  coverQuestion,
  onlyField,
  parseFields,
  type Question,
  type QuestionChoices,
} from "../../../study/solver/question.ts";
import { percentJob, savesJob } from "../../../study/solver/solver.ts";
import { SolverError } from "../../../study/solver/types.ts";
import { choosePage, NO_BOARD, parseBoardArgument, readTextFile } from "../../board-argument.ts";
import {
  boardFlag,
  halfTurnsFlag,
  hardDropFlag,
  onlyOnce,
  pageFlag,
  parseNumberFlag,
  type SearchFlags,
} from "../../flags.ts";
import { Progress } from "../../progress.ts";
import { describeCover, describePaths, describePercent } from "./text.ts";

interface Flags extends Omit<SearchFlags, "board" | "rules"> {
  pattern?: string;
  patternFile?: string;
  lines?: string;
  hold?: boolean;
  ignoreComment?: boolean;
  saves?: boolean;
}

type ClearFlags = Flags & { board?: string };

type WordedQuestion<Query> = Pick<Question<Query>, "query"> & { notes: string[] };

async function patternOf({ pattern, patternFile }: Flags): Promise<string | undefined> {
  if (patternFile === undefined) return pattern;
  return readTextFile(patternFile, MAX_PATTERN_CHARACTERS).catch(({ message }: Error) => {
    throw new RangeError(`--pattern-file: ${message}`);
  });
}

/** What `read` makes of the board, under the flags. */
async function questionOf<Query>(
  flags: Flags,
  read: (choices: QuestionChoices) => Question<Query>,
): Promise<WordedQuestion<Query>> {
  const { hold, halfTurns, hardDrop, ignoreComment } = flags;
  const given: SolverSettings = { pattern: await patternOf(flags), hold, halfTurns, hardDropsOnly: hardDrop };
  given.kicks = flags.kicks?.toLowerCase() as Kicks | undefined;
  if (flags.lines !== undefined) given.lines = parseNumberFlag("--lines", flags.lines, 1, SOLVER_MAX_LINES);
  try {
    const { query, notes } = read({ given, ignoreComment });
    return { query, notes: describeNotes(notes) };
  } catch (error) {
    const advice =
      error instanceof SolverError && error.code === "comment" ? "; --ignore-comment leaves it out" : "";
    throw new RangeError(`--board: ${(error as Error).message}${advice}`);
  }
}

async function clearQuestionOf(flags: ClearFlags): Promise<WordedQuestion<{ board: string[] }>> {
  const { board } = flags;
  const paste =
    board === undefined ? NO_BOARD : await parseBoardArgument(board, (text) => onlyField(parseFields(text)));
  const page = choosePage(paste, flags.page);
  const { query, notes } = await questionOf(flags, (choices) => clearQuestion(paste, page.index, choices));
  return { query, notes: [...page.notes, ...notes] };
}

async function answer<Query, Result extends object>(
  { backend, json }: Flags,
  start: (module: SolverModule, query: NoInfer<Query> & { pattern: string }) => Job<Result>,
  { query, notes }: WordedQuestion<Query>,
  describe: (result: Result) => string,
): Promise<void> {
  const progress = new Progress();
  let step: IteratorResult<number, Result & { notes?: string[] }>;
  try {
    const { pattern } = query;
    if (pattern === undefined) throw new Error('give the queues, as in --pattern "*p7", or a --pattern-file');
    const job = start(await SolverModule.load({ backend }), { ...query, pattern });
    for (step = job.next(); !step.done; step = job.next()) progress.show(step.value);
  } catch (error) {
    // The cause may lie in what the fumen set.
    throw new RangeError([(error as Error).message, notes.join(" ")].filter(Boolean).join(". "));
  } finally {
    progress.clear();
  }
  const result = { ...step.value, notes: [...notes, ...(step.value.notes ?? [])] };
  console.log(json ? JSON.stringify(result) : [describe(result), ...result.notes].join("\n"));
}

async function percent(flags: ClearFlags): Promise<void> {
  await answer(flags, flags.saves ? savesJob : percentJob, await clearQuestionOf(flags), describePercent);
}

async function paths(flags: ClearFlags): Promise<void> {
  await answer(flags, pathsJob, await clearQuestionOf(flags), describePaths);
}

function onePage(paste: BoardPaste, page: string): BoardPaste {
  const { index } = choosePage(paste, page);
  return { ...paste, pages: [paste.pages[index]], skipped: (paste.skipped ?? 0) + index };
}

async function cover(flags: Flags & { board: string[] }): Promise<void> {
  const { board, page } = flags;
  const pastes = (
    await Promise.all(board.map((argument) => parseBoardArgument(argument, parseFields)))
  ).flat();
  const chosen = page === undefined ? pastes : pastes.map((paste) => onePage(paste, page));
  await answer(
    flags,
    coverJob,
    await questionOf(flags, (choices) => coverQuestion(chosen, choices)),
    describeCover,
  );
}

function addSolverFlags(command: Command, board: Option): Command {
  return command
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

function addClearFlags(command: Command): Command {
  return addSolverFlags(command, boardFlag()).option(
    "--lines <number>",
    "the rows to clear, from 1 to 6 (default: as the field file or the comment says, or 4)",
  );
}

function definePercent(command: Command): void {
  addClearFlags(command)
    .option("--saves", "add the chance of saving each piece")
    .option("--json", "print { solved, total, failed, ms, notes }")
    .action(percent);
}

function definePaths(command: Command): void {
  addClearFlags(command)
    .option("--json", "print { solutions, minimal, isSmallest, solved, total, failed, ms, notes }")
    .action(paths);
}

function defineCover(command: Command): void {
  const boards = boardFlag()
    .argParser((board, earlier: string[] = []) => [...earlier, board])
    .makeOptionMandatory();
  boards.description += "; repeat it for several setups";
  addSolverFlags(command, boards)
    .option("--json", "print { covered, setups, total, failed, ms, notes }")
    .action(cover);
}

export function define(command: Command): void {
  const definitions: Record<string, typeof define> = {
    percent: definePercent,
    paths: definePaths,
    cover: defineCover,
  };
  definitions[command.name()](command);
}
