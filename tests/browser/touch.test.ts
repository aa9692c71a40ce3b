import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { expectResultsToWaitFor } from "../support/guard.ts";
import {
  figure,
  gameOn,
  PHONE,
  pass,
  sameGame,
  skipCountdown,
  startGame,
  withClock,
} from "../support/page.ts";
import { play } from "../support/play.ts";

const LANDSCAPE = { ...PHONE, viewport: { width: 740, height: 360 } };
const EIGHT = { touch: "buttons" };
const boardOn = async (page) => (await gameOn(page)).view().board;
const boardAfter = (moves) => play(sameGame(), moves).board;

/** `startGame` stores version 1, which has none of the newer settings. */
const withSettings = (data) => (page) =>
  page.addInitScript((data) => {
    localStorage["bitfall.settings"] = JSON.stringify({ version: 2, data: { welcomed: true, ...data } });
  }, data);

const litOn = (page) =>
  page.$$eval("[data-button] span", (lights) =>
    lights
      .filter((light) => getComputedStyle(light).opacity > 0.1)
      .map((light) => light.parentNode.dataset.button),
  );

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, through the browser's own input pipeline. */
async function fingersOn(page) {
  const cdp = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const fingers = {
    at: (name) => middleOf(page.locator(`[data-button="${name}"]`)),
    async put(id, point) {
      const type = down.has(id) ? "touchMove" : "touchStart";
      down.set(id, { ...point, id });
      await send(type, [...down.values()]);
      // The browser delivers moves with its own frames.
      await page.evaluate(() => clock.realFrame());
    },
    async lift(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
    async tap(point) {
      await fingers.put(9, point);
      await fingers.lift(9);
    },
    /** Moves from a point in six steps over `ms`, and lifts. */
    async stroke({ x, y }, dx, dy, ms) {
      for (let step = 0; step <= 6; step++) {
        await fingers.put(0, { x: x + (dx * step) / 6, y: y + (dy * step) / 6 });
        await pass(page, step < 6 ? ms / 6 : 0);
      }
      await fingers.lift(0);
    },
    cancel: () => send("touchCancel", []),
  };
  return fingers;
}

describeInBrowser("thumb buttons", (site) => {
  it.each([
    ["upright", PHONE],
    ["on its side", LANDSCAPE],
  ])("take several fingers at once on a phone %s", async (_, context) => {
    const page = await startGame(site, { context });
    const fingers = await fingersOn(page);
    await fingers.put(0, await fingers.at("left"));
    await fingers.tap(await fingers.at("cw"));
    await pass(page, 500);
    await fingers.tap(await fingers.at("hardDrop"));
    await fingers.lift(0);
    expect(await boardOn(page)).toEqual(boardAfter("left cw left left left left left hardDrop"));
    expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
  });

  it("let a thumb roll from left to right, but not onto the drop", async () => {
    const page = await startGame(site, { context: PHONE, settings: EIGHT });
    const fingers = await fingersOn(page);
    await fingers.put(0, await fingers.at("left"));
    await fingers.put(0, await fingers.at("right"));
    await pass(page, 170);
    await fingers.lift(0);
    await fingers.put(1, await fingers.at("half"));
    await fingers.put(1, await fingers.at("hardDrop"));
    await fingers.lift(1);
    expect(await figure(page, "score")).toBe("0");
    await fingers.tap(await fingers.at("hardDrop"));
    expect(await boardOn(page)).toEqual(boardAfter("left right right half hardDrop"));
  });

  it("light up under a finger, and only then", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    const lit = () => litOn(page);
    await fingers.put(0, await fingers.at("left"));
    await fingers.put(1, await fingers.at("cw"));
    await fingers.put(0, await fingers.at("right"));
    expect(await lit()).toEqual(["right", "cw"]);
    await fingers.cancel();
    await expect.poll(lit).toEqual([]);
  });

  it("stay lit until the last of two fingers lifts", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    const { x, y } = await fingers.at("left");
    await fingers.put(0, { x: x - 15, y });
    await fingers.put(1, { x: x + 15, y });
    await fingers.lift(0);
    expect(await litOn(page)).toEqual(["left"]);
    await fingers.lift(1);
    expect(await litOn(page)).toEqual([]);
  });

  it("leave another finger free to pause", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    await fingers.put(0, await fingers.at("left"));
    await fingers.tap(await middleOf(page.getByRole("button", { name: "Pause" })));
    expect(await page.getByRole("dialog", { name: "Paused" }).count()).toBe(1);
  });

  it("fit beside the trial field in Settings, on a phone on its side", async () => {
    const page = await site.open("#/settings/controls", LANDSCAPE);
    await page.locator(".trial").scrollIntoViewIfNeeded();
    for (const part of await page.locator(".trial canvas, .trial [data-button]:visible").all()) {
      const { y, height } = await part.boundingBox();
      expect([y >= 0, y + height <= LANDSCAPE.viewport.height]).toEqual([true, true]);
    }
    expect(await page.locator(".trial [data-button]:visible").count()).toBe(6);
  });

  it("show on a laptop at its first touch, and go at its next key", async () => {
    const prepare = (page) =>
      page.addInitScript(() => {
        const match = matchMedia;
        window.matchMedia = (query) => match(query.replace("(pointer: coarse)", "not all"));
      });
    const page = await startGame(site, { context: { hasTouch: true }, prepare });
    const shown = () => page.locator('[data-button="left"]').isVisible();
    expect(await shown()).toBe(false);
    await (await fingersOn(page)).tap({ x: 200, y: 250 });
    expect(await shown()).toBe(true);
    await page.keyboard.press("ArrowLeft");
    expect(await shown()).toBe(false);
  });

  it("change sides for the left hand", async () => {
    const fingers = await fingersOn(await startGame(site, { context: PHONE, settings: { hand: "left" } }));
    expect((await fingers.at("hardDrop")).x).toBeLessThan((await fingers.at("left")).x);
  });
});

