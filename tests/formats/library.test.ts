import fc from "fast-check";
import { expect, test } from "vitest";
import { fumenPosition, parseBoard, parseFumen, toFumen } from "../../src/api/formats.ts";

const SLOT = ["GGGG......", "GGG...GGGG", "GGGG.GGGGG"];
const FUMEN = "v115@HhD8FeC8CeH8AeE8JeAgH";

test.each([FUMEN, `https://fumen.zui.jp/?${FUMEN}`, "\ufeffxxxx______\r\nXXX___XXXX\r\n\r\n####.#####\r\n"])(
  "parseBoard reads %j",
  (text) => expect(parseBoard(text)).toEqual(SLOT),
);

test("a page needs only a board, spelt in any way", () => {
  expect(toFumen([{ board: ["xxxx______", "XXX___XXXX", "####.#####"] }])).toBe(FUMEN);
});

test("parseBoard clears a fumen's full rows, and parseFumen keeps them", () => {
  const board = ["T.........", "IIIIJJJLLL"];
  expect(parseBoard(toFumen([{ board }]))).toEqual(["T........."]);
  expect(parseFumen(toFumen([{ board }]))).toEqual([{ board, comment: "" }]);
});

test("a round trip keeps boards, colours and comments", () => {
  const row = fc.stringMatching(/^[GIOTSZJL][.GIOTSZJL]{9}$/);
  const comment = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.string(),
    fc.constantFrom("", "開幕 é 🙂", "100%25", "#Q=[](T)IO", "#Q=[S](T)IO;note"),
  );
  const page = fc.record({ board: fc.array(row, { maxLength: 23 }), comment }, { noNullPrototype: true });
  fc.assert(
    fc.property(fc.array(page, { minLength: 1, maxLength: 5 }), (pages) => {
      expect(parseFumen(toFumen(pages))).toEqual(pages);
    }),
    { seed: 16, numRuns: 300 },
  );
});

test("a page's piece comes back, and gives a game its queue", () => {
  const piece = {
    type: "T",
    cells: [
      [4, 0],
      [3, 1],
      [4, 1],
      [5, 1],
    ],
  };
  const pages = parseFumen(toFumen([{ board: SLOT, piece }]));
  expect(pages[0].piece).toEqual({ ...piece, locks: true });
  expect(fumenPosition(pages)).toEqual({ board: SLOT, queue: "T", hold: null });
});

test("the longest comment is kept whole", () => {
  const comment = "a".repeat(4095);
  expect(parseFumen(toFumen([{ comment }]))[0].comment).toBe(comment);
});

test.each([
  ["text must be a string", () => parseBoard(SLOT)],
  ["text must be a string", () => parseFumen()],
  ["pages must be", () => toFumen([])],
  ["pages[0] must be an object", () => toFumen(SLOT)],
  ["each key of pages[0]", () => toFumen([{ bord: SLOT }])],
  ["pages[1]: board row 1", () => toFumen([{}, { board: ["GG"] }])],
  ["pages[0]: comment", () => toFumen([{ comment: 5 }])],
  ["pages[0]: piece.type", () => toFumen([{ piece: { type: "Q" } }])],
  ["comment must be 4095", () => toFumen([{ comment: "開".repeat(700) }])],
  ["must be a quiz", () => toFumen([{ comment: "#Q=what" }])],
  ["23 lines", () => toFumen([{ board: Array(24).fill("G.........") }])],
  ["page must be", () => fumenPosition([{}], 1)],
])("the error says: %s", (message, act) => {
  expect(act).toThrow(message);
});

test("the row below the floor, and what a page does as it ends, are read and written", () => {
  const pages = [
    { board: ["L........."], comment: "", garbage: "GGGGGGGGG.", rises: true, mirrors: true },
    { board: [".........L", ".GGGGGGGGG"], comment: "" },
  ];
  expect(parseFumen(toFumen(pages))).toEqual(pages);
});

test("a range after a fumen chooses its pages", () => {
  const fumen = toFumen([..."abcd"].map((comment) => ({ comment })));
  const chosen = (range) =>
    parseFumen(fumen + range)
      .map(({ comment }) => comment)
      .join("");
  expect(["#2:3", "#3", "#:2", "#2:-1", "#:", "#english.js"].map(chosen)).toEqual([
    "bc",
    "cd",
    "ab",
    "bcd",
    "abcd",
    "abcd",
  ]);
  for (const range of ["#0", "#5", "#3:2", "#1:5"]) expect(() => chosen(range)).toThrow("range after “#”");
});

test("a note after a quiz deals no pieces, and a quiz that cannot be dealt is refused", () => {
  expect(fumenPosition([{ comment: "#Q=[](T)IO solve it" }]).queue).toBe("TIO");
  expect(() => fumenPosition([{ comment: "#Q=[S](Z)I*JOT" }])).toThrow("a quiz such as");
});
