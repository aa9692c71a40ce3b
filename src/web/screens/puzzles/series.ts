// Where each puzzle comes from, what its result changes, and what follows it.

import { canRun } from "../../../engine/backend.ts";
import type { CoreEngine } from "../../../engine/engine.ts";
import { runJob } from "../../../engine/job.ts";
import { randomSeed } from "../../../engine/options.ts";
import { t } from "../../../language/t.ts";
import { loadGradeTools } from "../../../search/grade.ts";
import { CoreSearch } from "../../../search/search.ts";
import { SolverModule } from "../../../search/solver.ts";
import { localDay } from "../../../study/daily/days.ts";
import { dailyPuzzle } from "../../../study/daily/week.ts";
import {
  COURSE,
  LEVELS,
  levelAt,
  PUZZLE_KINDS,
  type PuzzleKind,
  type PuzzleResult,
} from "../../../study/puzzles/course.ts";
import { makePuzzle } from "../../../study/puzzles/maker.ts";
import { type PuzzleTools, prove } from "../../../study/puzzles/proof.ts";
import { formatPuzzle, type Puzzle, parsePuzzle } from "../../../study/puzzles/puzzle.ts";
import { lessonWords } from "../../../study/puzzles/words.ts";
import { dayAt, lateWords, streakWords } from "../../daily/words.ts";
import { resultRun } from "../../driver/result-run.ts";
import { BadAddress, readLink } from "../../shell/failure.ts";
import { addDailyResult, beginDay, isOpenNow } from "../../store/daily.ts";
import {
  addPuzzleResult,
  findMistake,
  finishLesson,
  puzzleProgress,
  settleMistake,
  waitingMistakes,
} from "../../store/puzzles.ts";
import { type Child, h } from "../../widgets/dom.ts";
import { DAILY_ROUTE, dailyPuzzleRoute, habitPuzzlesRoute } from "../../widgets/routes.ts";

export const LIST_ROUTE = "#/puzzles";

export function lessonRoute(number: number): string {
  return `${LIST_ROUTE}/course/${number}`;
}

export const KIND_TITLES: Record<PuzzleKind, string> = {
  "perfect-clear": t("Perfect clears"),
  "t-spin": t("T-spins"),
  combo: t("Combos"),
  dig: t("Digs | puzzles about clearing garbage"),
};

export interface SeriesHome {
  label: string;
  route: string;
}

/** A sentence on what a result has changed. */
export interface News {
  words: string;
  isMilestone?: boolean;
}

interface Entry {
  title: string;
  puzzle: Puzzle;
  /** The address that opens this very puzzle again. */
  route: string;
  advice?: string;
  /** What stands under the goal, as it is now: a level, why a lesson matters, or the game of a mistake. */
  about?(): Child[];
  /** The address of the next puzzle, if there is one. */
  next(): string | undefined;
  /** Keeps the result. */
  record(result: PuzzleResult): News | undefined;
  /** Hears of every solving by the player, even one from the start after the solution was shown. */
  solved?(): News | undefined;
  /** Where the player came from, if not the list of puzzles. */
  home?: SeriesHome;
}

export interface OpenPuzzle extends Entry {
  table: PuzzleTools;
}

let search: CoreSearch | undefined;
let solver: SolverModule | undefined;
let gradeTools: PuzzleTools | undefined;

function needWebAssembly(): void {
  if (!canRun("scalar"))
    throw new BadAddress(t("These puzzles need WebAssembly, which is switched off in this browser."));
}

function linkedPuzzle(table: PuzzleTools, text: string): Puzzle {
  // Some apps escape a whole link once more.
  const puzzle = readLink(() => parsePuzzle(text.includes("=") ? text : decodeURIComponent(text)));
  if (typeof puzzle.goal === "string") needWebAssembly();
  if (!prove(table, puzzle))
    throw new BadAddress(t("This link is cut off or changed: the puzzle's solution does not work."));
  return puzzle;
}

function lesson(which: string): Entry {
  const number = which ? Number(which) : (puzzleProgress.read().lessons % COURSE.length) + 1;
  const found = COURSE[number - 1];
  if (!found) throw new BadAddress(t("There is no such puzzle."));
  const { why, how } = lessonWords(found.id);
  return {
    title: t("Lesson {number, number}", { number }),
    puzzle: parsePuzzle(found.puzzle),
    route: lessonRoute(number),
    advice: how,
    about: () => [why],
    next: () => (number < COURSE.length ? lessonRoute(number + 1) : undefined),
    record: () => undefined,
    solved() {
      const wasFinished = puzzleProgress.read().lessons >= COURSE.length;
      const { lessons } = finishLesson(number);
      if (lessons >= COURSE.length)
        return wasFinished ? undefined : { words: t("You have finished the course!"), isMilestone: true };
      if (number < COURSE.length) return undefined;
      return { words: t("Lesson {number, number} is still to be solved.", { number: lessons + 1 }) };
    },
  };
}