describeInBrowser("the five-button layout", (site) => {
  const namesOn = (page) =>
    page.locator("[data-button]:visible").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));

  it("is what a new player gets", async () => {
    const page = await startGame(site, { context: PHONE });
    expect(await namesOn(page)).toEqual(["Left", "Right", "Soft drop", "Rotate right", "Hard drop"]);
  });

  it("has a button for hold under the moving thumb, on a phone on its side", async () => {
    const page = await startGame(site, { context: LANDSCAPE });
    const fingers = await fingersOn(page);
    const [hold, right, soft] = [
      await fingers.at("hold"),
      await fingers.at("right"),
      await fingers.at("softDrop"),
    ];
    expect(hold).toEqual({ x: right.x, y: soft.y });
    for (const name of ["hold", "hardDrop"]) await fingers.tap(await fingers.at(name));
    expect(await boardOn(page)).toEqual(boardAfter("hold hardDrop"));
  });

  it.each([
    ["are no finesse fault, as it has no left turn", undefined, "0"],
    ["are one with eight buttons", EIGHT, "1"],
  ])("three right turns %s", async (_, settings, faults) => {
    const page = await startGame(site, { context: PHONE, settings });
    const fingers = await fingersOn(page);
    const [turn, drop] = [await fingers.at("cw"), await fingers.at("hardDrop")];
    const mirror = sameGame();
    for (let turned = false; mirror.state.playing; play(mirror, "hardDrop")) {
      if (!turned && mirror.view().piece.type === "T") {
        for (const _ of [1, 2, 3]) await fingers.tap(turn);
        play(mirror, "cw cw cw");
        turned = true;
      }
      await fingers.tap(drop);
    }
    await pass(page, 1);
    const count = page.locator('dt:text-is("Finesse faults") + dd');
    await expect.poll(() => count.textContent()).toBe(faults);
  });

  it("holds at each tap on the Hold box", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    for (let piece = 0; piece < 2; piece++) {
      await fingers.tap(await middleOf(page.getByRole("button", { name: "Hold" })));
      await fingers.tap(await fingers.at("hardDrop"));
    }
    expect(await boardOn(page)).toEqual(boardAfter("hold hardDrop hold hardDrop"));
  });

  it("gives way to all eight buttons if the Hold box cannot be loaded", async () => {
    const prepare = (page) => page.route(/touch-extras-.*\.js$/, (request) => request.abort());
    const page = await startGame(site, { context: PHONE, prepare });
    const fingers = await fingersOn(page);
    await page.waitForSelector('[data-button="hold"]');
    for (const name of ["hold", "hardDrop"]) await fingers.tap(await fingers.at(name));
    expect(await boardOn(page)).toEqual(boardAfter("hold hardDrop"));
  });

  it("has no Hold box to tap where the rules have no hold", async () => {
    const prepare = withSettings({ rules: { hold: false } });
    const page = await startGame(site, { route: "#/battle/bot/1/1", context: PHONE, prepare });
    await page.waitForSelector('[data-touch="simple"] .hold-box', { state: "attached" });
    expect(await page.getByRole("button", { name: "Hold" }).count()).toBe(0);
  });

  it.each(["drill", "practice", "puzzles/course/4"])(
    "gives way to all eight buttons in %s",
    async (route) => {
      const page = await startGame(site, { route: `#/${route}`, context: PHONE });
      expect(await page.locator("[data-button]:visible").count()).toBe(8);
    },
  );
});

