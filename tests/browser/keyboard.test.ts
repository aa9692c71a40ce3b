import { expect, it } from "vitest";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { describeInBrowser } from "../support/browser.ts";
import { expectResultsToWaitFor } from "../support/guard.ts";
import {
  figure,
  gameOn,
  pass,
  sameGame,
  skipCountdown,
  startGame,
  type,
  withClock,
} from "../support/page.ts";
import { left, play } from "../support/play.ts";

const boardOn = async (page) => (await gameOn(page)).view().board;
const boardAfter = (moves) => play(sameGame(), moves).board;
const send = (page, type, init) =>
  page.evaluate(
    ([type, init]) =>
      document.activeElement.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...init })),
    [type, init],
  );

describeInBrowser("the keyboard", (site) => {
  it("pauses when the window loses the focus, and holds nothing on return", async () => {
    const page = await startGame(site);
    await page.keyboard.down("ArrowLeft");
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.getByRole("button", { name: "Resume" }).click();
    await skipCountdown(page);
    await pass(page, 900);
    await type(page, "Space");
    expect(await boardOn(page)).toEqual(boardAfter("left hardDrop"));
  });

  it("gives the same game at 30, 60, 144 and 240 Hz", async () => {
    // biome-ignore format: a time, a key and whether it goes down
    const script = [
      [3.2, "ArrowLeft", 1], [205.7, "ArrowLeft", 0], [210.1, "KeyX", 1], [211.4, "Space", 1], [213.4, "ArrowRight", 1],
      [250, "KeyX", 0], [260, "Space", 0], [300.5, "ArrowDown", 1], [420.9, "ArrowRight", 0], [1900, "ArrowDown", 0],
    ];
    const games = [];
    for (const hertz of [30, 60, 144, 240]) {
      const page = await startGame(site);
      await page.evaluate(
        ([script, hertz]) => {
          const frames = Array.from({ length: 2 * hertz }, (_, frame) => [((frame + 1) * 1000) / hertz]);
          const start = performance.now();
          for (const [time, code, down] of [...script, ...frames].sort((a, b) => a[0] - b[0])) {
            clock.wait(start + time - performance.now());
            if (code) dispatchEvent(new KeyboardEvent(down ? "keydown" : "keyup", { code }));
            else clock.frame();
          }
        },
        [script, hertz],
      );
      games.push((await gameOn(page)).snapshot());
    }
    for (const game of games.slice(1)) expect(game).toEqual(games[0]);
  });

  it("moves one cell for a 95 ms press with das 100, though the next frame is late", async () => {
    const page = await startGame(site, { settings: { das: 100 } });
    await page.keyboard.down("ArrowLeft");
    await pass(page, 95, false);
    await page.keyboard.up("ArrowLeft");
    await pass(page, 50);
    await type(page, "Space");
    expect(await boardOn(page)).toEqual(boardAfter("left hardDrop"));
  });

  it("gives a Left 2 ms after a hard drop, in the same frame, to the next piece", async () => {
    const page = await startGame(site);
    await type(page, "Space");
    await pass(page, 2, false);
    await type(page, "ArrowLeft");
    const { board, piece } = play(sameGame(), "hardDrop left");
    expect((await gameOn(page)).view()).toMatchObject({ board, piece });
  });

  it("returns to the wall after a tap the other way", async () => {
    const page = await startGame(site);
    await page.keyboard.down("ArrowRight");
    await pass(page, 400);
    await type(page, "ArrowLeft");
    await pass(page, 33);
    await type(page, "Space");
    expect(await boardOn(page)).toEqual(boardAfter("right right right right right hardDrop"));
  });

  it("drops once while Space repeats", async () => {
    const page = await startGame(site);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Space");
    expect((await gameOn(page)).view().pieces).toBe(1);
  });

  it("goes by a key's position whatever it types, and shows its label", async () => {
    const page = await startGame(site);
    await page.keyboard.down("ShiftLeft");
    await send(page, "keydown", { code: "KeyZ", key: "Y", shiftKey: true });
    await send(page, "keyup", { code: "KeyZ", key: "y" });
    await send(page, "keydown", { code: "KeyZ", key: "y" });
    await type(page, "Space");
    expect(await page.locator(".key-help li", { hasText: "Rotate left" }).innerText()).toMatch(/^Y/);
    expect(await boardOn(page)).toEqual(boardAfter("hold ccw ccw hardDrop"));
  });

  it("shows the labels of a layout that the browser tells, before any key", async () => {
    const prepare = (page) =>
      page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "w"]])));
    const page = await startGame(site, { prepare });
    expect(await page.locator(".key-help li", { hasText: "Rotate left" }).innerText()).toMatch(/^W/);
  });

  it("keeps a direction held until the last of its keys is let go", async () => {
    const keys = { ...DEFAULT_BINDINGS.keys, left: ["ArrowLeft", "KeyJ"] };
    const page = await startGame(site, { settings: { keys } });
    await page.keyboard.down("ArrowLeft");
    await type(page, "KeyJ");
    await pass(page, 400);
    await page.keyboard.up("ArrowLeft");
    await type(page, "Space");
    await pass(page, 400);
    await type(page, "Space");
    expect(await boardOn(page)).toEqual(boardAfter("left left left left hardDrop hardDrop"));
  });

  it("starts the sound, and starts it again after the browser has suspended it", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        window.AudioContext = class extends AudioContext {
          constructor() {
            super();
            window.context = this;
          }
        };
      });
    const page = await startGame(site, { prepare });
    const state = () => page.evaluate(() => window.context?.state);
    expect(await state()).toBeUndefined();
    for (let turn = 0; turn < 2; turn++) {
      await type(page, "KeyQ");
      await expect.poll(state).toBe("running");
      await page.evaluate(async () => {
        await context.suspend();
        await clock.realFrame();
      });
      expect(await state()).toBe("suspended");
    }
  });

  it("turns again for a second key while the first is down", async () => {
    const page = await startGame(site);
    await page.keyboard.down("KeyX");
    await type(page, "ArrowUp Space");
    expect(await boardOn(page)).toEqual(boardAfter("cw cw hardDrop"));
  });

  it("leaves Ctrl+Z and Ctrl+R to the browser", async () => {
    const page = await startGame(site);
    await type(page, "Space");
    for (const code of ["KeyZ", "KeyR"]) {
      expect(await send(page, "keydown", { code, key: "z", ctrlKey: true, cancelable: true })).toBe(true);
    }
    await type(page, "Space");
    expect(await boardOn(page)).toEqual(boardAfter("hardDrop hardDrop"));
  });

  it("leaves Shift+Tab to the browser, even where Tab is bound", async () => {
    const page = await startGame(site, {
      settings: { keys: { ...DEFAULT_BINDINGS.keys, hardDrop: ["Tab"] } },
    });
    await type(page, "Tab Shift+Tab");
    expect(await page.locator(".bar :focus").count()).toBe(1);
    expect((await gameOn(page)).view().pieces).toBe(1);
  });

  it("leaves the focus alone for an unbound arrow in play", async () => {
    const page = await startGame(site, { settings: { keys: { ...DEFAULT_BINDINGS.keys, cw: ["KeyX"] } } });
    await type(page, "ArrowUp");
    expect(await page.locator(".arena:focus").count()).toBe(1);
  });

  it("drops once after a click on a mode, and moves one cell after five restarts", async () => {
    const page = await site.open("#/menu/modes", {}, withClock());
    await page.getByRole("button", { name: /^Sprint Clear/ }).click();
    await skipCountdown(page);
    await type(page, "Space");
    expect(await figure(page, "score")).toBe("38");
    await type(page, "KeyR KeyR KeyR KeyR");
    await page.getByRole("button", { name: "Restart" }).click();
    await skipCountdown(page);
    await type(page, "Space ArrowLeft");
    const expected = sameGame();
    play(expected, "hardDrop left");
    const game = await gameOn(page);
    expect([game.view().pieces, left(game)]).toEqual([1, left(expected)]);
  });

  it("that plays on after the end does not work the results", async () => {
    const page = await startGame(site);
    await expectResultsToWaitFor(page, () => type(page, "ArrowLeft Space"));
  });

  it("can leave Settings, which holds a game of its own", async () => {
    const page = await site.open("#/settings/controls");
    await page.waitForSelector(".trial");
    await page.waitForLoadState("networkidle");
    await type(page, "ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
    expect(await page.locator(".group :focus").count()).toBe(1);
    await type(page, "Escape");
    await page.waitForSelector(".card");
  });

  it("moves through the menu by the arrow keys, and back by Escape", async () => {
    const page = await site.open();
    await page.waitForSelector(".card");
    await page.waitForLoadState("networkidle");
    await type(page, "ArrowDown ArrowRight ArrowRight Enter");
    await page.getByRole("heading", { name: "Learn" }).waitFor();
    await type(page, "Escape");
    await page.waitForSelector(".card");
    expect(page.url()).toMatch(/#\/$/);
  });
});