/** One whose better move no buttons can play is dropped. */
function firstMistake(table: PuzzleTools, habit?: string): Puzzle {
  needWebAssembly();
  for (const { puzzle: text } of waitingMistakes(habit)) {
    const puzzle = parsePuzzle(text);
    if (prove(table, puzzle)) return puzzle;
    settleMistake(text, "clean");
  }
  throw new BadAddress(t("No such mistakes are waiting. Review a game to find some."));
}

async function mistake(table: PuzzleTools, which: string, habit?: string): Promise<Entry> {
  const puzzle = which ? linkedPuzzle(table, which) : firstMistake(table, habit);
  const text = formatPuzzle(puzzle);
  const series = habit === undefined ? `${LIST_ROUTE}/mistakes` : habitPuzzlesRoute(habit);
  const origin = findMistake(text)?.origin;
  // The replay's reader is large, and no other puzzle needs it.
  const view = origin && (await (await import("./origin.ts")).originView(puzzle, origin));
  return {
    title: t("Your mistakes"),
    puzzle,
    route: `${series}/${text}`,
    about: () => [view?.cloneNode(true)],
    next: () => (waitingMistakes(habit).some((other) => other.puzzle !== text) ? series : undefined),
    record(result) {
      settleMistake(text, result);
      return {
        words: result === "clean" ? t("This mistake is off your list.") : t("This one will come back later."),
      };
    },
  };
}

/** The level, and the run of results. */
function standingIn(kind: PuzzleKind): Child[] {
  const { rating, run } = puzzleProgress.read().kinds[kind];
  return [
    h("span", {}, t("Level {level, number} of {levels, number}", { level: levelAt(rating), levels: LEVELS })),
    resultRun(run),
  ];
}

async function made(table: PuzzleTools, kind: PuzzleKind, which: string): Promise<Entry> {
  const levelNow = (): number => levelAt(puzzleProgress.read().kinds[kind].rating);
  async function make(): Promise<Puzzle> {
    needWebAssembly();
    solver ??= await SolverModule.load();
    return runJob(makePuzzle({ ...table, solver }, { kind, level: levelNow(), seed: randomSeed() }));
  }
  const puzzle = which ? linkedPuzzle(table, which) : await make();
  return {
    title: KIND_TITLES[kind],
    puzzle,
    route: `${LIST_ROUTE}/${kind}/${formatPuzzle(puzzle)}`,
    about: () => standingIn(kind),
    next: () => `${LIST_ROUTE}/${kind}`,
    record(result) {
      const before = levelNow();
      addPuzzleResult(kind, result);
      if (levelNow() === before) return undefined;
      const level = levelNow();
      return level > before
        ? { words: t("You have reached level {level, number}!", { level }), isMilestone: true }
        : { words: t("You are back at level {level, number}.", { level }) };
    },
  };
}

/** Where a link leads. It changes nobody's level. */
export function sharedRoute(puzzle: Puzzle): string {
  return `${LIST_ROUTE}/shared/${formatPuzzle(puzzle)}`;
}

function shared(table: PuzzleTools, which: string): Entry {
  const puzzle = linkedPuzzle(table, which);
  return {
    title: t("Puzzle"),
    puzzle,
    route: sharedRoute(puzzle),
    next: () => undefined,
    record: () => undefined,
  };
}

function daily(which: string): Entry {
  const day = which ? dayAt(which) : localDay();
  beginDay(day);
  return {
    title: t("Daily"),
    puzzle: dailyPuzzle(day),
    route: dailyPuzzleRoute(day),
    advice: isOpenNow(day) ? undefined : lateWords(day),
    home: { label: t("Daily"), route: DAILY_ROUTE },
    next: () => undefined,
    record: () => undefined,
    solved: () => ({ words: addDailyResult(day, { solved: true }) ? streakWords(day) : lateWords(day) }),
  };
}

/** Only the series that may hold a graded puzzle wait for the network. */
async function tableFor(engine: CoreEngine, series: string): Promise<PuzzleTools> {
  if (["mistakes", "habit", "shared"].includes(series) && canRun("scalar")) {
    gradeTools ??= await loadGradeTools();
    return { ...gradeTools, engine };
  }
  search ??= await CoreSearch.load();
  return { engine, search };
}

/** With no `which`, it is the series' next puzzle. */
export async function openPuzzle(engine: CoreEngine, series: string, which: string): Promise<OpenPuzzle> {
  const table = await tableFor(engine, series);
  const kind = PUZZLE_KINDS.find((known) => known === series);
  if (kind) return { table, ...(await made(table, kind, which)) };
  if (series === "course") return { table, ...lesson(which) };
  if (series === "mistakes") return { table, ...(await mistake(table, which)) };
  if (series === "habit") {
    const [habit, ...rest] = which.split("/");
    return { table, ...(await mistake(table, rest.join("/"), habit)) };
  }
  if (series === "daily") return { table, ...daily(which) };
  if (series === "shared") return { table, ...shared(table, which) };
  throw new BadAddress(t("There is no such puzzle."));
}
