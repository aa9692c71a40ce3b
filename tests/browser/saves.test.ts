import puppeteer from "puppeteer-core";
import { expect, it, onTestFinished } from "vitest";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { upgradeRecording } from "../../src/play/recording.ts";
import { describeInBrowser } from "../support/browser.ts";
import { findChromium, skipWelcome } from "../support/chromium.ts";
import {
  engine,
  figure,
  gameOn,
  installClock,
  pass,
  SEED,
  sameGame,
  skipCountdown,
  startGame,
  type,
  withClock,
} from "../support/page.ts";
import { play } from "../support/play.ts";

const MARATHON = "#/play/marathon";
const scoreAfter = (moves) => String(play(sameGame(), moves).score);
/** In Pause, a name goes on to say what the button does. */
const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const dialog = (page, name) => page.getByRole("dialog", { name });
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage[`bitfall.${name}`] ?? "{}").data, name);

/** IndexedDB takes every request and answers none, until `localStorage.answers` is set. */
const silenceIndexedDb = (page) =>
  page.addInitScript(() => {
    if (!localStorage.answers) IDBFactory.prototype.open = () => ({});
  });

/** Writes are made, and never finish, as when the page closes first. */
const loseWrites = (page) =>
  page.evaluate(() => {
    IDBObjectStore.prototype.put = () => new Promise(() => {});
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
  });

describeInBrowser("a reload", (site) => {
  it("keeps every move of a solo game, and its handling", async () => {
    const page = await startGame(site, { route: MARATHON, settings: { softDrop: "Infinity" } });
    await type(page, "Space Escape Escape");
    await skipCountdown(page);
    await loseWrites(page);
    await type(page, "Space Space ArrowLeft");
    await page.reload();
    await page.getByText("left unfinished").waitFor();
    expect(await page.getByText("new settings").count()).toBe(0);
    await type(page, "Escape");
    await skipCountdown(page);
    await type(page, "Space");
    const expected = play(sameGame(), "hardDrop hardDrop hardDrop left hardDrop");
    expect(await figure(page, "score")).toBe(String(expected.score));
  });

  it("keeps every move of BiLines", async () => {
    const page = await site.open("#/bilines", {}, withClock());
    const glass = () => page.$eval(".lcd", (canvas) => canvas.toDataURL());
    const press = async (keys) => {
      for (const key of keys.split(" ")) {
        await page.keyboard.press(key);
        await pass(page, 300);
      }
      await pass(page, 1000, false);
    };
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.reload();
    await page.waitForSelector(".lcd");
    await loseWrites(page);
    await press("Enter ArrowLeft Space Space Escape");
    await page.evaluate(() => clock.realFrame());
    await pass(page, 0);
    const before = await glass();
    await page.reload();
    await page.waitForSelector(".lcd");
    await page.evaluate(() => clock.realFrame());
    await pass(page, 0);
    expect(await page.getAttribute(".bilines", "data-status")).toBe("paused");
    expect((await glass()) === before).toBe(true);
  });

  it("keeps every move of practice", async () => {
    const page = await startGame(site, { route: "#/practice" });
    await loseWrites(page);
    await type(page, "Space Space");
    await page.reload();
    await page.waitForSelector(".stage");
    expect(await figure(page, "score")).toBe(scoreAfter("hardDrop hardDrop"));
  });

  it("does not bring back a game that has just ended", async () => {
    const page = await startGame(site, { route: MARATHON });
    await type(page, "Space");
    await gameOn(page);
    await type(page, "Escape");
    await skipCountdown(page);
    await page.evaluate(() => {
      IDBObjectStore.prototype.delete = () => {};
    });
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await dialog(page, "Game over").waitFor();
    await page.reload();
    await skipCountdown(page);
    expect([await figure(page, "score"), await page.getByRole("dialog").count()]).toEqual(["0", 0]);
  });

  it("opens a game that the first release saved", async () => {
    const page = await startGame(site, { route: MARATHON });
    const recording = { options: { seed: SEED, goal: { lines: 150 } }, pairs: [100, 3, 150, 11], time: 900 };
    await page.evaluate(
      ({ pairs, ...rest }) =>
        new Promise((done) => {
          indexedDB.open("keyval-store").onsuccess = ({ target }) => {
            const store = target.result.transaction("keyval", "readwrite").objectStore("keyval");
            store.put({ version: 1, data: { ...rest, pairs: new Int32Array(pairs) } }, location.hash);
            const data = [{ title: "Marathon", route: location.hash }];
            localStorage["bitfall.bookmarks"] = JSON.stringify({ version: 1, data });
            store.transaction.oncomplete = done;
          };
        }),
      recording,
    );
    await page.reload();
    await dialog(page, "Paused").waitFor();
    expect(RecordedGame.from(engine, upgradeRecording(recording)).game.view().pieces).toBe(1);
    expect([await figure(page, "score"), await figure(page, "time")]).toEqual(["38", "0:00.9"]);
  });
});

