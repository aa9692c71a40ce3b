import fc from "fast-check";
import { encoder, Field } from "tetris-fumen";
import { describe, expect, test } from "vitest";
import { cellsAt } from "../../src/engine/cells.ts";
import { PIECES } from "../../src/engine/names.ts";
import { formatFumen, fumenPosition, parseFumen, quizComment } from "../../src/formats/fumen.ts";
import { MAX_FUMEN_CHARACTERS, MAX_PASTE_CHARACTERS } from "../../src/formats/fumen-paste.ts";
import { engines } from "../support/engines.ts";
import { rows } from "../support/play.ts";

const field = (...lines) => Field.create(lines.join(""));
const piece = (type, x, y, rotation = "spawn") => ({ type, rotation, x, y });
const pagesOf = (...pages) => parseFumen(encoder.encode(pages));

const BOARD = rows`
  .J........
  LJSZOTIG.G
  G.ITOZSJLG
  GTGSGZG.GI`;
const FUMEN = encoder.encode([
  { field: field(...BOARD.map((row) => row.replaceAll(".", "_").replaceAll("G", "X"))), comment: "a <b>" },
  { operation: piece("O", 7, 3) },
]);
const BARE = FUMEN.replaceAll("?", "");

describe("a pasted fumen", () => {
  test("the sample has the characters that links damage", () => {
    expect(FUMEN).toMatch(/\+.*\?/);
  });

  test.each([
    ["with line breaks", FUMEN],
    ["without them", BARE],
    ["in a query", `https://example.org/?${FUMEN}`],
    ["in a link with no scheme", `example.org/fumen/?${FUMEN}`],
    ["in a fragment", `https://example.org/#?d=${FUMEN}`],
    ["between parameters", `https://example.org/?a=1&d=${FUMEN}&b=2`],
    ["before a fragment", `https://example.org/?${FUMEN}/#english.js|other.js`],
    ...["m", "d", "D", "V"].map((letter) => [`starting with ${letter}`, letter + FUMEN.slice(1)]),
    ["percent-encoded", `https://example.org/?data=${encodeURIComponent(FUMEN)}`],
    ["percent-encoded twice", encodeURIComponent(encodeURIComponent(FUMEN))],
    ["in a Markdown link", `[my setup](<https://example.org/?${FUMEN}>)`],
    ["in a sentence", `100% sure that ${FUMEN} is the one.`],
    ["before a line of prose", `${FUMEN}\r\n\r\nthanks for looking`],
    ["in a question", `is it ${FUMEN}? thanks`],
    ["after an address that looks like a start", `david123@example.org wrote: ${FUMEN}`],
    ["before a long queue", `${FUMEN}\n${"TIOJLSZ".repeat(3)}`],
    ["wrapped, before a signature", `${BARE.replace(/.{13}/g, "$&\n")}\n-- \nBen`],
    ["in JSON", JSON.stringify({ fumen: FUMEN.replace("?", "\n"), setupName: 1 }).replace("+", "\\u002B")],
    ["in a row of a table", `7,"${FUMEN}",TLI,3`],
    ...[" / ", "/", ";", "\n", " "].map((gap) => [
      `then ${JSON.stringify(gap)} and another`,
      `${FUMEN}${gap}v115@vhAAgH`,
    ]),
    ["wrapped and indented", `\uFEFF  ${FUMEN.replaceAll("?", "?\r\n  ")}\r\n`],
    ["wrapped anywhere", BARE.replace(/.{13}/g, "$&\n")],
    ["with + turned into a space", FUMEN.replaceAll("+", " ")],
  ])("loads %s", (_, paste) => {
    const pages = parseFumen(paste);
    expect(pages.map(({ board }) => board)).toEqual([BOARD, BOARD]);
    expect(pages[0].comment).toBe("a <b>");
  });

  test("keeps a page that starts a quoted line", () => {
    expect(parseFumen("> v115@bhC8DeC8JeAgH\n> dhAADeAALeAAA")).toHaveLength(2);
  });

  test("keeps every page, however a message wraps, quotes and escapes it", () => {
    const board = fc.array(fc.stringMatching(/^[.GIOTSZJL]{9}\.$/), { maxLength: 4 });
    const pages = fc.array(fc.record({ board, comment: fc.string() }), { minLength: 1, maxLength: 6 });
    const gap = fc.constantFrom("\n", "\r\n> ", "\n>> ", " ", "\u200B");
    const ending = fc.constantFrom("", "? thanks", "\nChen", " we open with the T", "\n\nSent from my phone");
    fc.assert(
      fc.property(pages, fc.integer({ min: 5, max: 80 }), gap, ending, (pages, width, gap, ending) => {
        const fumen = formatFumen(pages);
        const message = `see ${fumen.replace(new RegExp(`.{${width}}`, "g"), `$&${gap}`)}${ending}`;
        expect(parseFumen(message)).toEqual(parseFumen(fumen));
        expect(parseFumen(JSON.stringify({ message }).replaceAll("/", "\\/"))).toHaveLength(pages.length);
      }),
      { numRuns: 300 },
    );
  });

  test.each([" PerfectClearOpener", " TheTSD", "\n@TheRealBob", " see YouTube or GitHub, theTKI one"])(
    "loads before %j, which is no page",
    (words) => {
      expect(parseFumen(`v115@HhB8HeA8CeH8AeG8JeAgH${words}`)[0].board).toHaveLength(3);
    },
  );

  test.each(["\n&gt; ", "<br>", '" +\n"'])("is refused when %j parts its pages", (gap) => {
    expect(() => parseFumen(`v115@bhC8DeC8JeAgH${gap}dhAADeAALeAAA`)).toThrow(/other text inside it/);
  });

  describe("loses no page in silence", () => {
    const board = fc.array(fc.stringMatching(/^[.GIOTSZJL]{9}\.$/), { minLength: 1, maxLength: 3 });
    const fumens = fc
      .array(fc.record({ board, comment: fc.constant("") }), { minLength: 6, maxLength: 6 })
      .map(formatFumen);

    function expectAllOrRefusal(paste) {
      let count = 6;
      try {
        count = parseFumen(paste).length;
      } catch (error) {
        expect(error.message).toMatch(/cut off|damaged/);
      }
      expect(count, paste).toBeGreaterThanOrEqual(6);
    }

    test("when a chat puts a time and a name before each line", () => {
      for (const fumen of fc.sample(fumens, 500))
        expectAllOrRefusal(fumen.replace(/.{1,40}/g, "[12:01] <bob> $&\n"));
    });

    test("when any one character is lost", () => {
      for (const fumen of fc.sample(fumens, 30))
        for (let at = "v115@".length; at < fumen.length; at++)
          expectAllOrRefusal(fumen.slice(0, at) + fumen.slice(at + 1));
    });
  });

  test("loads in version 110, whose field is two rows lower", () => {
    // 200 cells unchanged, one garbage cell, 19 unchanged; then no piece.
    expect(parseFumen("v110@neA3ybAAA")[0].board).toEqual(["G........."]);
  });

  test.each([
    ["hello", /starts with “v115@”/],
    ["https://short.example/abc", /short link, open it in a browser/],
    ["short.example/abc", /short link/],
    ["v113@vhAAgH", /version 113 is not supported/],
    ["v115@", /cut off/],
    [BARE.slice(0, 30), /cut off/],
    ["v115@bhC8DeC8JeAgH\ndhAADeAAL", /cut off/],
    ["v115@bhC8DeC8JeAgH\n// dhAADeAALeAAA", /cut off/],
    // Three pages are announced, and two follow.
    ["v115@vhCAgHAAA", /cut off/],
    ["v115@vDAgH", /damaged/],
    [`v115@${"vhAAgH".repeat(MAX_FUMEN_CHARACTERS / 4)}`, /fumen is too long/],
    [" ".repeat(MAX_PASTE_CHARACTERS + 1), /text is too long/],
  ])("is refused with its cause (%#)", (paste, cause) => {
    expect(() => parseFumen(paste)).toThrow(cause);
  });

  test("once mutated, starts a game on every page or is refused with a cause", () => {
    const edit = fc.tuple(fc.nat(FUMEN.length), fc.nat(3), fc.stringMatching(/^[A-Za-z0-9+/? %@]{0,3}$/));
    fc.assert(
      fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
        const paste = edits.reduce(
          (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
          FUMEN,
        );
        let pages;
        try {
          pages = parseFumen(paste);
        } catch (error) {
          expect(error).toBeInstanceOf(RangeError);
          expect(error.message).toMatch(/cut off|damaged|not a fumen|not supported/);
          return;
        }
        for (const index of pages.keys()) engines[0].createGame(fumenPosition(pages, index)).dispose();
      }),
      { numRuns: 1500 },
    );
  });
});

