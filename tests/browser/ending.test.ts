import { expect, it } from "vitest";
import { Button } from "#spec/rules.ts";
import { Edge } from "../../src/play/edges.ts";
import { RecordedGame } from "../../src/play/recorded-game.ts";
import { encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { soloReplay } from "../../src/replay/replay.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { GUARD_MS } from "../../src/web/input/guard.ts";
import { LONG_GAME_MS } from "../../src/web/stage/pause.ts";
import { describeInBrowser } from "../support/browser.ts";
import { expectResultsToWaitFor, windGuards } from "../support/guard.ts";
import { engine, figure, PHONE, pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";
import { playedBattle, scriptedSolo } from "../support/replays.ts";
import { finishedSprint, playSprint } from "../support/sprint.ts";
import { openSavedMatch, savedMatch } from "../support/won-match.ts";

const MARATHON = "#/play/marathon";
const button = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const dialog = (page, name) => page.getByRole("dialog", { name });
const drops = (count) => Array(count).fill("Space").join(" ");
const dropWith = (code) => ({ keys: { ...DEFAULT_BINDINGS.keys, hardDrop: [code] } });
const stored = (page, name) =>
  page.evaluate((name) => JSON.parse(localStorage[`bitfall.${name}`]).data, name);

async function quit(page) {
  await type(page, "Escape");
  await button(page, "Quit").click();
}

describeInBrowser("the question before giving up", (site) => {
  async function longGame(prepare = undefined) {
    const page = await startGame(site, { route: MARATHON, context: PHONE, prepare });
    await windGuards(page);
    await pass(page, LONG_GAME_MS + 1000);
    return page;
  }

  async function tapCentre(page, { x, y, width, height }) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  it("is not answered by more taps on Restart, quick or slow", async () => {
    const page = await longGame();
    const retry = await button(page, "Restart").boundingBox();
    for (const wait of [0, 100, 2 * GUARD_MS]) {
      await pass(page, wait);
      await tapCentre(page, retry);
      await dialog(page, "Give up").waitFor();
      expect(await figure(page, "time")).toBe("1:01.0");
    }
  });

  it("is stood in for by Pause if it cannot be loaded", async () => {
    const page = await longGame((page) => page.route(/guide-.*\.js$/, (request) => request.abort()));
    await type(page, "KeyR");
    expect([await dialog(page, "Paused").count(), await figure(page, "time")]).toEqual([1, "1:01.0"]);
    await button(dialog(page, "Paused"), "Restart").tap();
    await expect.poll(() => figure(page, "time")).toBe("0:00.0");
  });

  it("takes a tap on its own button only after a moment", async () => {
    const page = await longGame();
    await type(page, "Escape");
    await button(dialog(page, "Paused"), "Restart").tap();
    const yes = await button(dialog(page, "Give up"), "Restart").boundingBox();
    await tapCentre(page, yes);
    expect(await figure(page, "time")).toBe("1:01.0");
    await pass(page, GUARD_MS);
    await tapCentre(page, yes);
    await expect.poll(() => figure(page, "time")).toBe("0:00.0");
  });
});

describeInBrowser("a game key that is also a menu key", (site) => {
  it("does not work the results: Enter", async () => {
    const page = await startGame(site, { settings: dropWith("Enter") });
    await expectResultsToWaitFor(page, () => type(page, "Enter"), "Enter");
  });

  it("does not take the focus to a button of the results: Tab", async () => {
    const page = await startGame(site, { settings: { keys: { ...DEFAULT_BINDINGS.keys, hold: ["Tab"] } } });
    await windGuards(page);
    await type(page, drops(16));
    await pass(page, 1);
    await type(page, "Tab Space");
    expect(await dialog(page, "Game over").count()).toBe(1);
  });

  it.each(["Enter", "Space"])("does not work the results by repeating: %s", async (key) => {
    const page = await startGame(site);
    await windGuards(page);
    await type(page, drops(16));
    await pass(page, 1);
    await page.keyboard.down(key);
    await pass(page, GUARD_MS);
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    expect(await dialog(page, "Game over").count()).toBe(1);
  });

  it("does not start BiLines again until the player has left off", async () => {
    const page = await site.open("#/bilines", {}, withClock(dropWith("Enter")));
    await page.waitForSelector(".lcd");
    await windGuards(page);
    const status = () => page.getAttribute(".bilines", "data-status");
    async function drop() {
      await type(page, "Enter");
      await pass(page, GUARD_MS / 2);
    }
    while ((await status()) !== "lost") await drop();
    for (let more = 0; more < 4; more++) await drop();
    expect(await status()).toBe("lost");
    await pass(page, GUARD_MS);
    await drop();
    expect(await status()).toBe("playing");
  });
});

describeInBrowser("giving up", (site) => {
  it("by Quit shows the result, which is kept once and cannot be continued", async () => {
    const page = await startGame(site, { route: "#/play/endless" });
    await type(page, "Space");
    await quit(page);
    expect(await dialog(page, "Game over").innerText()).toMatch(/Game over\s+38\s/);
    await page.getByRole("link", { name: "Replay" }).click();
    await page.waitForSelector(".viewer");
    await page.goBack();
    await dialog(page, "Game over").getByRole("link", { name: "Menu" }).click();
    await button(page, "Play").waitFor();
    expect([(await stored(page, "records")).endless.length, await button(page, "Continue").count()]).toEqual([
      1, 0,
    ]);
  });

  it("by Restart keeps a new best, however young the game, and says so", async () => {
    const page = await startGame(site, { route: "#/play/endless" });
    await type(page, "Space");
    await quit(page);
    await button(page, "Play again").click();
    await skipCountdown(page);
    await type(page, "Space Space KeyR");
    expect((await stored(page, "records")).endless).toHaveLength(2);
    await page.getByText("That game was a new best").waitFor();
  });
});

describeInBrowser("the end of a race", (site) => {
  const ONE_DROP = scriptedSolo({}, [[0, Edge.Press + Button.HardDrop]], 1000);

  /** The confetti's code is fetched only to throw it. */
  async function race(replay) {
    const page = await site.open(`#/race/${replayToText(encodeReplay(replay))}`, {}, withClock());
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await button(page, "Race").click();
    await skipCountdown(page);
    async function hadConfetti() {
      await page.getByRole("link", { name: "Replay" }).waitFor();
      return fetched.some((url) => url.includes("confetti"));
    }
    return { page, hadConfetti };
  }

  it("has no confetti for the slower finish", async () => {
    const { page, hadConfetti } = await race(soloReplay(finishedSprint(100, 4), "sprint"));
    await playSprint(page, 200, 4);
    expect([await hadConfetti(), await dialog(page, "Your rival wins").count()]).toEqual([false, 1]);
  });

  it.each([
    ["a full field", (page) => type(page, drops(14)).then(() => pass(page, 1))],
    ["Quit", quit],
  ])("has confetti for the higher score after %s, and is listed as a race", async (_, end) => {
    const { page, hadConfetti } = await race(ONE_DROP);
    await type(page, drops(2));
    await end(page);
    expect([await hadConfetti(), await dialog(page, "You win").count()]).toEqual([true, 1]);
    await page.evaluate(() => location.assign("#/replays"));
    await page.getByRole("link", { name: /Race: Endless/ }).waitFor();
  });
});

describeInBrowser("the end of a battle", (site) => {
  it("gives the lines sent as its replay does, those that never rose included", async () => {
    const endsOf = ([games]) => games.map((game) => RecordedGame.from(engine, game).game.state);
    let rounds;
    for (let seed = 1; !rounds || endsOf(rounds).every((state) => state.incoming() === 0); seed++)
      rounds = playedBattle([seed]).rounds;
    const expected = rounds[0].map((game) => String(RecordedGame.from(engine, game).game.view().sent));
    const page = await site.open("#/battle", {}, withClock());
    const shown = () => pass(page, 0).then(() => page.locator('[data-figure="sent"] dd').allTextContents());
    await page.evaluate(openSavedMatch, savedMatch("#/battle/friend/1", rounds));
    const replay = page.getByRole("link", { name: "Replay" });
    await replay.waitFor();
    await expect.poll(shown).toEqual(expected);
    await replay.click();
    await page.getByRole("slider").press("End");
    await expect.poll(shown).toEqual(expected);
  });
});
