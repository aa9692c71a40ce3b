import { afterEach, describe, expect, it, vi } from "vitest";
import { optionsFor } from "../../src/play/modes.ts";
import { CoreSearch } from "../../src/search/search.ts";
import { formatDay, localDay, msToMidnight, parseDay } from "../../src/study/daily/days.ts";
import { streaksOf } from "../../src/study/daily/streak.ts";
import { dailyGame, dailyPuzzle, puzzleDrawer } from "../../src/study/daily/week.ts";
import { prove } from "../../src/study/puzzles/proof.ts";
import { formatPuzzle } from "../../src/study/puzzles/puzzle.ts";
import { currentBackup, formatBackup, parseBackup, restoreBackup } from "../../src/web/backup/backup.ts";
import { dailyStatus } from "../../src/web/daily/words.ts";
import { addDailyResult, beginDay, dailyResults } from "../../src/web/store/daily.ts";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from "../../src/web/store/settings.ts";
import { Stored, unwrap } from "../../src/web/store/stored.ts";
import { engines } from "../support/engines.ts";
import { playPiece } from "../support/simple-player.ts";
import { damagedBy, stubStorage } from "../support/storage.ts";

const items = stubStorage();
vi.stubGlobal("navigator", {});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

const MONDAY = parseDay("2027-01-04");
const daysFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

/** One of each weekday. Every release must give these. */
// biome-ignore format: a table
const PINNED = [
  ["2026-12-27", { lines: 15 }, "TZ", "perfect-clear&board=G.........-G.GG......-G.GGGGG.G.-G.GGGGGGGG&queue=IJOTL"],
  ["2027-01-04", { lines: 10 }, "IZLJOS", "quad&board=.........G-....GGGGGG-....GGGGGG-...GGGGGGG-.GGGGGGGGG&queue=SLI"],
  ["2027-06-15", { dig: 4 }, "ITSOLZ", "perfect-clear&board=GG........-GGGG...G.G&queue=JOT"],
  ["2028-03-01", { ms: 60_000 }, "JOSILZ", "combo-3&board=......GGGG-.....GGGGG-G....GGGGG-G.G..GGGGG-GGG.GGGGGG&queue=TZS"],
  ["2030-02-28", { lines: 20 }, "TIZSOL", "perfect-clear&board=GGG.......-GGGG.....G-GGGG.GG..G-GGGGGGG.GG&queue=LIJO"],
  ["2031-07-04", { dig: 7 }, "JLIOTS", "t-spin-2&board=.......G.G-GGG....GGG-GGG....GGG-GGG...GGGG&queue=LJT"],
  ["2040-12-01", { ms: 90_000 }, "OJTILS", "combo-5&board=...GG..G..-...GG.GG..-...GG.GGGG-...GG.GGGG-...GG.GGGG-..GGGGGGGG-..GGGGGGGG&queue=LZIOJ"],
];

describe.each(engines)("the dailies on $backend", (engine) => {
  it.each(PINNED)("of %s never change", async (date, goal, pieces, puzzle) => {
    const day = parseDay(date);
    const { options } = dailyGame(day);
    const game = engine.createGame(options);
    const { piece, next } = game.view();
    game.dispose();
    expect([options.goal, piece.type + next]).toEqual([goal, pieces]);
    expect(formatPuzzle(dailyPuzzle(day))).toContain(`goal=${puzzle}&way=`);
    const search = await CoreSearch.load({ backend: engine.backend });
    expect(prove({ engine, search }, dailyPuzzle(day))).toBe(true);
  });
});

describe("the dailies", () => {
  const [engine] = engines;

  it("have a year of puzzles that buttons solve", async () => {
    const table = { engine, search: await CoreSearch.load() };
    const puzzles = daysFrom(MONDAY, 365).map(dailyPuzzle);
    expect(puzzles.filter((puzzle) => !prove(table, puzzle, { softDrop: Infinity }))).toEqual([]);
  });

  it("repeat no puzzle in their first 1,100 days", () => {
    const days = daysFrom(parseDay("2026-12-01"), 1100);
    expect(new Set(days.map((day) => JSON.stringify(dailyPuzzle(day).position))).size).toBe(days.length);
  });

  it("keep the first draw of every date that was played before any was drawn again", () => {
    for (const day of daysFrom(parseDay("2026-12-01"), 62))
      expect(dailyPuzzle(day)).toEqual(puzzleDrawer(day)());
  });

  it.each(daysFrom(MONDAY, 7).map(formatDay))(
    "have a game on %s that a slow player ends in 3 minutes",
    (date) => {
      const { mode, options } = dailyGame(parseDay(date));
      const game = engine.createGame({ ...optionsFor(mode, { kicks: "srs+" }), ...options });
      while (game.state.playing) {
        playPiece(game);
        game.advance(2000);
      }
      expect([game.view().status, game.state.rules().kicks]).toEqual(["won", "srs"]);
      expect(game.state.time).toBeLessThan(180_000);
    },
  );
});