describe("the game that a page starts", () => {
  test("loses full rows and keeps floating ones", () => {
    const pages = pagesOf({ field: field("____SS____", "__________", "XXXXXXIIII", "X_________") });
    expect(pages[0].board).toHaveLength(4);
    expect(fumenPosition(pages).board).toEqual(["....SS....", "..........", "G........."]);
  });

  test("deals the pieces that the pages go on to place", () => {
    const pages = pagesOf(
      { operation: piece("I", 1, 0) },
      { operation: piece("T", 5, 9), flags: { lock: false } },
      { operation: piece("T", 5, 0) },
      { operation: piece("T", 8, 0) },
    );
    expect(fumenPosition(pages)).toEqual({ board: [], queue: "ITT", hold: null });
    expect(fumenPosition(pages, 2)).toEqual({ board: ["IIII......"], queue: "TT", hold: null });
    expect(() => fumenPosition(pages, 4)).toThrow("page must be a whole number from 0 to 3");
  });

  test("follows a quiz from page to page", () => {
    const pages = pagesOf({ comment: "#Q=[](S)OZL", operation: piece("O", 0, 0) }, {});
    expect(fumenPosition(pages, 0)).toMatchObject({ hold: null, queue: "SOZL" });
    expect(fumenPosition(pages, 1)).toMatchObject({ hold: "S", queue: "ZL" });
  });

  test.each([
    ["#Q=[t](i) o z;then a note", "T", "IOZ"],
    ["#Q=[T]()", null, "T"],
    ["#Q=[]();#Q=[J](L)", "J", "L"],
    ["#Q=nonsense", null, ""],
    [quizComment("I".repeat(300), "O"), "O", "I".repeat(256)],
  ])("reads a quiz (%#)", (comment, hold, queue) => {
    expect(fumenPosition([{ board: [], comment }])).toEqual({ board: [], hold, queue });
  });
});

describe("writing a fumen", () => {
  test("any pages come back the same", () => {
    const placed = fc
      .tuple(fc.nat(6), fc.nat(3), fc.nat(6), fc.nat(19), fc.boolean())
      .map(([type, rotation, x, y, locks]) => ({
        type: PIECES[type],
        cells: cellsAt(type, rotation, x, y),
        locks,
      }));
    const board = fc
      .array(fc.stringMatching(/^[.GIOTSZJL]{10}$/), { maxLength: 23 })
      .filter((lines) => lines[0] !== "..........");
    const page = fc.record(
      { board, piece: placed, comment: fc.string({ unit: "grapheme" }) },
      { requiredKeys: ["board", "comment"] },
    );
    fc.assert(
      fc.property(fc.array(page, { minLength: 1, maxLength: 5 }), (pages) => {
        expect(parseFumen(formatFumen(pages))).toEqual(pages);
      }),
    );
  });

  test("refuses a stack higher than a fumen", () => {
    expect(() => formatFumen([{ board: Array(24).fill("G........."), comment: "" }])).toThrow(
      /holds 23 lines/,
    );
  });
});
