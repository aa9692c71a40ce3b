import { expect, it } from "vitest";
import { LOOK_CHANGED } from "../../src/web/field/look.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { COUNTDOWN_MS } from "../../src/web/stage/stage.ts";
import { describeInBrowser } from "../support/browser.ts";
import {
  figure,
  gameOn,
  pass,
  sameGame,
  savedAt,
  skipCountdown,
  startGame,
  type,
  withClock,
} from "../support/page.ts";
import { left, play } from "../support/play.ts";
import { playPiece } from "../support/simple-player.ts";
import { playSprint } from "../support/sprint.ts";

describeInBrowser("a solo game", (site) => {
  it("finishes a Sprint by keyboard, with confetti, a record, a finesse count and a replay", async () => {
    const page = await startGame(site);
    const end = await playSprint(page, 200);
    expect(end.status).toBe("won");
    const time = `0:${((end.pieces * 200) / 1000).toFixed(3)}`;
    const results = page.getByRole("dialog", { name: "Sprint complete" });
    await results.getByRole("link", { name: "Replay" }).waitFor();
    await results.getByText("…").waitFor({ state: "detached" });
    expect(await results.innerText()).toMatch(
      new RegExp(`${time}\\s+New best[^]*Pieces\\s+${end.pieces}[^]*faults\\s+\\d+`),
    );
    await page.waitForSelector(".confetti", { state: "attached" });

    await page.goto(`${site.url}#/`);
    await page.waitForSelector(".home");
    expect(await page.locator(".confetti").count()).toBe(0);
    expect(await page.getByRole("button", { name: /^Play Sprint/ }).innerText()).toContain(`Best ${time}`);
  });

  it("throws no confetti when motion is reduced", async () => {
    const page = await startGame(site, { context: { reducedMotion: "reduce" } });
    await playSprint(page, 100);
    await page.getByRole("link", { name: "Replay" }).waitFor();
    expect(await page.locator(".confetti").count()).toBe(0);
  });

  it("ends an Ultra at two minutes", async () => {
    const page = await startGame(site, { route: "#/play/ultra" });
    expect(await figure(page, "time")).toBe("2:00.0");
    await type(page, "ArrowLeft ArrowLeft ArrowLeft Space ArrowRight ArrowRight ArrowRight");
    await pass(page, 130_000);
    await page.getByRole("dialog", { name: "Ultra complete" }).waitFor();
    expect(await figure(page, "time")).toBe("0:00.0");
  });

  it("stops its clock and asks for no frame while paused", async () => {
    const page = await startGame(site);
    await pass(page, 1200);
    await type(page, "Escape");
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(false);
    await pass(page, 60_000);
    await type(page, "Escape");
    await skipCountdown(page);
    await pass(page, 300);
    expect(await figure(page, "time")).toBe("0:01.5");
  });

  it("starts a direction held through the countdown fully charged", async () => {
    const page = await site.open("#/play/sprint", {}, withClock());
    await page.waitForSelector(".stage");
    await page.keyboard.down("ArrowLeft");
    await skipCountdown(page);
    await pass(page, 3 * 33);
    await type(page, "Space");
    expect((await gameOn(page)).view().board).toEqual(play(sameGame(), "left left left left hardDrop").board);
  });

  it("survives the tab being closed", async () => {
    const page = await startGame(site);
    await type(page, "ArrowLeft Space KeyC Space");
    await page.keyboard.down("ArrowRight");
    await pass(page, 100);
    const score = await figure(page, "score");
    const context = page.context();
    await page.goto("about:blank");
    await page.close();

    const again = await context.newPage();
    await withClock()(again);
    await again.goto(site.url);
    await again.getByRole("button", { name: /Continue/ }).press("Enter");
    await again.getByRole("dialog", { name: "Paused" }).waitFor();
    expect(await figure(again, "score")).toBe(score);
    await type(again, "Enter");
    await skipCountdown(again);
    await pass(again, 500);
    expect(left(await gameOn(again))).toBe(left(mirrorAfter("left hardDrop hold hardDrop right")));
  });

  it("shows after any play what a fresh drawing would", async () => {
    const page = await startGame(site, { route: "#/play/dig-18" });
    const picture = () => page.locator(".field canvas").evaluate((canvas) => canvas.toDataURL());
    const mirror = sameGame({ goal: { dig: 18 } });
    for (let piece = 0; piece < 12; piece++) {
      for (const button of playPiece(mirror)) {
        await page.keyboard.press(DEFAULT_BINDINGS.keys[button][0]);
        await pass(page, 20);
      }
    }
    await type(page, "KeyC KeyX");
    await pass(page, 2000);
    const patched = await picture();
    await page.evaluate((changed) => dispatchEvent(new Event(changed)), LOOK_CHANGED);
    expect(mirror.view().lines).toBeGreaterThan(0);
    expect(patched === (await picture())).toBe(true);
  });

  it.each([
    ["#/play/dig-18", ".field canvas"],
    ["#/bilines", ".lcd"],
  ])("draws %s again after the browser has emptied its canvas", async (route, selector) => {
    const page = await site.open(route, {}, withClock());
    await page.waitForSelector(selector);
    await page.evaluate(() => clock.realFrame());
    await pass(page, 500);
    const [before, emptied, after] = await page.$eval(selector, (canvas) =>
      [
        () => {},
        () => canvas.getContext("2d").reset(),
        () => canvas.dispatchEvent(new Event("contextrestored")),
      ].map((step) => {
        step();
        return canvas.toDataURL();
      }),
    );
    expect([emptied === before, after === before]).toEqual([false, true]);
  });

  it.each([1, 1.25, 2.625])("draws in whole device pixels at a ratio of %s", async (deviceScaleFactor) => {
    const page = await startGame(site, {
      context: { deviceScaleFactor, viewport: { width: 411, height: 731 } },
    });
    const canvas = page.locator(".field canvas");
    await expect.poll(() => canvas.evaluate(({ height }) => height)).toBeGreaterThan(400);
    const { width, height } = await canvas.boundingBox();
    const pixels = await canvas.evaluate(({ width, height }) => [width, height]);
    expect(pixels).toEqual([
      expect.closeTo(width * deviceScaleFactor, 1),
      expect.closeTo(height * deviceScaleFactor, 1),
    ]);
  });
});

