import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { LONG_GAME_MS } from "../../src/web/stage/pause.ts";
import { describeInBrowser } from "../support/browser.ts";
import { hold, plug, simulatePads } from "../support/pads.ts";
import { figure, having, PHONE, pass, skipCountdown, startGame, type, withClock } from "../support/page.ts";

const MARATHON = "#/play/marathon";
const button = (page, name) => page.getByRole("button", { name });
const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();
const back = (page) => page.getByRole("link", { name: "Back" }).click();
const card = (page) => page.getByRole("dialog", { name: "How to play" });
const paused = (page) => page.getByRole("dialog", { name: "Paused" });
const squeezed = async (locator) => (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

describeInBrowser("the first game", (site) => {
  const primer = (page) => page.locator(".primer");

  it.each([
    ["a key", {}, (page) => type(page, "Enter")],
    ["a tap", PHONE, (page) => button(page, /^Play/).tap()],
    [
      "a pad's button",
      {},
      (page) =>
        plug(page)
          .then(() => hold(page, [0]))
          .then(() => hold(page, [])),
    ],
  ])("starts at %s on the home screen, with nothing more to press", async (_, context, press) => {
    const page = await site.open("", { ...context, newcomer: true }, async (page) => {
      await withClock()(page);
      await page.addInitScript(simulatePads);
    });
    await button(page, /^Play/).waitFor();
    await press(page);
    await primer(page).waitFor();
    await skipCountdown(page);
    await pass(page, 300);
    expect([new URL(page.url()).hash, await figure(page, "time")]).toEqual([MARATHON, "0:00.3"]);
  });

  it("has the goal and the touch buttons' names in its well, for six pieces and only once", async () => {
    const page = await startGame(site, { route: MARATHON, context: { ...PHONE, newcomer: true } });
    expect(await primer(page).innerText()).toMatch(
      /Fill a line[\s\S]*Clear 150 lines[\s\S]*Soft drop\s+Hard drop\s+Tap the Hold box/,
    );
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await type(page, "Space Space Space Space Space");
    expect(await primer(page).count()).toBe(1);
    await type(page, "Space");
    expect(await primer(page).count()).toBe(0);
    expect(await page.evaluate(() => JSON.parse(localStorage["bitfall.settings"]).data.welcomed)).toBe(true);
  });

  it("of another screen waits on a card that names the player's keys, until one key, and only once", async () => {
    const keys = { ...DEFAULT_BINDINGS.keys, hardDrop: ["KeyJ"] };
    const page = await site.open("#/drill", { newcomer: true }, having("settings", 2, { keys }));
    expect(await card(page).innerText()).toMatch(/Fill a line[\s\S]*J\s+Hard drop/);
    await pass(page, 60_000);
    expect(await card(page).count()).toBe(1);
    await type(page, "KeyQ");
    await card(page).waitFor({ state: "detached" });
    await page.reload();
    await skipCountdown(page);
    expect(await card(page).count()).toBe(0);
  });

  it("of another screen offers buttons or gestures, and starts at a tap anywhere", async () => {
    const page = await site.open("#/drill", { ...PHONE, newcomer: true, reducedMotion: "reduce" });
    await card(page).getByText("Soft drop").waitFor();
    await button(page, "Gestures").tap();
    await card(page).getByText("Flick down").waitFor();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await card(page).getByText("Fill a line").tap();
    await page.waitForSelector('[data-touch="gestures"] .cover', { state: "attached" });
    await card(page).waitFor({ state: "detached" });
  });

  it("plays without its guide if that cannot be loaded", async () => {
    const page = await site.open(MARATHON, { newcomer: true }, (page) =>
      page.route(/guide-.*\.js$/, (request) => request.abort()),
    );
    await expect.poll(() => page.locator('[data-figure="time"] dd').textContent()).not.toBe("0:00.0");
    await type(page, "Escape");
    await button(page, "Quit").click();
    await heading(page, "Bitfall");
  });
});

describeInBrowser("Pause", (site) => {
  it.each([
    [MARATHON, [/^Restart Ends this game/, /^Quit Ends this game/, /^Menu Keeps this game/]],
    ["#/battle/friend/1", [/^Restart Ends this match/, /^Quit Ends this match/, /^Menu Keeps this match/]],
    ["#/practice", [/^Restart Goes back to the first move/, /^Menu Keeps this board/]],
  ])("says what each choice does at %s, and has the card again", async (route, effects) => {
    const page = await startGame(site, { route });
    await type(page, "Escape");
    await button(page, "How to play").click();
    await card(page).waitFor();
    await type(page, "Escape");
    await paused(page).waitFor();
    expect(await squeezed(page.locator(".pause-choices > *"))).toEqual(
      effects.map((effect) => expect.stringMatching(effect)),
    );
  });

  it("still closes the card after Restart's question has been answered with no", async () => {
    const page = await startGame(site, { route: MARATHON });
    await pass(page, LONG_GAME_MS + 1);
    await type(page, "Escape");
    await button(page, "How to play").click();
    await button(page, "Restart").click();
    await page.locator("button:focus", { hasText: "Cancel" }).waitFor();
    await type(page, "Enter");
    await button(page, "Done").click();
    await paused(page).waitFor();
  });

  it("keeps no game in memory once the player has left it", async () => {
    const page = await site.open("", {}, withClock());
    await page.evaluate("window.stages = []");
    for (let visit = 0; visit < 4; visit++) {
      await button(page, /^Play/).click();
      await page.locator(".stage").waitFor();
      await page.evaluate("void stages.push(new WeakRef(document.querySelector('.stage')))");
      await type(page, "Escape");
      await button(page, "Full screen").waitFor();
      await back(page);
    }
    await heading(page, "Bitfall");
    async function kept() {
      await page.requestGC();
      return page.evaluate("stages.filter((stage) => stage.deref()).length");
    }
    // The browser may remember the element that was clicked last.
    await expect.poll(kept).toBeLessThanOrEqual(1);
  });

  it("opens Settings over a game that nothing saves, and each way back finds it as it was", async () => {
    const page = await startGame(site, { route: "#/drill" });
    await type(page, "Space Space Escape");
    const counts = await page.locator(".dock").innerText();
    for (const goBack of [back, () => page.goBack(), () => type(page, "Escape")]) {
      await button(page, "Settings").click();
      await heading(page, "Settings");
      await type(page, "KeyR");
      await goBack(page);
      await paused(page).waitFor();
      expect(await page.locator(".dock").innerText()).toBe(counts);
    }
    expect(await page.title()).toBe("Finesse drill · Bitfall");
  });

  it("finds a saved game again after a reload in Settings", async () => {
    const page = await startGame(site, { route: MARATHON });
    await type(page, "Space Escape");
    await button(page, "Settings").click();
    await heading(page, "Settings");
    await page.reload();
    await back(page);
    await paused(page).waitFor();
    expect(await figure(page, "score")).toBe("38");
  });
});

describeInBrowser("the device", (site) => {
  it("is offered full screen, and installing once the browser allows it", async () => {
    const page = await site.open("#/menu/learn");
    await button(page, "Full screen").click();
    await button(page, "Exit full screen").click();
    await page.waitForFunction(() => !document.fullscreenElement);

    expect(await button(page, "Install").count()).toBe(0);
    await page.evaluate(() => {
      const prompt = async () => Object.assign(window, { prompted: true });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await button(page, "Install").click();
    expect([await page.evaluate("prompted"), await button(page, "Install").count()]).toEqual([true, 0]);
  });

  it("pauses a game on leaving full screen", async () => {
    const page = await startGame(site);
    await type(page, "Escape");
    await button(page, "Full screen").click();
    await button(page, "Exit full screen").waitFor();
    await button(page, "Resume").click();
    await paused(page).waitFor({ state: "detached" });
    await page.evaluate(() => document.exitFullscreen());
    expect(await paused(page).innerText()).toContain("Full screen");
  });

  it("is told how to install, if it is an iPhone", async () => {
    const page = await site.open("#/menu/learn", PHONE, (page) =>
      page.addInitScript(() => {
        navigator.standalone = false;
        Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
      }),
    );
    await button(page, "Install").tap();
    await page.getByText("Add to Home Screen").waitFor();
    expect(await button(page, "Full screen").count()).toBe(0);
  });
});
