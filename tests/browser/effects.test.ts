// What a field shows of a game: its large figures, its words and its effects.

import { expect, it } from "vitest";
import { formatFumen } from "../../src/formats/fumen.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { describeInBrowser } from "../support/browser.ts";
import { figure, pass, sameGame, settleText, startGame, type, withClock } from "../support/page.ts";
import { playPiece } from "../support/simple-player.ts";

const FLOOR = "GG.GGGGGGG";
const INTO_THE_WELL = "KeyZ ArrowLeft ArrowLeft ArrowLeft ArrowLeft Space";
const well = (depth) => [...Array(depth).fill(".GGGGGGGGG"), FLOOR];

/** Runs in the page: notes each effect that starts, and the properties that it changes. */
function noteEffects() {
  const { animate } = Element.prototype;
  window.effects = [];
  Element.prototype.animate = function (frames, options) {
    effects.push({ name: this.className || this.localName, properties: frames.flatMap(Object.keys) });
    return animate.call(this, frames, options);
  };
}

const takeEffects = (page) => page.evaluate(() => effects.splice(0));
const withBest = (mode, best) => (page) =>
  page.addInitScript(
    (data) => localStorage.setItem("bitfall.records", JSON.stringify({ version: 1, data })),
    { [mode]: [{ ...best, date: 1 }] },
  );

async function playUntil(page, mirror, lines, msAPiece = 0) {
  while (mirror.view().lines < lines) {
    await pass(page, msAPiece);
    mirror.advance(msAPiece);
    for (const button of playPiece(mirror)) await page.keyboard.press(DEFAULT_BINDINGS.keys[button][0]);
  }
  await settleText(page);
}

/** Whether anything is painted just under the hold box. */
const hasSentBar = (page) =>
  page.locator(".field canvas").evaluate((canvas) => {
    const length = (name) => Number.parseFloat(canvas.parentElement.style.getPropertyValue(name));
    return (
      canvas.getContext("2d").getImageData(1, length("--sky") + 2.65 * length("--cell"), 1, 1).data[3] > 0
    );
  });

describeInBrowser("a field", (site) => {
  async function practise(board, options = {}) {
    const fumen = formatFumen([{ board, comment: "#Q=[](I)IIII" }]);
    const page = await site.open(`#/practice/${fumen}`, options, async (page) => {
      await withClock()(page);
      await page.addInitScript(noteEffects);
    });
    await page.locator(".callout").waitFor();
    await page.locator(".field-frame[data-figures]").waitFor();
    return page;
  }

  async function play(page, keys) {
    await type(page, keys);
    await settleText(page);
    return { words: await page.locator(".callout").textContent(), effects: await takeEffects(page) };
  }

  it("makes more of a bigger clear, and only moves and fades its layers", async () => {
    const single = await play(await practise(well(1)), INTO_THE_WELL);
    const page = await practise(well(8));
    const quad = await play(page, INTO_THE_WELL);
    await pass(page, 400);
    const second = await play(page, INTO_THE_WELL);
    expect([single.words, quad.words, second.words]).toEqual(["", "Quad", "Back-to-back Quad Combo ×1"]);
    expect(single.effects).toEqual([]);
    expect(quad.effects.length).toBeGreaterThan(0);
    expect(second.effects.length).toBeGreaterThan(quad.effects.length);
    const changed = new Set(second.effects.flatMap(({ properties }) => properties));
    expect(changed).toEqual(new Set(["transform", "opacity", "offset"]));
  });

  it("repeats no effect within a third of a second", async () => {
    const page = await practise(well(8));
    await play(page, INTO_THE_WELL);
    await pass(page, 333);
    const { effects } = await play(page, INTO_THE_WELL);
    expect(effects.map(({ name }) => name)).toEqual(["ring wave"]);
  });

  it("names a quad but moves nothing when motion is reduced", async () => {
    const page = await practise(well(4), { reducedMotion: "reduce" });
    expect(await play(page, INTO_THE_WELL)).toEqual({ words: "Quad", effects: [] });
  });

  it("warns of a high stack until it is lower", async () => {
    const page = await practise(well(16));
    await settleText(page);
    expect(await page.locator(".danger-light.alight").count()).toBe(1);
    await play(page, INTO_THE_WELL);
    expect(await page.locator(".danger-light.alight").count()).toBe(0);
  });

  it("leads Marathon with the score against the best, and announces a level", async () => {
    const prepare = withBest("marathon", { ranking: 1000 });
    const page = await startGame(site, { route: "#/play/marathon", prepare });
    await page.locator(".callout").waitFor();
    expect(await page.locator(".lead dd").allTextContents()).toEqual(["0", "1,000"]);
    expect(await page.locator(".lead .ahead").count()).toBe(0);
    await playUntil(page, sameGame(), 10);
    expect(await page.locator(".callout").textContent()).toContain("Level 2");
    expect(await page.locator(".lead .ahead dt").textContent()).toBe("Score");
  });

  it("leads Sprint with the lines left and the split against the best", async () => {
    const splits = Array.from({ length: 40 }, (_, line) => 9000 + line);
    const page = await startGame(site, { prepare: withBest("sprint", { ranking: splits[39], splits }) });
    await page.locator(".callout").waitFor();
    expect(await figure(page, "lines-left")).toBe("40");
    const mirror = sameGame();
    await playUntil(page, mirror, 1, 100);
    const { lines, time } = mirror.view();
    expect(await figure(page, "lines-left")).toBe(String(40 - lines));
    expect(await figure(page, "split")).toBe(`−${((splits[lines - 1] - time) / 1000).toFixed(2)}`);
  });

  it.each([
    ["sprint", ["lines-left", "time", "pieces/s"]],
    ["marathon", ["score", "level", "lines", "time", "pieces/s"]],
    ["zen", ["lines", "score", "time", "pieces/s"]],
  ])("shows in %s only the figures that it is about, and no bar of lines sent", async (mode, shown) => {
    const page = await startGame(site, { route: `#/play/${mode}` });
    await page.locator(".callout").waitFor();
    await settleText(page);
    const figures = page.locator("[data-figure]:visible");
    expect(await figures.evaluateAll((all) => all.map(({ dataset }) => dataset.figure))).toEqual(shown);
    expect(await hasSentBar(page)).toBe(false);
  });

  it("has the bar of lines sent in practice", async () => {
    const page = await practise(well(1));
    await settleText(page);
    expect(await hasSentBar(page)).toBe(true);
  });

  it("plays on when its effects cannot be loaded", async () => {
    const prepare = (page) => page.route("**/field-extras-*.js", (route) => route.abort());
    const page = await startGame(site, { prepare });
    const mirror = sameGame();
    await playUntil(page, mirror, 1);
    expect(await figure(page, "score")).toBe(mirror.view().score.toLocaleString("en"));
    expect(await page.locator(".effects").count()).toBe(0);
  });
});