describeInBrowser("the room for thumbs", (site) => {
  const screens = [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
    { width: 640, height: 290 },
    { width: 412, height: 915 },
  ];
  const layouts = ["simple", "buttons"].flatMap((touch) =>
    ["right", "left"].flatMap((hand) => [80, 140].map((buttonSize) => ({ touch, hand, buttonSize }))),
  );
  const gap = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);

  it.each(layouts)("is 44 px a button, and 16 px around hard drop and hold, with %j", async (layout) => {
    const page = await startGame(site, { context: PHONE, prepare: withSettings(layout) });
    for (const screen of screens) {
      await page.setViewportSize(screen);
      await page.waitForFunction((width) => innerWidth === width, screen.width, { polling: 20 });
      const boxes = await page
        .locator("[data-button]:visible, .bar button")
        .evaluateAll((all) => all.map((one) => [one.dataset.button, one.getBoundingClientRect().toJSON()]));
      const sizes = boxes
        .filter(([name]) => name)
        .map(([, box]) => `${Math.round(box.width)}×${Math.round(box.height)}`);
      if (layout.touch === "buttons") expect(sizes).toEqual(Array(8).fill(sizes[0]));
      for (const [name, box] of boxes) {
        const where = `${name} at ${screen.width}`;
        expect(Math.min(box.width, box.height), where).toBeGreaterThanOrEqual(44);
        expect([box.left >= 0, box.right <= screen.width, box.bottom <= screen.height], where).not.toContain(
          false,
        );
        const nearest = Math.min(
          ...boxes.filter(([, other]) => other !== box).map(([, other]) => gap(box, other)),
        );
        expect(Math.round(nearest), where).toBeGreaterThanOrEqual(
          ["hardDrop", "hold"].includes(name) ? 16 : 0,
        );
      }
    }
  });
});

describeInBrowser("touch settings", (site) => {
  const heightOf = async (button) => (await button.boundingBox()).height;

  it("show the size on the trial game while its slider is in view", async () => {
    const page = await site.open("#/settings/controls", PHONE);
    const left = page.locator('.trial [data-button="left"]');
    const usual = await heightOf(left);
    await page.getByLabel("Button size").fill("140");
    expect((await heightOf(left)) / usual).toBeCloseTo(1.4, 1);
    const slider = await page.getByLabel("Button size").boundingBox();
    const trial = await page.locator(".trial").boundingBox();
    expect(slider.y + slider.height - trial.y).toBeLessThan(PHONE.viewport.height);
    await page.reload();
    expect(await page.getByLabel("Button size").inputValue()).toBe("140");
  });

  it("reach a paused game at once, which then goes on", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    await fingers.tap(await fingers.at("hardDrop"));
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByRole("tab", { name: "Controls" }).tap();
    for (const name of ["Eight buttons", "Left hand"]) await page.getByRole("button", { name }).tap();
    await page.goBack();
    await page.getByRole("dialog", { name: "Paused" }).waitFor();
    expect(await page.locator("[data-button]:visible").count()).toBe(8);
    expect((await fingers.at("ccw")).x).toBeLessThan((await fingers.at("left")).x);
    await page.getByRole("button", { name: "Resume" }).tap();
    await skipCountdown(page);
    for (const name of ["ccw", "hardDrop"]) await fingers.tap(await fingers.at(name));
    expect(await boardOn(page)).toEqual(boardAfter("hardDrop ccw hardDrop"));
  });
});

