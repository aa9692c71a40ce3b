import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoardPaste } from "../../src/formats/board-paste.ts";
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
  expect(parseTextBoard(text)).toEqual({ board: BOARD });
});

test.each([
  "X X . . . . . . . .",
  "1100000000",
  "1\t1\t0\t0\t0\t0\t0\t0\t0\t0",
  "|XX........|",
  "|X|X|_|_|_|_|_|_|_|_|",
  "```text\n|XX        |\n+----------+\n```",
  `🟫🟫${"⬜\uFE0F".repeat(8)}`,
])("%j is two cells of garbage", (text) => {
  expect(parseTextBoard(text).board).toEqual(["GG........"]);
});

test("coloured squares are the pieces of those colours", () => {
  expect(parseTextBoard("🟥🟧🟨🟩🟦🟪⬛⬛⬛⬛").board).toEqual(["ZLOSJT...."]);
});

test("a solution-finder field file gives its rows and its number of lines", () => {
  expect(parseBoardPaste("4\r\nXXX____XXX\r\nXXXX__XXXX\r\n")).toEqual({
    pages: [{ board: ["GGG....GGG", "GGGG..GGGG"], comment: "" }],
    lines: 4,
  });
});

test.each([
  ["\n\nGG.GG", "Line 3 must be 10 cells wide, and it has 5"],
  [`${TEXT}\n\nGG?.......`, "Line 4 has “?”"],
  [`${TEXT}\nGGGGGGGGGG`, "Line 3 is full"],
  ["G.........\n".repeat(41), "40 lines at most, and this has 41"],
  [" \n", "empty"],
  ["2\nXX", "Line 2 must be"],
  ["🟥🍎⬛⬛⬛⬛⬛⬛⬛⬛", "Line 1 has “🍎”"],
  ["⬜⬜⬛⬛⬛⬛⬛⬛⬛⬛", "either could be the empty cell"],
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
          board = parseTextBoard(TEXT.slice(0, at) + put + TEXT.slice(at + cut)).board;
        } catch (error) {
          expect(error.message).toMatch(/^Line \d/);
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

test("a drawing for the solver keeps its full rows, and may be a number of lines alone", () => {
  expect(parseTextBoard("XXXX______\nXXXXXXXXXX", { fullRows: true }).board).toEqual([
    "GGGG......",
    "GGGGGGGGGG",
  ]);
  expect(parseTextBoard("4\r\n")).toEqual({ board: [], lines: 4 });
});

test.each([
  "# a note\n2 # lines\nXXXX____XX # the top row",
  "# v115@vhAAgH\n2\nXXXX____XX#v115@vhAAgH",
  "2#lines\n# XX_______X\n#XX_______X\n# list tools\n#\n################\n####____##",
  "2\n####____## # not #1",
  "2\n# # # # . . . . # #",
  "2\n|XXXX    XX| # ⬛⬜",
])("comments are skipped in %j", (text) => {
  expect(parseBoardPaste(text)).toEqual({ pages: [{ board: ["GGGG....GG"], comment: "" }], lines: 2 });
});

test.each([
  ["XXXX____XX\n####____#", "Line 2 must be"],
  ["XXXX____XX\n####____###", "Line 2 must be"],
  ["XXXX____XX\nXXXX____X # short", "Line 2 must be"],
  ["# v115@vhAAgH", "is a comment"],
  ["XXXX____XX\nv115@vhAAgH", "both a fumen and, on line 1, a line of a board"],
])("no row is lost from %j", (text, cause) => expect(() => parseBoardPaste(text)).toThrow(cause));

test.each([
  "# the old one: v115@vhAAgH\nv115@bhC8DeC8JeAgH",
  "v115@bhC8DeC8JeAgH # not v115@vhAAgH",
  "setup #1: v115@bhC8DeC8JeAgH",
  "[v115@bhC8DeC8JeAgH](https://example.org/#?d=v115@bhC8DeC8JeAgH)",
])("%j holds one fumen", (text) => {
  const { pages, unread } = parseBoardPaste(text);
  expect([pages[0].board, unread]).toEqual([["GGG....GGG"], undefined]);
});
