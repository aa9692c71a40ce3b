import { expect, it } from "vitest";
import { Position } from "../../src/engine/position.ts";
import { parsePuzzle } from "../../src/study/puzzles/puzzle.ts";
import { formatBackup, parseBackup, restoreBackup } from "../../src/web/backup/backup.ts";
import {
  addMistakes,
  addPuzzleResult,
  finishLesson,
  MAX_MISTAKES,
  puzzleProgress,
  settleMistake,
  waitingMistakes,
} from "../../src/web/store/puzzles.ts";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from "../../src/web/store/settings.ts";
import { Stored } from "../../src/web/store/stored.ts";
import { cells } from "../support/position.ts";
import { stubStorage } from "../support/storage.ts";

const items = stubStorage();

/** A review with a mistake for each number, which its position holds as the combo. The larger costs more. */
function reviewWith(...numbers) {
  const move = { piece: "I", hold: false, spin: "none", cells: cells("0,0 1,0 2,0 3,0") };
  const marks = numbers.map((combo, index) => ({
    kind: "mistake",
    move: index,
    position: Position.parse({ queue: "IO", combo }).toPlain(),
    played: { ...move, hold: true, cells: cells("9,0 9,1 9,2 9,3") },
    reason: { id: combo % 2 ? "coversCells" : "blocksWell" },
    better: [{ board: [], move }],
  }));
  return { goal: "clean", marks, moves: numbers.map((loss) => ({ loss })) };
}
const waiting = (habit = undefined) =>
  waitingMistakes(habit).map(({ puzzle }) => parsePuzzle(puzzle).position.combo);

it("keeps a review's five costliest mistakes once", () => {
  for (const _ of [1, 2]) expect(addMistakes(reviewWith(1, 2, 7, 4, 5, 6))).toBe(5);
  expect(waiting()).toEqual([7, 6, 5, 4, 2]);
});

it("keeps the move, the game and the habit of a mistake, and never trades a game for none", () => {
  const game = { kept: "tr08ds-cy6wwr", round: 1, player: 0 };
  for (const from of [undefined, game, undefined]) addMistakes(reviewWith(1, 2, 3), from);
  settleMistake(waitingMistakes()[0].puzzle, "missed");
  expect([waiting("holes"), waiting("well"), waiting("spins")]).toEqual([[1, 3], [2], []]);
  expect(waitingMistakes()[2].origin).toEqual({ played: "hI19000", move: 2, habit: "holes", game });
});

it("keeps the ten latest results of a kind", () => {
  for (const result of ["helped", "missed", ...Array(9).fill("clean")]) addPuzzleResult("dig", result);
  expect(puzzleProgress.read().kinds.dig.run).toEqual(["missed", ...Array(9).fill("clean")]);
});

it("drops no mistake to make room, and says when the list is full", () => {
  addMistakes(reviewWith(1));
  const numbers = Array.from({ length: MAX_MISTAKES }, (_, index) => index + 2);
  puzzleProgress.update((stored) => ({
    ...stored,
    mistakes: numbers.map((number) => ({
      puzzle: stored.mistakes[0].puzzle.replace("combo=1", `combo=${number}`),
    })),
  }));
  expect(addMistakes(reviewWith(1))).toBeUndefined();
  expect(waiting()).toEqual(numbers);
});

it("counts no lesson that was skipped, and forgets none that was solved after it", () => {
  expect([2, 5, 1, 4, 3].map((number) => finishLesson(number) && puzzleProgress.read().lessons)).toEqual([
    0, 0, 2, 2, 5,
  ]);
});

it("drops a mistake that is solved cleanly for good, and brings back any other", () => {
  addMistakes(reviewWith(3, 2, 1));
  settleMistake(puzzleProgress.read().mistakes[0].puzzle, "helped");
  settleMistake(puzzleProgress.read().mistakes[0].puzzle, "clean");
  expect(waiting()).toEqual([1, 3]);
  expect(addMistakes(reviewWith(3, 2, 1))).toBe(2);
});

it("carries progress in a backup, and joins it to what is there", () => {
  addMistakes(reviewWith(1));
  addPuzzleResult("dig", "clean");
  const file = formatBackup({ settings: DEFAULT_SETTINGS, records: {}, puzzles: puzzleProgress.read() });
  items.clear();
  addMistakes(reviewWith(2));
  addPuzzleResult("combo", "helped");
  restoreBackup(parseBackup(file), new Stored(SETTINGS_FORMAT));
  expect(waiting()).toEqual([2, 1]);
  expect(puzzleProgress.read().kinds).toMatchObject({
    dig: { rating: 2, solved: 1 },
    combo: { rating: 0, solved: 1 },
  });

  restoreBackup(
    parseBackup(formatBackup({ settings: DEFAULT_SETTINGS, records: {} })),
    new Stored(SETTINGS_FORMAT),
  );
  expect(waiting()).toEqual([2, 1]);
  expect(() => parseBackup(file.replace("queue=IO", "queue=IX"))).toThrow("Puzzles: the data is damaged.");
});