function mirrorAfter(moves) {
  const game = sameGame();
  play(game, moves);
  return game;
}

describeInBrowser("a game in progress", (site) => {
  it("does not start in a hidden tab", async () => {
    const prepare = (page) =>
      page.addInitScript(() => Object.defineProperty(document, "hidden", { value: true }));
    const page = await startGame(site, { prepare });
    await pass(page, 300_000);
    expect(await figure(page, "time")).toBe("0:00.0");
  });

  it("is still offered after another is given up", async () => {
    const page = await startGame(site, { route: "#/play/marathon" });
    await type(page, "Space");
    await gameOn(page);
    await page.goto(`${site.url}#/play/sprint`);
    await page.getByRole("heading", { name: "Sprint" }).waitFor();
    await skipCountdown(page);
    await type(page, "Space");
    await gameOn(page);
    await page.getByRole("button", { name: "Quit" }).click();
    await page.getByRole("link", { name: "Menu" }).click();
    expect(await page.getByRole("button", { name: /Continue/ }).innerText()).toContain("Marathon");
  });

  it("is saved beside a save that cannot be read", async () => {
    const page = await startGame(site);
    await page.evaluate(
      () =>
        new Promise((done) => {
          indexedDB.open("keyval-store").onsuccess = ({ target }) => {
            const store = target.result.transaction("keyval", "readwrite").objectStore("keyval");
            store.put({ version: 99, data: "newer" }, location.hash).onsuccess = done;
          };
        }),
    );
    await page.reload();
    await page.getByText("from a newer Bitfall").waitFor();
    await skipCountdown(page);
    await type(page, "Space");
    await pass(page, 5);
    await type(page, "Escape");
    expect(await savedAt(page, "#/play/sprint")).toBe("newer");
    await page.reload();
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    expect(await figure(page, "score")).toBe("38");
  });
});

