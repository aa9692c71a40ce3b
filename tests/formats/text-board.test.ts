import fc from "fast-check";
import { expect, test } from "vitest";
import { parseTextBoard } from "../../src/formats/text-board.ts";
import { engines } from "../support/engines.ts";

const BOARD = ["T.........", "GG.GGGIIII"];
const TEXT = BOARD.join("\n");

test.each([
  TEXT,
  "\uFEFFT.........\r\nGG.GGGIIII\r\n",
  "T.........\rGG.GGGIIII",
  "\n  t_________\t\n\n  x#_xxxiiii \n\n",
  `..........\n${TEXT}`,
])("%j is the same board", (text) => {
  expect(parseTextBoard(text)).toEqual(BOARD);
});

test.each([
  ["\n\nGG.GG", "board line 3 must be a string of 10 characters"],
  [`${TEXT}\n\nGG?.......`, "board line 4, column 3, must be one of"],
  [`${TEXT}\nGGGGGGGGGG`, "board line 3 is full"],
  ["G.........\n".repeat(41), "40 rows at most; got 41"],
  [" \n", "empty"],
])("a bad board is refused with its cause (%#)", (text, cause) => {
  expect(() => parseTextBoard(text)).toThrow(cause);
});

test("a mutated board starts a game or is refused with a cause", () => {
  fc.assert(
    fc.property(
      fc.nat(TEXT.length),
      fc.nat(2),
      fc.string({ unit: "binary", maxLength: 2 }),
      (at, cut, put) => {
        let board;
        try {
          board = parseTextBoard(TEXT.slice(0, at) + put + TEXT.slice(at + cut));
        } catch (error) {
          expect(error.message).toMatch(/^board line \d/);
          return;
        }
        const game = engines[0].createGame({ board });
        expect(game.view().board).toEqual(board);
        game.dispose();
      },
    ),
    { numRuns: 1000 },
  );
});
