import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { optionsFor } from "../../src/play/modes.ts";
import { loadSearch } from "../../src/search/queries.ts";
import { parseDay } from "../../src/study/daily/days.ts";
import { dailyGame, dailyPuzzle } from "../../src/study/daily/week.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { COUNTDOWN_MS, QUICK_COUNTDOWN_MS } from "../../src/web/stage/stage.ts";
import { describeInBrowser } from "../support/browser.ts";
import { engine, pass, skipCountdown, type, withClock } from "../support/page.ts";
import { playPiece } from "../support/simple-player.ts";

const MONDAY = "2027-01-04";
const search = await loadSearch();

const press = (page, name) => page.getByRole("button", { name }).last().click();
const sees = (page, text) => page.getByText(text).first().waitFor();
const seesStreak = (page, days) =>
  page.locator(`dl :text-is("Streak") + dd:text-is("${days}")`).first().waitFor();
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["bitfall.daily results"]).data);

async function tap(page, buttons) {
  for (const button of buttons) await page.keyboard.press(DEFAULT_BINDINGS.keys[button][0]);
}

/** Runs in the page. The calendar stands at the time in `localStorage.now`, which every tab shares. */
function installCalendar(start) {
  localStorage.now ??= start;
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [localStorage.now]));
    }
  };
}

async function setCalendar(page, time) {
  await page.evaluate((time) => {
    localStorage.now = time;
    document.dispatchEvent(new Event("visibilitychange"));
  }, time);
}

/** The same moves on the page and here reach the goal only if both have the same pieces. */
async function finishGame(page, date, msAPiece, countdownMs = COUNTDOWN_MS) {
  const { mode, options } = dailyGame(parseDay(date));
  const mirror = engine.createGame({ ...optionsFor(mode, {}), ...options });
  await page.waitForSelector(".stage");
  await pass(page, countdownMs);
  while (mirror.state.playing) {
    await pass(page, msAPiece);
    mirror.advance(msAPiece);
    await tap(page, playPiece(mirror));
  }
  await pass(page, 0);
  await page.getByRole("dialog", { name: "Daily game complete" }).waitFor();
  return mirror.state.time;
}

async function solvePuzzle(page, date) {
  const { position, solution } = dailyPuzzle(parseDay(date));
  const mirror = engine.createGame(position.toOptions());
  await sees(page, "pieces left");
  for (const placement of solution) {
    await tap(page, search.route({ board: mirror.view().board, piece: placement.piece, placement }));
    mirror.play(placement);
  }
  await pass(page, 1);
  await page.getByRole("dialog", { name: "Solved" }).waitFor();
}