describeInBrowser("IndexedDB that never answers", (site) => {
  it("lets a game start, survive a reload, and end with results and a replay", async () => {
    const page = await startGame(site, { route: MARATHON, prepare: silenceIndexedDb });
    await type(page, "Space Space");
    await page.reload();
    await dialog(page, "Paused").waitFor();
    expect(await figure(page, "score")).toBe(scoreAfter("hardDrop hardDrop"));
    await type(page, "Escape");
    await skipCountdown(page);
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await dialog(page, "Game over").getByRole("link", { name: "Replay" }).waitFor();
  });

  it("keeps the game that it hides for another time", async () => {
    const page = await startGame(site, { route: MARATHON });
    await type(page, "Space Space");
    await gameOn(page);
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.endsWith("spare")), null, {
      polling: 50,
    });
    await silenceIndexedDb(page);
    await page.reload();
    await page.getByText("What you saved before is kept").waitFor();
    await skipCountdown(page);
    await type(page, "Space");
    await page.evaluate(() => localStorage.setItem("answers", "yes"));
    await page.reload();
    await dialog(page, "Paused").waitFor();
    expect(await figure(page, "score")).toBe(scoreAfter("hardDrop"));
    await button(page, "Quit").click();
    await page.getByRole("link", { name: "Menu" }).click();
    await button(page, "Continue Marathon").click();
    await dialog(page, "Paused").waitFor();
    expect(await figure(page, "score")).toBe(scoreAfter("hardDrop hardDrop"));
  });
});

describeInBrowser("the menu", (site) => {
  it("offers every live game, no daily that is over, and deletes one only when told to", async () => {
    const page = await startGame(site, { route: "#/custom/sprint-30?seed=7" });
    await type(page, "Space Space");
    const score = await figure(page, "score");
    for (const route of ["#/play/ultra", "#/play/zen", "#/daily/2020-01-06"]) {
      await page.goto(`${site.url}#/`);
      await page.waitForSelector(".home");
      await page.goto(site.url + route);
      await skipCountdown(page);
      await type(page, "Space");
    }
    await page.goto(`${site.url}#/`);
    expect(await page.locator(".card.primary").innerText()).toMatch(/^Continue\s+Zen/);
    const others = () => page.locator(".reminder a").allTextContents();
    await expect.poll(others).toEqual(["Ultra", expect.stringMatching(/^Custom/)]);
    for (const answer of ["dismiss", "accept"]) {
      page.once("dialog", (question) => question[answer]());
      await button(page, "Delete Ultra").click();
    }
    await expect.poll(others).toEqual([expect.stringMatching(/^Custom/)]);
    await page.getByRole("link", { name: /^Custom/ }).click();
    await dialog(page, "Paused").waitFor();
    expect(await figure(page, "score")).toBe(score);
  });
});