describeInBrowser("the figures beside the well", (site) => {
  const score = (page) => page.locator('[data-figure="score"] dd').textContent();

  it("keep up with a game whose every frame draws", async () => {
    const page = await startGame(site);
    await type(page, "Space");
    for (let frame = 0; frame < 14; frame++) {
      await type(page, frame % 2 ? "ArrowLeft" : "ArrowRight");
      await pass(page, 16);
    }
    expect(await score(page)).toBe(String(play(sameGame(), "hardDrop").score));
  });

  it("are right when a paused game grows large enough to show them", async () => {
    const page = await startGame(site, { context: { viewport: { width: 150, height: 600 } } });
    await type(page, "Space Escape");
    for (const width of [155, 600]) {
      await page.setViewportSize({ width, height: 600 });
      await page.evaluate(() => clock.realFrame());
    }
    expect(await score(page)).toBe(String(play(sameGame(), "hardDrop").score));
  });
});

describeInBrowser("a direction pressed just before the countdown ends", (site) => {
  // DAS is 167 ms, and with no ARR the first repeat goes to the wall.
  it.each([
    [10, 60, "left"],
    [100, 166, "left"],
    [100, 167, "left left left left"],
    [167, 167, "left left left left"],
  ])("%i ms before, and held for %i ms, is charged by that time", async (early, held, moves) => {
    const page = await site.open("#/play/sprint", {}, withClock({ arr: 0 }));
    await page.waitForSelector(".stage");
    await pass(page, COUNTDOWN_MS - early);
    await page.keyboard.down("ArrowLeft");
    await pass(page, held);
    await page.keyboard.up("ArrowLeft");
    await type(page, "Space");
    expect((await gameOn(page)).view().board).toEqual(play(sameGame(), `${moves} hardDrop`).board);
  });
});

describeInBrowser("a solo game's results", (site) => {
  async function lose(page) {
    await type(page, Array(16).fill("Space").join(" "));
    await pass(page, 1);
    await page.getByRole("link", { name: "Replay" }).waitFor();
  }

  it("come back after the replay, and count the game once", async () => {
    const page = await startGame(site, { route: "#/play/marathon" });
    await lose(page);
    await page.getByRole("link", { name: "Replay" }).click();
    await page.getByRole("slider").waitFor();
    await page.getByRole("link", { name: "Back" }).click();
    expect(await page.getByRole("dialog").innerText()).toMatch(/Game over\s+\d+\s+No medal yet/);
    expect(await page.evaluate(() => JSON.parse(localStorage["bitfall.records"]).data.marathon)).toHaveLength(
      1,
    );
  });

  it("take Enter as Play again, even if Enter pauses", async () => {
    const keys = { ...DEFAULT_BINDINGS.keys, pause: ["Enter"] };
    const page = await startGame(site, { settings: { keys } });
    await lose(page);
    await page.waitForSelector(".primary:focus");
    await type(page, "Enter");
    expect([new URL(page.url()).hash, await figure(page, "score")]).toEqual(["#/play/sprint", "0"]);
  });
});

describeInBrowser("an address", (site) => {
  it.each(["#/nowhere", "#/play/nothing", "#/battle/bot/99"])(
    "%s offers the menu, and no Retry",
    async (route) => {
      const page = await site.open(route);
      await page.getByRole("alert").waitFor();
      expect(await page.getByRole("button").allInnerTexts()).toEqual(["Menu"]);
    },
  );

  it("with room for rooms leads to that room", async () => {
    const page = await site.open("#/room/ABCD");
    await page.waitForURL(/#\/rooms\/ABCD$/);
  });
});