describeInBrowser("the dailies", (site) => {
  const openAt = (time, { route = "#/daily", timezoneId = "Europe/Paris", prepare } = {}) =>
    site.open(route, { timezoneId }, async (page) => {
      await page.context().addInitScript(installCalendar, time);
      await withClock()(page);
      await prepare?.(page);
    });

  it("make a streak of a game on one day and a puzzle on the next, and end it when a day is missed", async () => {
    const page = await openAt(`${MONDAY}T09:00`, { route: "#/menu/modes" });
    await press(page, "Daily");
    await seesStreak(page, "0 days");
    await press(page, "Today's game Clear 10 lines");
    const time = await finishGame(page, MONDAY, 200);
    await sees(page, "Come back tomorrow to make it 2 days in a row.");
    expect(await page.locator(".headline").count()).toBe(1);
    await page.getByRole("link", { name: "Daily" }).click();
    await seesStreak(page, "1 day");

    await setCalendar(page, "2027-01-05T21:00");
    await sees(page, "to keep your streak");
    await press(page, "Today's puzzle");
    await solvePuzzle(page, "2027-01-05");
    await sees(page, "That makes 2 days in a row.");
    await press(page, "Daily");
    await sees(page, "✓ Solved");
    expect(await stored(page)).toEqual({ [MONDAY]: { best: time }, "2027-01-05": { solved: true } });
    await page.goto(`${site.url}#/`);
    await sees(page, "2-day streak ✓");

    await setCalendar(page, "2027-01-07T09:00");
    await page.getByRole("link", { name: "2-day streak" }).click();
    await seesStreak(page, "0 days");
    await page.getByRole("img", { name: /Tuesday.*January 5: puzzle finished/ }).waitFor();
  });

  it("do not count a puzzle whose solution was shown, until the player makes all of it", async () => {
    const page = await site.open("#/puzzles/daily", {}, (page) =>
      page.clock.install({ time: `${MONDAY}T12:00Z` }),
    );
    await press(page, "Show solution");
    await page.clock.runFor(20_000);
    await sees(page, "That is one way");
    await page.keyboard.press("KeyU");
    await sees(page, "3 pieces left");
    expect(await stored(page)).toEqual({ [MONDAY]: {} });
  });

  it("say that a timed game must be survived, and lead back from it to the Daily screen", async () => {
    const page = await openAt("2027-01-06T09:00");
    await press(page, "Today's game Survive 60 s");
    await page.waitForSelector(".stage");
    await page.getByRole("link", { name: "Back" }).click();
    await seesStreak(page, "0 days");
  });

  it("give a second try the same pieces, and keep both as replays but not as records", async () => {
    const page = await openAt(`${MONDAY}T09:00`, { route: `#/daily/${MONDAY}` });
    await finishGame(page, MONDAY, 200);
    await press(page, "Play again");
    const time = await finishGame(page, MONDAY, 100, QUICK_COUNTDOWN_MS);
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("heading", { name: /Daily game/ }).waitFor();
    await page.goBack();
    await sees(page, "Best of the day, beating");
    expect(await stored(page)).toEqual({ [MONDAY]: { best: time } });
    expect(await page.evaluate(() => localStorage["bitfall.records"])).toBeUndefined();
  });

  it("count a game that midnight interrupts for the day on which it began", async () => {
    const page = await openAt(`${MONDAY}T23:59`);
    await press(page, "Today's game");
    await page.waitForSelector(".stage");
    await setCalendar(page, "2027-01-05T00:01");
    const time = await finishGame(page, MONDAY, 200);
    await sees(page, "It counts for Monday.");
    await page.getByRole("link", { name: "Today's daily" }).click();
    await sees(page, "Clear 4 garbage lines");
    await seesStreak(page, "1 day");
    expect(await stored(page)).toEqual({ [MONDAY]: { best: time } });
  });

  it("offer yesterday's unfinished game, and do not count one that is lost", async () => {
    const page = await openAt(`${MONDAY}T23:59`, { route: `#/daily/${MONDAY}` });
    await skipCountdown(page);
    await type(page, "Space");
    await page.goto(`${site.url}#/daily`);
    await sees(page, "Unfinished");
    await setCalendar(page, "2027-01-05T08:00");
    await page.reload();
    await press(page, "Yesterday's game");
    await press(page, "Resume");
    await skipCountdown(page);
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await sees(page, "Goal: Clear 10 lines");
    expect(await stored(page)).toEqual({ [MONDAY]: {} });
  });

  it.each([
    ["Pacific/Auckland", /Tuesday.*January 5/],
    ["America/Los_Angeles", /Monday.*January 4/],
  ])("follow the calendar in %s", async (timezoneId, date) => {
    const page = await openAt(`${MONDAY}T20:00Z`, { timezoneId });
    expect(await page.locator(".intro").textContent()).toMatch(date);
  });

  it("change at midnight on a screen that is left open", async () => {
    const page = await site.open("#/daily", { timezoneId: "UTC" }, (page) =>
      page.clock.install({ time: `${MONDAY}T23:00Z` }),
    );
    await sees(page, "Clear 10 lines");
    await page.clock.fastForward("01:00:00");
    await sees(page, "Clear 4 garbage lines");
  });

  it("reach another tab, outlast a clock that is set back, and move to another device in a backup", async () => {
    const page = await openAt(`${MONDAY}T09:00`, { route: "#/puzzles/daily" });
    const other = await page.context().newPage();
    await other.goto(`${site.url}#/daily`);
    await seesStreak(other, "0 days");
    await solvePuzzle(page, MONDAY);
    await seesStreak(other, "1 day");
    await setCalendar(other, "2020-01-01T09:00");
    await seesStreak(other, "0 days");
    await setCalendar(other, "2027-01-05T09:00");
    await seesStreak(other, "1 day");

    await other.goto(`${site.url}#/settings/data`);
    const download = other.waitForEvent("download");
    await other.locator("button", { hasText: "Export" }).dispatchEvent("click");
    const buffer = readFileSync(await (await download).path());
    const device = await openAt("2027-01-05T10:00", { route: "#/settings/data" });
    await device
      .locator("input[type=file]")
      .setInputFiles({ name: "b.json", mimeType: "application/json", buffer });
    await sees(device, /^Imported/);
    await device.goto(`${site.url}#/daily`);
    await seesStreak(device, "1 day");
  });

  it("can be played for another date, even without WebAssembly, but do not count", async () => {
    const page = await openAt("2027-02-01T09:00", {
      route: `#/puzzles/daily/${MONDAY}`,
      prepare: (page) => page.addInitScript("delete window.WebAssembly"),
    });
    await solvePuzzle(page, MONDAY);
    expect(await page.getByRole("dialog").textContent()).toContain("so it does not count today");
    await page.goto(`${site.url}#/daily/${MONDAY}`);
    await finishGame(page, MONDAY, 100);
    expect(await page.getByRole("dialog").textContent()).toContain("so it does not count today");
    expect(await page.evaluate(() => localStorage["bitfall.daily results"])).toBeUndefined();
  });

  it.each(["daily/2027-02-30", "puzzles/daily/tomorrow"])("name the fault in #/%s", async (route) => {
    await sees(await site.open(`#/${route}`), "the date must be like 2027-01-31");
  });
});