// Playwright keeps every tab visible. Under Puppeteer, the tab that is not in front is really hidden.
describeInBrowser("a game that is open in two tabs", (site) => {
  const shows = (tab, text) =>
    tab.waitForFunction((text) => document.body.textContent.includes(text), { polling: 50 }, text);

  async function scoreOn(tab) {
    await shows(tab, "Paused");
    return tab.$eval('[data-figure="score"] dd', (figure) => figure.textContent);
  }

  /** The first tab is left paused after one piece, and the second plays on for `pieces` more. */
  async function playOnInSecondTab(pieces) {
    const browser = await puppeteer.launch({ executablePath: findChromium(), args: ["--no-sandbox"] });
    onTestFinished(() => browser.close());
    async function open(route = MARATHON) {
      const tab = await browser.newPage();
      await tab.evaluateOnNewDocument(installClock);
      await tab.evaluateOnNewDocument(skipWelcome);
      await tab.goto(site.url + route);
      await tab.waitForSelector(".stage, .card");
      return tab;
    }
    const first = await open();
    await skipCountdown(first);
    await type(first, "Space Escape");
    const second = await open();
    expect(await first.evaluate(() => document.hidden)).toBe(true);
    await type(second, "Escape");
    await skipCountdown(second);
    await type(second, Array(pieces).fill("Space").join(" "));
    await pass(second, 1);
    return { first, second, open };
  }

  it("is the newer game after both have closed, the older last", async () => {
    const { first, second, open } = await playOnInSecondTab(2);
    await second.close({ runBeforeUnload: true });
    await shows(first, "another tab");
    await first.close({ runBeforeUnload: true });
    expect(await scoreOn(await open())).toBe(scoreAfter("hardDrop hardDrop hardDrop"));
  });

  it("moves on in the older tab, which says why", async () => {
    const { first } = await playOnInSecondTab(2);
    await first.bringToFront();
    await shows(first, "You played on in another tab");
    await expect.poll(() => scoreOn(first)).toBe(scoreAfter("hardDrop hardDrop hardDrop"));
  });

  it("stays finished, and the older tab says so", async () => {
    const { first, second, open } = await playOnInSecondTab(16);
    await shows(second, "Game over");
    await first.bringToFront();
    await shows(first, "That game has ended in another tab");
    await first.close({ runBeforeUnload: true });
    const menu = await open("#/");
    expect(await menu.$eval(".card", (card) => card.textContent)).toMatch(/^Play Marathon/);
    expect((await stored(menu, "records")).marathon).toHaveLength(1);
  });
});

describeInBrowser("giving up", (site) => {
  async function longGame() {
    const page = await startGame(site, { route: MARATHON });
    await type(page, "Space");
    await pass(page, 61_000);
    await type(page, "Escape");
    return page;
  }

  async function expectKept(page) {
    expect((await stored(page, "records")).marathon.map(({ ranking }) => ranking)).toEqual([38]);
    await page.evaluate(() => location.assign("#/replays"));
    await page
      .getByRole("link", { name: /Marathon.*38 points/ })
      .first()
      .waitFor();
  }

  it.each([
    ["Quit", ".panel"],
    ["Restart", ".panel"],
    ["Restart", ".bar"],
  ])("a long game by %s in %s asks, and keeps its score and replay", async (name, place) => {
    const page = await longGame();
    const question = dialog(page, "Give up this game?");
    await button(page.locator(place), name).dispatchEvent("click");
    await question.getByRole("button", { name: "Cancel" }).click();
    await dialog(page, "Paused").waitFor();
    expect(await figure(page, "time")).toBe("1:01.0");
    await button(page.locator(place), name).dispatchEvent("click");
    await question.getByRole("button", { name: /Quit|Restart/ }).click();
    await expectKept(page);
    expect(await stored(page, "bookmarks")).toEqual([]);
  });

  it("a false start asks nothing and keeps nothing", async () => {
    const page = await startGame(site, { route: MARATHON });
    await type(page, "Space KeyR");
    expect([await figure(page, "score"), await stored(page, "records")]).toEqual(["0", undefined]);
  });

  it("a long game of BiLines asks, however often Reset is pressed, and keeps its replay", async () => {
    const page = await site.open("#/bilines", {}, withClock());
    await page.waitForSelector(".lcd");
    await type(page, "Enter");
    await pass(page, 61_000);
    for (let press = 0; press < 2; press++) {
      await type(page, "KeyR");
      await pass(page, 20);
      expect(await page.textContent(".message")).toMatch(/^Give up this game\?/);
    }
    await button(page, "Give up").click();
    await pass(page, 20);
    await page.getByRole("link", { name: "Watch the replay" }).waitFor();
    expect(await page.getAttribute(".bilines", "data-status")).toBe("ready");
  });

  it("has an icon that no thumb button has", async () => {
    const page = await startGame(site);
    const pictures = (selector) =>
      page.$$eval(`${selector} path`, (paths) => paths.map((path) => path.getAttribute("d")));
    const [retry] = await pictures('[aria-label="Restart"]');
    const thumbs = await pictures(".thumbs");
    expect([typeof retry, thumbs.length, thumbs.includes(retry)]).toEqual(["string", 8, false]);
  });
});