describeInBrowser("vibration", (site) => {
  const felt = (page) => page.evaluate(() => window.felt);
  const withMotor = (page) =>
    page.addInitScript(() => {
      window.felt = [];
      navigator.vibrate = (pattern) => window.felt.push(pattern) > 0;
    });

  /** Its code loads after the game has begun. */
  async function startWithMotor(route) {
    const page = await startGame(site, { route, context: PHONE, prepare: withMotor });
    await page.waitForSelector("[data-gestures]");
    return page;
  }

  it("ticks for a drop but not for a move, until it is turned off", async () => {
    const page = await startWithMotor();
    const fingers = await fingersOn(page);
    for (const name of ["left", "cw", "hardDrop"]) await fingers.tap(await fingers.at(name));
    expect(await felt(page)).toHaveLength(1);
    await page.getByRole("button", { name: "Pause" }).tap();
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByRole("tab", { name: "Controls" }).tap();
    await page.getByLabel("Vibration").uncheck();
    await page.goBack();
    await page.getByRole("button", { name: "Resume" }).tap();
    await skipCountdown(page);
    await fingers.tap(await fingers.at("hardDrop"));
    expect([(await gameOn(page)).view().pieces, (await felt(page)).length]).toEqual([2, 1]);
  });

  it("ignores the other player's field", async () => {
    const page = await startWithMotor("#/battle/bot/1/5");
    const fingers = await fingersOn(page);
    await fingers.tap(await fingers.at("hardDrop"));
    const rivalScore = async () => {
      await pass(page, 50);
      return page.locator('.rival [data-figure="score"] dd').textContent();
    };
    await expect.poll(rivalScore).not.toBe("0");
    expect(await felt(page)).toHaveLength(1);
  });

  it.each([
    ["a phone whose browser lacks it", PHONE, "delete Navigator.prototype.vibrate"],
    ["a computer", {}, ""],
  ])("is not offered on %s", async (_, context, script) => {
    const page = await site.open("#/settings/controls", context, (page) => page.addInitScript(script));
    await page.getByRole("button", { name: "Touch" }).click();
    await page.getByLabel("Layout").waitFor();
    expect(await page.getByLabel("Vibration").count()).toBe(0);
  });
});

describeInBrowser("fingers", (site) => {
  it("that play on after the end do not work the results", async () => {
    const page = await startGame(site, { context: PHONE });
    const fingers = await fingersOn(page);
    await expectResultsToWaitFor(page, async () =>
      fingers.tap(await middleOf(page.getByRole("button", { name: "Play again" }))),
    );
  });

  it("neither zoom nor scroll a game of BiLines", async () => {
    const page = await site.open(
      "#/bilines",
      { ...PHONE, viewport: { width: 320, height: 568 } },
      withClock(),
    );
    await page.getByRole("button", { name: "Start" }).tap();
    await pass(page, 500);
    await page.waitForSelector("[data-status=playing]");
    const fingers = await fingersOn(page);
    await page.evaluate(() => clock.realFrame());
    const { x, y } = await middleOf(page.locator(".lcd"));
    await fingers.stroke({ x, y }, 0, -90, 60);
    for (let apart = 10; apart < 130; apart += 15) {
      await fingers.put(0, { x: x - apart, y });
      await fingers.put(1, { x: x + apart, y });
    }
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});

describeInBrowser("gestures", (site) => {
  const options = { context: PHONE, settings: { touch: "gestures" } };
  const middle = { x: 200, y: 250 };

  it("shift by a drag, turn by a tap, hold by a flick up and drop by a flick down", async () => {
    const page = await startGame(site, options);
    await page.waitForSelector("[data-gestures]");
    const fingers = await fingersOn(page);
    await fingers.stroke(middle, 0, -120, 60);
    await fingers.stroke(middle, -50, 4, 240);
    await fingers.tap({ x: 300, y: 300 });
    await fingers.stroke(middle, 30, 150, 60);
    expect(await boardOn(page)).toEqual(boardAfter("hold left left cw hardDrop"));
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });

  // A column takes 20 px at 100%, and a flick over 40 px.
  it.each([
    [60, "left"],
    [100, "left left"],
    [160, "left left left hardDrop"],
  ])("at a sensitivity of %i turn the same short strokes into %s", async (sensitivity, moves) => {
    const prepare = withSettings({ touch: "gestures", sensitivity });
    const context = { ...PHONE, viewport: { width: 320, height: 480 } };
    const page = await startGame(site, { context, prepare });
    await page.waitForSelector("[data-gestures]");
    const fingers = await fingersOn(page);
    await fingers.stroke(middle, -45, 0, 240);
    await fingers.stroke(middle, 0, 33, 36);
    await page.keyboard.press("Space");
    expect(await boardOn(page)).toEqual(boardAfter(`${moves} hardDrop`));
  });

  it("soft drop on a slow drag, and never hard drop on that or on a cancelled touch", async () => {
    const page = await startGame(site, options);
    await page.waitForSelector("[data-gestures]");
    const fingers = await fingersOn(page);
    await fingers.stroke(middle, 0, 120, 600);
    // It passes a cell's width after 200 ms, and then falls a row in 50.
    expect(await figure(page, "score")).toBe("8");
    await fingers.put(0, middle);
    await fingers.put(0, { x: 200, y: 450 });
    await fingers.cancel();
    expect(await figure(page, "pieces/s")).toBe("0.00");
  });
});
