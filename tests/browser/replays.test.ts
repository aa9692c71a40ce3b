import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, it } from "vitest";
import { BACKENDS } from "../../src/engine/backend.ts";
import { decodeReplay, encodeReplay } from "../../src/replay/codec/file.ts";
import { replayToText } from "../../src/replay/codec/link.ts";
import { DEFAULT_BINDINGS } from "../../src/web/input/bindings.ts";
import { describeInBrowser } from "../support/browser.ts";
import { bitfall } from "../support/cli.ts";
import { dayOfBilines } from "../support/long-replays.ts";
import { engine, figure, PHONE, pass, sameGame, startGame, type, withClock } from "../support/page.ts";
import { openGameTrack } from "../support/replays.ts";
import { playPiece } from "../support/simple-player.ts";

const sample = (name) => readFileSync(`tests/samples/v1-${name}.bitfall`);
const routeTo = (bytes) => `#/replays/${replayToText(bytes)}`;
const sprint = sample("sprint");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function position(page) {
  await pass(page, 0);
  return page.locator(".position span").allTextContents();
}

async function saved(page) {
  const download = page.waitForEvent("download");
  await press(page, "Save file");
  return download;
}

describeInBrowser("the replay viewer", (site) => {
  async function watch(bytes, context = {}) {
    const page = await site.open(routeTo(bytes), context, withClock());
    await page.waitForSelector(".viewer");
    return page;
  }

  it("saves a Sprint played in Chromium, which verifies in Node on every backend and fits a link", async () => {
    const page = await startGame(site);
    const mirror = sameGame({ goal: { lines: 40 } });
    for (let piece = 0; mirror.state.playing; piece++) {
      const thought = 200 + ((piece * 379) % 700);
      await pass(page, thought, false);
      mirror.advance(thought);
      for (const button of playPiece(mirror)) await page.keyboard.press(DEFAULT_BINDINGS.keys[button][0]);
    }
    await pass(page, 0);
    await page.getByRole("link", { name: "Replay" }).click();
    const file = await saved(page);
    expect(file.suggestedFilename()).toMatch(/^sprint-\d{4}-\d\d-\d\d-\d{6}\.bitfall$/);
    expect(mirror.view().status).toBe("won");
    for (const backend of BACKENDS) {
      const { status, stdout } = bitfall(["verify", await file.path(), "--json", "--backend", backend]);
      expect([status, JSON.parse(stdout)]).toEqual([0, mirror.view()]);
    }

    await press(page, "Share link");
    const link = await page.locator(".link-text").inputValue();
    expect(link.length).toBeLessThanOrEqual(2000);
    const friend = await site.open(new URL(link).hash);
    expect(await friend.locator("h1").textContent()).toBe(await page.locator("h1").textContent());
    expect(await friend.getByRole("alert").count()).toBe(0);
  });

  it.each([
    ["battle/bot/1/5", "Space"],
    ["bilines", "Enter Space"],
  ])("saves a game of %s played in Chromium, which verifies on every backend", async (route, keys) => {
    const page = await site.open(`#/${route}`, {}, withClock());
    await page.waitForSelector("canvas");
    const link = page.getByRole("link", { name: /replay/i });
    while (!(await page.getByText(/Game over|wins|won/).count())) {
      await type(page, keys);
      for (let frame = 0; frame < 4; frame++) await pass(page, 250);
    }
    await link.click();
    const file = await (await saved(page)).path();
    for (const backend of BACKENDS)
      expect(bitfall(["verify", file, "--backend", backend]).stdout).toContain("Verified");
  });

  it("plays at the chosen speed, pauses, and then asks for no frames", async () => {
    const page = await watch(sprint);
    for (let frame = 0; frame < 5; frame++) await pass(page, 400);
    expect(await figure(page, "time")).toBe("0:02.0");
    await page.getByLabel("Speed").selectOption("4");
    await pass(page, 500);
    await page.getByLabel("Speed").selectOption("0.25");
    await pass(page, 400);
    expect(await figure(page, "time")).toBe("0:04.1");
    await press(page, "Pause");
    await pass(page, 5000);
    expect(await figure(page, "time")).toBe("0:04.1");
    expect(await page.evaluate(() => clock.wantsFrame())).toBe(false);
  });

  it("plays at Space after a click on a step, and does not step again", async () => {
    const page = await watch(sprint);
    await type(page, "ArrowRight ArrowRight");
    await page.getByRole("button", { name: "Previous piece" }).click({ force: true });
    await type(page, "Space");
    expect((await position(page))[1]).toBe("Pieces 1 / 105");
    expect(await page.getByRole("button", { name: "Pause" }).count()).toBe(1);
  });

  it("seeks, steps both ways and starts over, and the saved file is still the same", async () => {
    const page = await watch(sprint);
    await type(page, "ArrowRight ArrowRight ArrowRight ArrowLeft");
    expect((await position(page))[1]).toBe("Pieces 2 / 105");
    await press(page, "Previous piece");
    expect((await position(page))[1]).toBe("Pieces 1 / 105");
    await page.getByRole("slider", { name: "Seek" }).fill("650");
    expect(await figure(page, "time")).toBe("1:05.0");
    await type(page, "End");
    expect(await position(page)).toEqual(["2:11 / 2:11", "Pieces 105 / 105"]);
    expect(await figure(page, "score")).toBe("14,674");
    expect(await page.getByRole("button", { name: "Play from here" }).isDisabled()).toBe(true);
    await type(page, "Space");
    expect(await position(page)).toEqual(["0:00 / 2:11", "Pieces 0 / 105"]);
    expect(readFileSync(await (await saved(page)).path())).toEqual(sprint);
  });

  it("lights the buttons that are down", async () => {
    const page = await watch(sprint);
    const lit = () => page.locator(".lamps .lit").evaluateAll((lamps) => lamps.map(({ title }) => title));
    await pass(page, 0);
    expect(await lit()).toEqual([]);
    await press(page, "Next piece");
    await pass(page, 0);
    expect(await lit()).toContain("Hard drop");
  });

  it("plays on in practice from the side and round that are followed, and comes Back to that moment", async () => {
    const page = await watch(sample("battle"));
    await page.getByLabel("Round").selectOption({ index: 1 });
    await page.getByRole("radio", { name: "Follow Bo" }).check();
    await page.getByRole("slider", { name: "Seek" }).fill("300");
    await press(page, "Play from here");
    await page.getByRole("heading", { name: "Practice" }).waitFor();
    const track = openGameTrack(engine, decodeReplay(sample("battle")).rounds[1][1]);
    track.seek(30_000);
    const { score } = track.game.view();
    expect(await figure(page, "score")).toBe(score.toLocaleString("en"));

    await page.goBack();
    await page.getByRole("button", { name: "Play", exact: true }).waitFor();
    expect(await page.getByRole("slider", { name: "Seek" }).inputValue()).toBe("300");
    expect(await page.getByLabel("Round").inputValue()).toBe("Round 2");
    expect(await page.getByRole("radio", { name: "Follow Bo" }).isChecked()).toBe(true);
    expect((await position(page))[1]).toBe(`Pieces ${track.locks} / ${track.lockCount}`);
  });

  it("shows any player of a larger battle beside the rival who lasted longest", async () => {
    const bytes = readFileSync("tests/samples/v2-battle.bitfall");
    const { names, rounds } = decodeReplay(bytes);
    const [winner, second, , last] = names
      .map((name, player) => ({ name, ...rounds[0][player].result }))
      .sort((a, b) => b.time - a.time || b.status.localeCompare(a.status));
    const page = await watch(bytes, PHONE);
    await press(page, "Pause");
    await page.getByRole("slider", { name: "Seek" }).fill("200");
    for (const [followed, place, rival] of [
      [winner, "1st", `2nd · ${second.name}`],
      [last, "4th", `1st · ${winner.name}`],
    ]) {
      await page.getByRole("combobox", { name: "Follow" }).selectOption(`${place} · ${followed.name}`);
      const [clock, pieces] = await position(page);
      expect(clock).toMatch(/^0:20 /);
      expect(pieces).toMatch(new RegExp(` / ${followed.pieces}$`));
      expect(await page.locator(".name-tag span").allTextContents()).toEqual([rival]);
    }
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  it("keeps the screen on only while it plays", async () => {
    const page = await site.open(routeTo(sprint), {}, async (page) => {
      await withClock()(page);
      await page.addInitScript(() => {
        window.held = 0;
        navigator.wakeLock.request = async () => ++window.held && { release: () => window.held-- };
      });
    });
    const held = () => page.evaluate(() => window.held);
    await page.waitForSelector(".viewer");
    expect(await held()).toBe(1);
    for (const [keys, locks] of [
      ["Space", 0],
      ["Space", 1],
      ["End", 0],
      ["Space", 1],
    ]) {
      await type(page, keys);
      await pass(page, 20);
      expect(await held()).toBe(locks);
    }
    await type(page, "Escape");
    await page.getByLabel("Replay link").waitFor();
    expect(await held()).toBe(0);
  });

  it("shows progress while it opens a replay of a day, and stops when cancelled", async () => {
    // The page's clock runs fast, so that the work pauses at every step, and each pause waits for the test.
    const page = await site.open(routeTo(encodeReplay(dayOfBilines())), {}, (page) =>
      page.addInitScript(() => {
        let now = 0;
        performance.now = () => (now += 100);
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message) {
          window.resume = () => {
            window.resume = undefined;
            postMessage.call(this, message);
          };
        };
      }),
    );
    const bar = page.getByRole("progressbar");
    await page.waitForFunction(() => {
      window.resume?.();
      return /Checking/.test(document.body.textContent) && document.querySelector("progress").value > 0.005;
    });
    expect(await bar.evaluate(({ value }) => value)).toBeLessThan(0.1);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    await page.getByRole("link", { name: "Cancel" }).click();
    await page.getByLabel("Replay link").waitFor();
    await page.evaluate(() => window.resume());
    await page.getByText("No games yet").waitFor();
    expect(await page.evaluate(() => window.resume === undefined)).toBe(true);
    expect([await bar.count(), await page.getByRole("alert").textContent()]).toEqual([0, ""]);
  });

  it("shows BiLines on its LCD, the same going back as going on", async () => {
    const page = await watch(sample("bilines"));
    async function glassAfter(keys) {
      await type(page, keys);
      await pass(page, 0);
      return page.locator(".lcd").evaluate((canvas) => canvas.toDataURL());
    }
    const second = await glassAfter("ArrowRight ArrowRight");
    expect(await glassAfter("ArrowRight")).not.toBe(second);
    expect(await glassAfter("ArrowLeft")).toBe(second);
    expect(await page.getByRole("button", { name: "Play from here" }).count()).toBe(0);
  });

  it("warns of a false claim, and keeps names as text", async () => {
    const battle = decodeReplay(sample("battle"));
    battle.names = ["<img src=x>", "Bo"];
    battle.rounds[0][0].result.score++;
    const page = await watch(encodeReplay(battle));
    expect(await page.getByRole("alert").textContent()).toMatch(
      "its moves do not match what it claims. See round 1: <img src=x>.",
    );
    expect(await page.locator("img").count()).toBe(0);
  });

  it.each([
    ["sprint", { colorScheme: "dark" }],
    ["battle", { ...PHONE, colorScheme: "light" }],
    ["bilines", { ...PHONE, colorScheme: "dark" }],
  ])("has no axe violations, and shares by keyboard: %s", async (name, context) => {
    const page = await watch(sample(name), context);
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);
    await pass(page, 0);
    expect(await violations()).toEqual([]);
    await type(page, "Tab Tab Tab Enter");
    await page.getByRole("dialog", { name: "Share" }).waitFor();
    expect(await violations()).toEqual([]);
    await type(page, "Escape");
    expect(await page.evaluate(() => document.activeElement.title)).toBe("Share link");
  });
});