describe("a day", () => {
  it.each([
    ["Pacific/Kiritimati", "2027-01-04T10:00Z", "2027-01-05", 24],
    ["Pacific/Honolulu", "2027-01-04T09:00Z", "2027-01-03", 1],
    ["America/New_York", "2027-03-14T05:00Z", "2027-03-14", 23],
    ["America/New_York", "2027-11-07T04:00Z", "2027-11-07", 25],
  ])("in %s at %s is %s, with %i hours left", (zone, instant, date, hours) => {
    vi.stubEnv("TZ", zone);
    const now = new Date(instant);
    expect([formatDay(localDay(now)), msToMidnight(now) / 3_600_000]).toEqual([date, hours]);
  });

  it.each(["2027-02-30", "2027-13-01", "4-1-2027", "today", ""])("is not %j", (text) => {
    expect(() => parseDay(text)).toThrow("the date must be like 2027-01-31");
  });
});

describe("a streak", () => {
  const MARKS = { g: { best: 0 }, p: { solved: true }, o: {} };
  /** A letter a day from Monday: a game finished, a puzzle solved, or one only opened. */
  const resultsOf = (marks) =>
    Object.fromEntries(
      [...marks]
        .flatMap((mark, index) => (MARKS[mark] ? [[formatDay(MONDAY + index), MARKS[mark]]] : []))
        .reverse(),
    );

  it.each([
    ["starts at none", "", 0, 0, 0],
    ["counts games and puzzles", "gpg", 2, 3, 3],
    ["lasts through the next day", "gpg", 3, 3, 3],
    ["ends after a day is missed", "gpg", 4, 0, 3],
    ["is not kept by opening a game", "ggog", 3, 1, 2],
    ["outlives a flight into yesterday", "ggg", 1, 3, 3],
    ["takes nothing from a clock that was ahead", "gg.....ggg", 1, 2, 3],
  ])("%s", (_, marks, today, current, longest) => {
    expect(streaksOf(resultsOf(marks), MONDAY + today)).toEqual({ current, longest });
  });
});

describe("the daily results", () => {
  const setClock = (time) => vi.setSystemTime(new Date(time));

  it("take a game that midnight interrupts for its own day, but no older one and none begun late", () => {
    setClock("2027-01-04T23:59");
    beginDay(MONDAY);
    setClock("2027-01-05T00:01");
    expect(addDailyResult(MONDAY, { best: 90_000 })).toBe(true);
    expect(dailyStatus()).toBe("Keep your 1-day streak");
    setClock("2027-01-06T08:00");
    beginDay(MONDAY + 1);
    expect([0, 1, 3].map((after) => addDailyResult(MONDAY + after, { best: 1 }))).toEqual([
      false,
      false,
      false,
    ]);
    expect(dailyResults.read()).toEqual({ "2027-01-04": { best: 90_000 } });
    expect(dailyStatus()).toBeUndefined();
  });

  it("join a backup's, with the shorter time and the higher score", () => {
    const store = (data) => items.set(dailyResults.key, JSON.stringify({ version: 1, data }));
    store({ "2027-01-04": { best: 50 }, "2027-01-05": { solved: true }, "2027-01-06": { best: 50 } });
    const file = formatBackup(currentBackup(DEFAULT_SETTINGS));
    store({ "2027-01-04": { best: 70, solved: true }, "2027-01-06": { best: 70 } });
    restoreBackup(parseBackup(file), new Stored(SETTINGS_FORMAT));
    expect(dailyResults.read()).toEqual({
      "2027-01-04": { best: 50, solved: true },
      "2027-01-05": { solved: true },
      "2027-01-06": { best: 70 },
    });
    setClock("2027-01-06T12:00");
    expect(dailyStatus()).toBe("3-day streak ✓");
  });

  it.each([
    [[], "the days must be an object"],
    [{ yesterday: {} }, "the date must be"],
    [{ "2027-01-04": null }, "each day must be an object"],
    [{ "2027-01-04": { best: "1" } }, "best must be a whole number"],
  ])("are refused as %j", (data, cause) => {
    expect(() => unwrap(dailyResults.format, () => ({ version: 1, data }))).toThrow(damagedBy(cause));
  });
});
